// Posing a model that hangs from others.
//
// Before physics, it hangs from its parents as they are without their own swing. That is a pure function of
// the frame, so its swing feels them move and can still be simulated by itself. What the parents' swing adds
// is put in afterwards.
#pragma once

#include <functional>

#include "player/project/bound_model.h"

namespace odori {

// Poses another model without physics, unless `parent_poses` has it at that frame already.
const Pose& unswung_pose(const BoundModel& parent, Frame at, ParentPoses& parent_poses);

// `parent_of` returns the bound model of a parent.
std::vector<BoundLink> bind_links(const ModelEntry& entry,
                                  const std::function<std::shared_ptr<const BoundModel>(ModelId)>& parent_of);

// Whether this link of the bound model hangs it from a parent at that frame.
bool is_holding(const BoundModel& bound_model, const BoundLink& link, Frame at);

// Changes the placement, and the own transform of each bone that has a parent at that frame.
void hang_from_parents(const BoundModel& bound_model, Frame at, ParentPoses& parent_poses, Pose& pose);

// Moves what hangs by a link that is holding to where the finished `parent` pose has its bone.
void follow_parent(const BoundModel& bound_model, const BoundLink& link, Frame at, const Pose& parent,
                   Pose& pose);

}  // namespace odori
