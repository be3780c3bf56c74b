#pragma once

#include "player/ui/dialogs/bake_dialog.h"
#include "player/ui/dialogs/bone_map_dialog.h"
#include "player/ui/dialogs/export_dialog.h"
#include "player/ui/dialogs/file_browser.h"
#include "player/ui/dialogs/help.h"
#include "player/ui/dialogs/mend_dialog.h"
#include "player/ui/dialogs/readme_dialog.h"
#include "player/ui/dialogs/unsaved_dialog.h"

namespace odori {

// Each holds its own state, including whether it is open.
struct Dialogs {
  bool is_any_open() const {
    return browser.is_open() || exporting.is_open() || baking.is_open() || mending.is_open() ||
           readme.is_open() || bone_map.is_open() || help.is_open || unsaved.is_about_quitting;
  }
  bool is_writing_a_file() const { return exporting.is_busy() || baking.is_busy() || mending.is_busy(); }

  // With no question, any that is being asked is withdrawn.
  void ask_whether_to_stop(std::optional<WorkDialog::Question> question) {
    exporting.ask_whether_to_stop(question);
    baking.ask_whether_to_stop(question);
    mending.ask_whether_to_stop(question);
  }

  // Work that is under way ends with its dialog.
  void close_all();
  void draw(App& app);

  FileBrowser browser;
  ExportDialog exporting;
  BakeDialog baking;
  MendDialog mending;
  ReadmeDialog readme;
  BoneMapDialog bone_map;
  HelpDialog help;
  UnsavedDialog unsaved;
};

}  // namespace odori
