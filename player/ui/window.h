#pragma once

#include <optional>

#include "player/render/render_settings.h"
#include "player/scene/session.h"

namespace odori {

struct WindowOptions {
  RenderSettings picture;
  std::optional<int> samples;      // Else as many as keep the dance smooth.
  std::optional<glm::ivec2> size;  // Else 1280x720 times the scale, as far as the screen allows.
  std::optional<float> ui_scale;   // Else the display's.
  bool greet = false;              // Shows how to open files, until some are opened.
  void (*report)(const Warnings&) =
      nullptr;  // Gets the warnings about the files that it opens with, and about swing.
};

// Returns when the user closes the window. Throws an Error if it cannot be opened.
void run_window(Session& session, const WindowOptions& options);

}  // namespace odori
