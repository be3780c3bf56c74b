#include "player/cli/job.h"

#include "formats/text.h"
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

void require_safe_output(const std::filesystem::path& path, const Cast& cast) {
  std::error_code absent;
  if (!std::filesystem::exists(path, absent)) return;
  if (uses_file(cast, path))
    throw Error(about_file(path, "this is one of the files being read; choose another name"));
  // As when the name after -o is forgotten, and the next input takes its place.
  for (const char* extension : {".pmd", ".pmx", ".vmd", ".vpd"}) {
    if (has_extension(path_to_text(path), extension)) {
      throw Error(about_file(path, "this would overwrite a model or motion; choose another name"));
    }
  }
}

}  // namespace odori
