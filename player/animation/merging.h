// Makes one clip of the motions that a model plays.
#pragma once

#include "player/animation/binding.h"
#include "player/animation/clip.h"

namespace odori {

struct BoundMotion {
  const Motion* motion = nullptr;
  Binding binding;
};

// Each track comes whole from one motion: the last that moves it, except that a motion for the face alone
// overrides a dance wherever it stands in the list. A placeholder track overrides nothing.
// A binding may number `spare_bones` more bones than the model has.
Clip merge_motions(const Model& model, std::vector<BoundMotion> motions, size_t spare_bones = 0);

// MMD keeps the angle of a twist bone's key and swaps the axis for the bone's own. It does not project.
void turn_onto_axis(const glm::vec3& axis, std::vector<BoneKey>& keys);

// A lip motion is often made for the whole song, and does not lengthen a dance that is shorter.
uint32_t last_frame_together(std::span<const Motion* const> motions);

// A pose moves the same bones as a dance, but has no length.
inline bool is_moving_dance(const Motion& motion) { return is_dance(motion) && last_frame(motion) > 0; }

}  // namespace odori
