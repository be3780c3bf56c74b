#pragma once

#include <span>

#include "formats/model/model.h"
#include "formats/model/motion.h"

namespace odori::test {

enum SkirtBone : uint8_t { kBase, kWaist, kLeftThigh, kRightThigh, kFirstPanel };

// Hips, two thighs with colliders, and a skinned skirt of `chains` by `rows` bones, listed chain by chain. It
// has a gap between two chains straight in front of each thigh.
struct SkirtPlan {
  int chains = 12;
  int rows = 4;
  bool side_joints = true;
  float scale = 1;
};

Model skirt_model(const SkirtPlan& plan = {});

// The same, with triangles on the legs and the skirt.
Model drawn_skirt_model(const SkirtPlan& plan = {});

// Sways for eight seconds, and kicks at frame 100.
Motion skirt_dance();

// Whether the last row of bones goes once round the line of the thigh, as it does while the leg is inside.
bool skirt_encloses(SkirtBone thigh, const SkirtPlan& plan, std::span<const Transform> model_from_bone);

// A head on a neck, and a skinned ponytail of `links` bones named `name`1, `name`2 and so on. No rigid
// bodies.
Model bodiless_model(const std::string& name = "髪", int links = 4);

}  // namespace odori::test
