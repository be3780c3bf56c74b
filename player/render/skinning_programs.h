#pragma once

#include "formats/model/model.h"
#include "player/render/gl/program_variants.h"

namespace odori {

// What a mesh asks of shaders/skin.vert.
struct SkinningNeeds {
  bool four_bones = false;
  bool sdef = false;
  bool qdef = false;
};

SkinningNeeds needs_of(const Model& model);

class SkinningPrograms {
 public:
  SkinningPrograms();

  // Makes it the one in use.
  const Program& use(SkinningNeeds needs);

  bool dual_quaternions = false;  // In place of linear blending too.

 private:
  ProgramVariants programs_;
};

}  // namespace odori
