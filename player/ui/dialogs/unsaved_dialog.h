#pragma once

namespace odori {

struct App;

// Asks about what is unsaved: of a model that was closed, before another scene, or before quitting.
struct UnsavedDialog {
  void draw(App& app);

  bool is_about_quitting = false;
};

}  // namespace odori
