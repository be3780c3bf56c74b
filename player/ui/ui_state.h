#pragma once

#include <string>
#include <vector>

#include "player/analysis/analyst.h"
#include "player/render/render_settings.h"
#include "player/scene/session.h"
#include "player/ui/file_browser.h"
#include "player/ui/labels.h"
#include "player/ui/swing_view.h"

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
  bool swing = true;  // Only while the Swing tab is open.
};

enum class Handle : uint8_t { kNothing, kMove, kTurn, kScale, kWipe };

// What the timeline plots.
struct PlotChoice {
  Measure measure = Measure::kClip;
  std::string part;  // The whole model, if there is none of this name.
};

// What the panels share.
struct UiState {
  Session& session;
  RenderSettings picture;
  int samples = kAutomaticSamples;
  float scale = 1;
  Overlays overlays;
  Handle dragged = Handle::kNothing;
  SwingView swing;
  bool edits_swing = false;  // The Swing tab is showing.
  PlotChoice plot;
  Analyst analyst;

  // Derived from the scene whenever it is built.
  Warnings warnings;
  SceneLabels labels;
  Warnings swing_warnings;  // As the record grows.

  std::vector<std::string> errors;  // Shown over the picture until they are dismissed.
  FileBrowser browser;
  Role role_to_save;  // While the browser asks where.
  bool greeting = false;
  bool dance_declined = false;
  bool panels_hidden = false;
  bool help_open = false;
  bool asks_before_quitting = false;
  bool reveal_selection = false;  // Asks a list to come forward and scroll to it.

  // Requests that only the window can carry out.
  bool full_screen = false;
  bool quit = false;
};

}  // namespace odori
