#pragma once

#include "player/editor/editor.h"
#include "player/export/export_task.h"
#include "player/ui/dialogs/work_dialog.h"

namespace odori {

// Asks what to export, and then shows how it is going.
class ExportDialog : public WorkDialog {
 public:
  void show(Editor& editor);
  void close();
  bool is_busy() const { return task_.exporter() != nullptr; }

  // Once a frame, before anything of the window is drawn.
  void follow() { task_.follow(); }
  void draw(App& app);

 private:
  static void draw_choices(Editor& editor);
  void draw_progress() const;
  void draw_buttons(const std::optional<ExportPlan>& plan, App& app);

  ExportTask task_;
};

}  // namespace odori
