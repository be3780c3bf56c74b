#include "player/cli/console.h"
#include "player/cli/request.h"
#include "player/demo/demo.h"
#include "player/ui/app/window.h"

namespace odori {

void run_play(const Options& options) {
  OpeningNotes notes;
  Session session(requested_scene(options, requested_project_as_is(options, notes)));
  session.make_default_dancer = demo::make_dancer;
  if (options.paused) session.set_playing(false);
  run_window(session, {options.samples, options.size, options.ui_scale, options.files, options.saved,
                       std::move(notes.choices), std::move(notes.troubles), print_warnings});
}

}  // namespace odori
