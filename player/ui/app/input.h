#pragma once

#include <filesystem>
#include <vector>

#include <SDL_events.h>

#include "player/ui/app/app.h"
#include "player/ui/app/gui.h"
#include "player/ui/viewport/viewport.h"
#include "player/ui/widgets/composition.h"

namespace odori {

// Routes SDL's events to the panels, the shortcuts and the camera.
class Input {
 public:
  // Returns whether there were any.
  bool read_events(App& app, const Viewport& viewport);

  const Pointer& pointer() const { return pointer_; }
  Composition& composition() { return composition_; }

 private:
  void handle(const SDL_Event& event, App& app, const Viewport& viewport);
  void drag_camera(glm::vec2 drag, Viewpoint& viewpoint) const;

  std::optional<SDL_Event> waiting_press_;
  Composition composition_;
  uint8_t dragging_button_ = 0;
  Pointer pointer_;
  std::vector<std::filesystem::path> dropped_;
};

}  // namespace odori
