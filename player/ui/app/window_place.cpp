#include "player/ui/app/window_place.h"

#include <algorithm>

namespace odori {
namespace {

// The screen, less its task bar and the window's title bar.
SDL_Rect room_for(SDL_Window* window) {
  SDL_Rect room{.x = 0, .y = 0, .w = 1280, .h = 720};
  SDL_GetDisplayUsableBounds(SDL_GetWindowDisplayIndex(window), &room);
  int title_bar = 0;
  SDL_GetWindowBordersSize(window, &title_bar, nullptr, nullptr, nullptr);
  room.y += title_bar;
  room.h -= title_bar;
  return room;
}

}  // namespace

void show_centred(SDL_Window* window, std::optional<glm::ivec2> wanted, const Preferences& preferences,
                  float scale) {
  const SDL_Rect room = room_for(window);
  const glm::ivec2 usual = preferences.size.value_or(glm::vec2(1280, 720) * scale);
  const glm::ivec2 least(640, 480);
  const glm::ivec2 size = glm::max(least, wanted.value_or(glm::min(usual, {room.w, room.h})));
  SDL_SetWindowSize(window, size.x, size.y);
  SDL_SetWindowMinimumSize(window, least.x, least.y);
  SDL_SetWindowPosition(window, room.x + (room.w - size.x) / 2, room.y + std::max(0, room.h - size.y) / 2);
  SDL_ShowWindow(window);
  if (preferences.is_maximised && !wanted) SDL_MaximizeWindow(window);
}

void note_size(SDL_Window* window, Preferences& preferences) {
  const uint32_t flags = SDL_GetWindowFlags(window);
  if (flags & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MINIMIZED)) return;
  preferences.is_maximised = (flags & SDL_WINDOW_MAXIMIZED) != 0;
  if (preferences.is_maximised) return;
  glm::ivec2& size = preferences.size.emplace();
  SDL_GetWindowSize(window, &size.x, &size.y);
}

}  // namespace odori
