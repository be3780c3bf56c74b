#pragma once

#include "player/editor/tasks/bake_task.h"
#include "player/ui/dialogs/work_dialog.h"

namespace odori {

// Asks what to bake, and then shows how it is going.
class BakeDialog : public WorkDialog {
 public:
  // For the selected model.
  void show(const Editor& editor);
  void close();
  bool is_busy() const { return task_.baking().has_value(); }
  void draw(App& app);

 private:
  void draw_choices();
  void draw_buttons(App& app);

  BakeTask task_;
  std::vector<std::string> part_names_;
};

}  // namespace odori
