// Moving the dance and the song against each other.
#pragma once

#include "player/project/project.h"

namespace odori {

// That of the first dance, or else 0.
int32_t dance_start(const Project& project);

// Moves every motion by as much, with all that was set for its frames. The song and the lips that follow it
// stay.
void set_dance_start(Project& project, int32_t start);

// Moves one motion alone. With kNoModel, it is one of those that belong to no model.
void set_motion_start(Project& project, ModelId id, const MotionSource& motion, int32_t start);

// Kept within kLongestDelay either way. Lip sync moves with the sound.
void set_delay(Project& project, Seconds delay);

// They keep time with the project's sound. If it has none, it gets their `voice`, which may be null. Returns
// what the user should be told.
Warnings set_lips(Project& project, ModelId id, std::shared_ptr<const Lips> lips,
                  SoundPointer voice = nullptr);

}  // namespace odori
