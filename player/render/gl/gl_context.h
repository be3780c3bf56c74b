#pragma once

struct SDL_Window;

namespace odori {

// SDL's video system, a window, and a current OpenGL 3.3 core context. One may exist at a time.
// Both ways of making it throw an Error that says what is missing.
class GlContext {
 public:
  // For drawing into framebuffers. Needs no display.
  static GlContext offscreen();
  // The window starts hidden.
  static GlContext with_window();

  GlContext(const GlContext&) = delete;
  GlContext& operator=(const GlContext&) = delete;
  ~GlContext();

  SDL_Window* window() const { return window_; }
  void* handle() const { return context_; }

  // Whether the current context draws on the processor, with no graphics card.
  static bool is_software();

 private:
  enum class Purpose : bool { kOffscreen, kWindow };

  explicit GlContext(Purpose purpose);
  bool open(const char* video_driver);
  void close();

  SDL_Window* window_ = nullptr;
  void* context_ = nullptr;
};

}  // namespace odori
