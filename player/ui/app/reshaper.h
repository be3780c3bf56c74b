#pragma once

#include "player/editor/editor.h"

namespace odori {

// A change to a model's Reshaping builds the scene anew, which is too slow to follow a drag. So a drag
// changes a draft, and its end the project.
class Reshaper {
 public:
  // Of the selected model, of which there must be one.
  Reshaping& draft(const Editor& editor);
  // Once a frame, after the panels. `is_held` says whether the user is still dragging or typing.
  void settle(Editor& editor, bool is_held);

  bool shows_lattice = false;
  size_t lattice = 0;               // The one that is being worked on.
  bool has_shown_materials = true;  // A new one's list is scrolled into view.

 private:
  std::shared_ptr<const PreparedModel> model_;  // Null unless there is a draft.
  Reshaping draft_;
};

}  // namespace odori
