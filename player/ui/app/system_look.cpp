#include "player/ui/app/system_look.h"

#include <algorithm>
#include <cmath>

#include <SDL.h>

#include "base/text.h"

namespace odori {

void measure_window(SDL_Window* window, PixelGrid& grid) {
  glm::ivec2 units(0);
  glm::ivec2 pixels(0);
  SDL_GetWindowSize(window, &units.x, &units.y);
  SDL_GL_GetDrawableSize(window, &pixels.x, &pixels.y);
  grid.measure(units, pixels);
}

float display_scale(SDL_Window* window) {
  PixelGrid grid;
  measure_window(window, grid);
  if (grid.density() > 1) return 1;
  const char* desktop_scale = SDL_getenv("GDK_SCALE");
  const double scale = parse_number(desktop_scale ? desktop_scale : "").value_or(0);
  if (scale >= 1 && scale <= 4) return static_cast<float>(scale);
  float dots_an_inch = 0;
  if (SDL_GetDisplayDPI(SDL_GetWindowDisplayIndex(window), nullptr, nullptr, &dots_an_inch) != 0) return 1;
  // Rounded down to quarters: this is the panel's own density, and a dense one is usually sat closer to.
  return std::clamp(std::floor(dots_an_inch / 96 * 4 - 0.5f) / 4, 1.0f, 3.0f);
}

}  // namespace odori
