#pragma once

#include <optional>
#include <string>

#include <SDL_events.h>

namespace odori {

// What an input method has been given and has not yet turned into text. SDL leaves showing it to the program.
class Composition {
 public:
  // Takes note of the events that concern it.
  void follow(const SDL_Event& event);

  // Until it is over, the keys belong to the input method.
  bool is_under_way() const { return !text_.empty(); }

  // After the frame's widgets. Draws it at the caret of the field that is being typed in, and returns the
  // place that the list of candidates should stand beside. Nothing if there is no such field.
  std::optional<SDL_Rect> draw();

 private:
  std::string text_;
};

}  // namespace odori
