#pragma once

#include <array>
#include <optional>

#include "formats/model/model.h"
#include "player/render/gl/program.h"

namespace odori {

// What a mesh asks of shaders/skin.vert.
struct SkinningNeeds {
  bool four_bones = false;
  bool sdef = false;
  bool qdef = false;
};

SkinningNeeds needs_of(const Model& model);

// A variant for each mix of needs, compiled on first use: a software renderer pays for a branch that is not
// taken.
class SkinningPrograms {
 public:
  // Makes it the one in use.
  const Program& use(SkinningNeeds needs);

  bool dual_quaternions = false;  // In place of linear blending too.

 private:
  std::array<std::optional<Program>, 8> programs_;
};

}  // namespace odori
