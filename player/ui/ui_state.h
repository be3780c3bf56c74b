#pragma once

#include <string>
#include <vector>

#include "player/render/render_settings.h"
#include "player/scene/session.h"
#include "player/ui/file_browser.h"
#include "player/ui/labels.h"

namespace odori {

// In the window's coordinates, from the top left.
struct Rect {
  glm::vec2 corner{0};
  glm::vec2 size{1};
};

inline constexpr int kAutomaticSamples = 0;

struct Overlays {
  bool bones = false;
  bool ik = false;
  bool bodies = false;
};

// What the panels share.
struct UiState {
  Session& session;
  RenderSettings picture;
  int samples = kAutomaticSamples;
  float scale = 1;
  Overlays overlays;

  // Derived from the scene whenever it is built.
  Warnings warnings;
  SceneLabels labels;

  std::vector<std::string> errors;  // Shown over the picture until they are dismissed.
  FileBrowser browser;
  bool greeting = false;
  bool dance_declined = false;
  bool panels_hidden = false;
  bool help_open = false;
  bool reveal_selection = false;  // Asks the list of bones to come forward and scroll to it.

  // Requests that only the window can carry out.
  bool full_screen = false;
  bool quit = false;
};

}  // namespace odori
