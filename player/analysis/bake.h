// Turns all that odori works out into keys that MMD can play.
#pragma once

#include "base/translation.h"
#include "player/analysis/comparison.h"
#include "player/runtime/viewpoint.h"

namespace odori {

// The fit and the foot locks are the model entry's.
struct BakePlan {
  Physics physics = Physics::kAuto;  // kOff leaves the swing to MMD.
  IkMode ik;
  bool keeps_ik = false;    // Leaves the chains to MMD, and writes their goals.
  float tolerance = 0.01f;  // How far thinning may move any bone.
  std::optional<FrameRange> frames;
  Neighbours neighbours;
  std::vector<BoundLink> links;       // What they do is baked into the keys, as a VMD cannot hold them.
  std::vector<glm::vec3> eye_places;  // Of the camera, by frame. They are needed if the dancer looks at it.
  bool may_turn_head = true;          // To look at it.
  std::optional<std::set<std::string>> parts;  // Whose swing is baked, if not that of all.
  bool limits_keys = true;
  // What MMD is reported to hold.
  size_t most_bone_keys = 600'000;
  size_t most_morph_keys = 20'000;
};

inline constexpr std::tuple kBakeSettings{
    Setting{&BakePlan::tolerance, NumberRange{0, 10, "%.3f", true}, "tolerance", "tolerance", N_("Tolerance"),
            N_("How far leaving out keys may move a bone. A unit is about 8 cm. More makes a smaller file")},
    Setting{&BakePlan::limits_keys, Toggle{}, "keyLimit", "key-limit", N_("Stay within MMD's limits"),
            N_("Raises the tolerance until there are no more keys than MMD can hold")}};

// Gives the plan all that the model's pose takes from the rest of its scene.
void take_surroundings(Scene& scene, const ModelEntry& entry, const Steering& steering, float aspect,
                       BakePlan& plan);

struct Bake {
  Bytes file;  // A VMD.
  size_t keys = 0;
  size_t tracks = 0;
  // From playing the file again without physics, on whole frames.
  float worst_error = 0;
  std::string worst_bone;
  uint32_t worst_frame = 0;
  Warnings warnings;
};

// Wherever the model has been placed, it is baked at the origin. Its place only decides what its hair and
// cloth meet among its neighbours. A model with links is baked where it is, as its parents are elsewhere too.
Bake bake_entry(ModelEntry entry, const BakePlan& plan, Progress& progress);

// One sentence.
std::string summarise(const Bake& bake);

}  // namespace odori
