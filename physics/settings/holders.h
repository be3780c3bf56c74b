#pragma once

#include <vector>

#include "physics/settings/skin.h"

namespace odori {

// By bone: the bone that it hangs from. That is its parent, unless it swings and a joint ties its rigid body
// to something else. Riggers may give such a bone any parent, since Bullet goes by the joint. No bone hangs
// from itself, however indirectly.
std::vector<BoneIndex> find_holders(const Model& model, const Skin& skin, const std::vector<bool>& swings);

}  // namespace odori
