// Setting outside parents, frame by frame.
#pragma once

#include "player/animation/pose.h"
#include "player/project/project.h"

namespace odori {

// Whether the model could hang from that one without closing a circle.
bool can_hang_from(const Project& project, ModelId parent, ModelId id);

// Each takes the place of any other link of the same bone on the same frame.
void set_link(ModelEntry& entry, const ParentLink& link);
void set_link(Project& project, const CameraLink& link);

// The ParentLink::offset with which the model, or that bone of it, stays where `shown` has it. `keyed` is its
// pose without any links, and `mount` is where the new parent's bone is in the world.
Transform offset_to_stay(BoneIndex bone, const Pose& shown, const Pose& keyed, const Transform& mount);

}  // namespace odori
