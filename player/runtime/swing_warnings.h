#pragma once

#include "player/runtime/actor.h"

namespace odori {

// One for each part of the actor that has blown up so far, with the model's file name.
Warnings blow_up_warnings(const Actor& actor);

// What in the model's rig will look bad under Bullet, for the parts that `physics` gives to it.
Warnings rig_notes(const ModelEntry& entry, Physics physics);

}  // namespace odori
