#include "player/render/skinning_programs.h"

#include <fmt/format.h>
#include <shaders.h>

namespace odori {

SkinningNeeds needs_of(const Model& model) {
  SkinningNeeds needs;
  for (const Vertex& vertex : model.vertices) {
    needs.four_bones |= bone_slots(vertex.skinning) == 4;
    needs.sdef |= vertex.skinning == Skinning::kSdef;
    needs.qdef |= vertex.skinning == Skinning::kQdef;
  }
  return needs;
}

const Program& SkinningPrograms::use(SkinningNeeds needs) {
  static constexpr std::array kOutputs{"skinned_position", "skinned_normal", "morphed_uv",
                                       "morphed_extra_uv"};
  needs.qdef |= dual_quaternions;
  std::optional<Program>& slot = programs_[4 * needs.four_bones + 2 * needs.sdef + needs.qdef];
  const Program& program =
      slot ? *slot
           : slot.emplace(
                 ProgramSource{.vertex = shaders::skin_vert,
                               .defines = fmt::format("#define SLOTS {}\n#define SDEF {}\n#define QDEF {}\n",
                                                      needs.four_bones ? 4 : 2, needs.sdef, needs.qdef),
                               .captured = kOutputs});
  program.use();
  program.set("dual_quaternions", static_cast<int>(dual_quaternions));
  return program;
}

}  // namespace odori
