#include "player/animation/material_morphs.h"

#include "formats/model/mend_numbers.h"
#include "player/animation/morphs.h"

namespace odori {
namespace {

void apply_shift(const MaterialShift& shift, float weight, MorphedMaterial& material) {
  const auto apply = [&](auto& value, const auto& operand) {
    // An operand may be as large as a float goes, and factors multiply without bound.
    const auto bounded = [](const auto& number) {
      return glm::clamp(number, -kLargestNumber, kLargestNumber);
    };
    value = bounded(shift.adds ? value + bounded(operand) * weight
                               : value * ((bounded(operand) - 1.0f) * weight + 1.0f));
  };
  Shading& shading = material.shading;
  apply(shading.diffuse, shift.shading.diffuse);
  apply(shading.specular, shift.shading.specular);
  apply(shading.specular_power, shift.shading.specular_power);
  apply(shading.ambient, shift.shading.ambient);
  apply(shading.edge_colour, shift.shading.edge_colour);
  apply(shading.edge_size, shift.shading.edge_size);
  const auto accumulator = shift.adds ? &Tint::add : &Tint::multiply;
  apply(material.texture.*accumulator, shift.texture_tint);
  apply(material.sphere.*accumulator, shift.sphere_tint);
  apply(material.toon.*accumulator, shift.toon_tint);
}

}  // namespace

void morph_materials(const Model& model, const std::vector<float>& weights,
                     std::span<MorphedMaterial> materials) {
  for (size_t index = 0; index < materials.size(); ++index)
    materials[index] = {.shading = model.materials[index].shading,
                        .mtoon = model.materials[index].mtoon.factors};
  for (const Expression& expression : model.expressions) {
    for (const auto& [material, factor, change] : expression.shifts) {
      materials[material].mtoon[factor] += weights[expression.morph] * change;
      if (model.materials[material].mtoon.alpha_mode != AlphaMode::kOpaque)
        materials[material].shading.diffuse.a = materials[material].mtoon[MToon::kBase].a;
    }
  }
  for (const bool adding : {false, true}) {
    for_each_active<MaterialMorph>(model, weights, [&](const MaterialMorph& morph, float weight) {
      for (const MaterialShift& shift : morph.entries) {
        if (shift.adds != adding) continue;
        const auto targets = shift.material == kNone ? materials : materials.subspan(shift.material, 1);
        for (MorphedMaterial& material : targets) apply_shift(shift, weight, material);
      }
    });
  }
}

}  // namespace odori
