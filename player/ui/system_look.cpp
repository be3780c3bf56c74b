#include "player/ui/system_look.h"

#include <algorithm>
#include <cmath>

#include <SDL.h>

#include "formats/text.h"

namespace odori {

float pixel_density(SDL_Window* window) {
  int units = 0;
  int pixels = 0;
  SDL_GetWindowSize(window, &units, nullptr);
  SDL_GL_GetDrawableSize(window, &pixels, nullptr);
  return static_cast<float>(std::max(pixels, 1)) / static_cast<float>(std::max(units, 1));
}

float display_scale(SDL_Window* window) {
  if (pixel_density(window) > 1) return 1;
  const char* desktop_scale = SDL_getenv("GDK_SCALE");
  const double scale = parse_number(desktop_scale ? desktop_scale : "").value_or(0);
  if (scale >= 1 && scale <= 4) return static_cast<float>(scale);
  float dots_an_inch = 0;
  if (SDL_GetDisplayDPI(SDL_GetWindowDisplayIndex(window), nullptr, nullptr, &dots_an_inch) != 0) return 1;
  // Rounded down to quarters: this is the panel's own density, and a dense one is usually sat closer to.
  return std::clamp(std::floor(dots_an_inch / 96 * 4 - 0.5f) / 4, 1.0f, 3.0f);
}

}  // namespace odori
