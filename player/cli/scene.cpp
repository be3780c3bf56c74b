#include "player/cli/request.h"
#include "player/editor/scene_document.h"

namespace odori {

void run_scene(const Options& options) {
  print_notes(save_scene(requested_scene(options, requested_project(options)), options.output));
}

}  // namespace odori
