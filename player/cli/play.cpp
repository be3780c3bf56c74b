#include "player/cli/console.h"
#include "player/cli/request.h"
#include "player/ui/app/window.h"

namespace odori {

void run_play(const Options& options) {
  OpeningNotes notes;
  Editor editor(requested_scene(options, requested_project_as_is(options, notes)));
  if (options.paused) editor.transport.set_playing(false);
  run_window(editor, {options.samples, options.window_size, options.ui_scale, options.files, options.saved,
                      options.hints, std::move(notes.choices), std::move(notes.troubles), print_warnings,
                      !options.names_look && options.picture == RenderSettings{}});
}

}  // namespace odori
