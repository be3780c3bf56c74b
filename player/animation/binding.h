// Which bone, morph or chain each track of a motion is for.
#pragma once

#include <vector>

#include "base/problems.h"
#include "formats/model/motion.h"
#include "player/animation/ik_settings.h"

namespace odori {

// Each list runs parallel to the motion's, with kNone for a track that the model has no use for.
struct Binding {
  std::vector<BoneIndex> bones;
  std::vector<MorphIndex> morphs;
  std::vector<BoneIndex> ik_goals;
};

// For a bone or morph that a VMD cannot tell from an earlier one by name: as much of the name as fits, then
// "~" and its index. odori binds such a track, and MMD passes it over.
std::string track_alias(const std::string& name, int32_t index);

// Matches names byte for byte, then as cut to a VMD's field, in whichever code page binds most tracks.
// Those in `names` come first.
// Tracks that move but bind to nothing are named in `warnings`.
Binding bind_tracks(const Model& model, const Motion& motion, Warnings& warnings, const NameMap& names = {});

}  // namespace odori
