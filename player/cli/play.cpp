#include "player/cli/commands.h"
#include "player/cli/console.h"
#include "player/ui/window.h"

namespace odori {

void run_play(const Options& options) {
  Session session(assemble_cast(load_assets(options.files)), options.scene);
  if (options.paused) session.set_playing(false);
  if (options.fixed_camera) session.viewpoint.place(*options.fixed_camera);
  run_window(session, {options.picture, options.samples, options.size, options.ui_scale, print_warnings});
}

}  // namespace odori
