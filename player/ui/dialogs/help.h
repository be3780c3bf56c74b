#pragma once

namespace odori {

// Lists the keys and what the mouse does.
struct HelpDialog {
  void draw();

  bool is_open = false;
};

}  // namespace odori
