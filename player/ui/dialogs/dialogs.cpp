#include "player/ui/dialogs/dialogs.h"

#include "player/ui/dialogs/lost_files_dialog.h"

namespace odori {

void Dialogs::close_all() {
  browser.close();
  exporting.close();
  baking.close();
  mending.close();
  readme.close();
  bone_map.close();
  help.is_open = unsaved.is_about_quitting = false;
}

// The browser takes the place of the dialog that opened it, which comes back afterwards.
void Dialogs::draw(App& app) {
  help.draw();
  readme.draw();
  bone_map.draw(app);
  if (!browser.is_open()) baking.draw(app);
  if (!browser.is_open()) mending.draw(app);
  if (!browser.is_open()) exporting.draw(app);
  if (!browser.is_open()) draw_lost_files_dialog(app);
  if (!browser.is_open()) unsaved.draw(app);
  browser.draw();
}

}  // namespace odori
