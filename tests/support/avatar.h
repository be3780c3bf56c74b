// A character made as VRoid Studio makes them: its names for bones and morphs, eyes and brows in layers, and
// a skirt that hangs on separate strands.
#pragma once

#include "tests/support/gltf_writer.h"

namespace odori::test {

enum class AvatarFormat : uint8_t { kVrm0, kVrm1, kPlainGltf };

struct AvatarStyle {
  AvatarFormat format = AvatarFormat::kVrm1;
  bool has_rest_rotations = false;
  int detail = 1;  // The number of vertices goes by its square.
};

// Its materials, in the file's order, which is not the one to draw them in.
enum AvatarMaterial : uint8_t {
  kBrowMaterial,
  kIrisMaterial,
  kEyeWhiteMaterial,
  kFaceMaterial,
  kSkinMaterial,
  kSkirtMaterial
};

// With its eyes, eight strands of skirt and a ponytail.
Performer avatar_skeleton();

Gltf avatar(const AvatarStyle& style = {});

}  // namespace odori::test
