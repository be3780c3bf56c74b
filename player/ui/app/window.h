#pragma once

#include <optional>

#include "player/editor/editor.h"

namespace odori {

struct WindowOptions {
  std::optional<int> samples;  // These three are otherwise as they were last time.
  std::optional<glm::ivec2> size;
  std::optional<float> ui_scale;
  std::vector<std::filesystem::path> files;  // That it opens with. With none, it shows how to open some.
  std::optional<SceneReading> scene;         // If one of them was a scene.
  SearchHints hints;
  std::vector<Choice> choices;
  Warnings troubles;  // With those files.
  void (*report)(const Warnings&) =
      nullptr;                   // Gets the warnings about the files that it opens with, and about swing.
  bool may_choose_look = false;  // For the demo, as the command line says nothing about the picture.
};

// Returns when the user closes the window. Throws an Error if it cannot be opened.
void run_window(Editor& editor, const WindowOptions& options);

}  // namespace odori
