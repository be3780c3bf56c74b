#include "player/render/skinning_programs.h"

#include <shaders.h>

namespace odori {
namespace {

constexpr std::array kSkinOutputs{"skinned_position", "skinned_normal", "morphed_uv", "morphed_extra_uv"};

}  // namespace

SkinningNeeds needs_of(const Model& model) {
  SkinningNeeds needs;
  for (const Vertex& vertex : model.vertices) {
    needs.four_bones |= bone_slots(vertex.skinning) == 4;
    needs.sdef |= vertex.skinning == Skinning::kSdef;
    needs.qdef |= vertex.skinning == Skinning::kQdef;
  }
  return needs;
}

SkinningPrograms::SkinningPrograms() : programs_({.vertex = shaders::skin_vert, .captured = kSkinOutputs}) {}

const Program& SkinningPrograms::use(SkinningNeeds needs) {
  const Program& program = programs_.use(Defines()
                                             .add("FOUR_BONES", needs.four_bones)
                                             .add("SDEF", needs.sdef)
                                             .add("QDEF", needs.qdef || dual_quaternions));
  program.set("dual_quaternions", dual_quaternions);
  return program;
}

}  // namespace odori
