#include "player/cli/job.h"

#include "player/demo/demo.h"

namespace odori {

std::vector<Asset> demo_assets() { return {demo::make_dancer(), demo::make_dance(), demo::make_camera()}; }

Cast requested_cast(const Options& options) {
  Cast cast = assemble_cast(options.files.empty() ? demo_assets() : load_assets(options.files));
  if (lacks_dancer(cast)) add_to_cast(cast, {{demo::make_dancer()}}, 0, NewDancers::kJoin);
  return cast;
}

FrameList requested_frames(const Options& options, Frame last_frame) {
  try {
    return FrameList::parse(options.frames.value_or(":"), last_frame, options.fps);
  } catch (const Error& error) {
    throw UsageError(std::string("--frames: ") + error.what());
  }
}

}  // namespace odori
