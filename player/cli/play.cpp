#include "player/cli/console.h"
#include "player/cli/job.h"
#include "player/demo/demo.h"
#include "player/ui/window.h"

namespace odori {

void run_play(const Options& options) {
  std::vector<Choice> choices;
  Session session(requested_cast(options, choices), options.scene);
  session.choices = std::move(choices);
  session.make_understudy = demo::make_dancer;
  if (options.paused) session.set_playing(false);
  if (options.fixed_camera) session.viewpoint.place(*options.fixed_camera);
  run_window(session, {options.picture, options.samples, options.size, options.ui_scale,
                       options.files.empty(), print_warnings});
}

}  // namespace odori
