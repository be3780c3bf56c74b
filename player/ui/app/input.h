#pragma once

#include <filesystem>
#include <vector>

#include <SDL_events.h>

#include "player/ui/app/ui_state.h"
#include "player/ui/widgets/composition.h"

namespace odori {

// Routes SDL's events to the panels, the shortcuts and the camera.
class Input {
 public:
  // Returns whether there were any. `picture` is where the scene is shown.
  bool read_events(UiState& ui, const Rect& picture);

  // Where the pointer is, while the left button is down.
  std::optional<glm::vec2> left_drag() const {
    return left_button_down_ ? std::optional(pointer_) : std::nullopt;
  }

  Composition& composition() { return composition_; }

 private:
  void handle(const SDL_Event& event, UiState& ui, const Rect& picture);
  void drag_camera(glm::vec2 drag, Viewpoint& viewpoint) const;

  std::optional<SDL_Event> waiting_press_;
  Composition composition_;
  bool left_button_down_ = false;
  uint8_t dragging_button_ = 0;
  glm::vec2 pointer_{0};
  std::vector<std::filesystem::path> dropped_;
};

}  // namespace odori
