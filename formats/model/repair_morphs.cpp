#include <algorithm>

#include "base/limits.h"
#include "base/translation.h"
#include "formats/model/mend_numbers.h"
#include "formats/model/model_repair.h"

namespace odori {
namespace {

bool has_target(const MorphShare& entry, const Model& model) {
  return is_index_into(model.morphs, entry.morph);
}
bool has_target(const VertexShift& entry, const Model& model) { return entry.vertex < model.vertices.size(); }
bool has_target(const UvShift& entry, const Model& model) { return entry.vertex < model.vertices.size(); }
bool has_target(const BoneShift& entry, const Model& model) { return is_index_into(model.bones, entry.bone); }
bool has_target(const Impulse& entry, const Model& model) { return is_index_into(model.bodies, entry.body); }
bool has_target(const MaterialShift& entry, const Model& model) {
  return entry.material == kNone || is_index_into(model.materials, entry.material);
}

bool mend_entry(MorphShare& entry) { return mend_if_not_finite(entry.weight); }
bool mend_entry(UvShift& entry) { return mend(entry.offset); }
bool mend_entry(BoneShift& entry) { return mend_all(entry.offset.translation, entry.offset.rotation); }
bool mend_entry(Impulse& entry) { return mend_all(entry.linear, entry.angular); }

// Authors hide a part by sending it as far as a float goes. That must still work, short of overflow.
bool mend_entry(VertexShift& entry) {
  constexpr float kOutOfSight = 1e12f;
  const bool changed = mend_if_not_finite(entry.offset);
  entry.offset = glm::clamp(entry.offset, -kOutOfSight, kOutOfSight);
  return changed;
}

bool mend_entry(MaterialShift& entry) {
  const bool changed = mend(entry.shading);
  return mend_if_not_finite(entry.texture_tint, entry.sphere_tint, entry.toon_tint) || changed;
}

template <typename Entry>
void repair_entries(std::vector<Entry>& entries, const Model& model, const std::string& item,
                    RepairLog& log) {
  if (std::erase_if(entries, [&](const Entry& entry) { return !has_target(entry, model); }) > 0) {
    log.add(item, tr("it changes something that does not exist; that part is left out"));
  }
  bool bad_number = false;
  for (Entry& entry : entries) bad_number |= mend_entry(entry);
  if (bad_number) log.add(item, tr(kBadNumberFault));
}

uint64_t count_material_shifts(const Model& model) {
  uint64_t count = 0;
  for (const Morph& morph : model.morphs) {
    const auto* effect = std::get_if<MaterialMorph>(&morph.effect);
    if (!effect) continue;
    for (const MaterialShift& shift : effect->entries)
      count += shift.material == kNone ? model.materials.size() : 1;
  }
  return count;
}

}  // namespace

void repair_morphs(Model& model, RepairLog& log) {
  require_within(kMaterialShiftLimit, count_material_shifts(model), N_("morphs"));
  for (MorphIndex index = 0; index < count_of(model.morphs); ++index) {
    Morph& morph = model.morphs[index];
    const std::string item = describe_item(N_("morph"), index, morph.name);
    morph.panel = std::min(morph.panel, MorphPanel::kOther);
    std::visit([&](auto& effect) { repair_entries(effect.entries, model, item, log); }, morph.effect);

    auto* group = std::get_if<GroupMorph>(&morph.effect);
    const auto is_group = [&](const MorphShare& share) {
      return std::holds_alternative<GroupMorph>(model.morphs[share.morph].effect);
    };
    if (group && std::erase_if(group->entries, is_group) > 0) {
      log.add(item, tr("a group inside a group does nothing in MMD; left out"));
    }
  }
}

}  // namespace odori
