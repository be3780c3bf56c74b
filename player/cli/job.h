// What the commands have in common.
#pragma once

#include "player/cli/commands.h"
#include "player/scene/frame_list.h"

namespace odori {

// The files that were named. With none, the built-in demo; with motions but no dancer, the built-in dancer
// too.
Cast requested_cast(const Options& options);
std::vector<Asset> demo_assets();

// --frames and --fps; the whole motion if there is no --frames. Throws a UsageError.
FrameList requested_frames(const Options& options, Frame last_frame);

}  // namespace odori
