#include "player/render/gl/gl_context.h"

#include <SDL.h>
#include <fmt/format.h>
#include <glad/gl.h>

#include "base/problems.h"
#include "base/translation.h"

namespace odori {
namespace {

// With no display, SDL falls back on a driver whose windows nobody can see.
bool windows_are_visible() {
  const std::string_view driver = SDL_GetCurrentVideoDriver();
  return driver != "offscreen" && driver != "dummy" && driver != "evdev";
}

}  // namespace

GlContext GlContext::offscreen() { return GlContext(Purpose::kOffscreen); }
GlContext GlContext::with_window() { return GlContext(Purpose::kWindow); }

GlContext::GlContext(Purpose purpose) {
  const bool offscreen = purpose == Purpose::kOffscreen;
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
  SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
  // On Windows: sizes in points, as on other systems, and the input method's list of candidates.
  SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
  SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
  SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
  // Where EGL is missing, a hidden window does as well.
  const bool opened = (offscreen && open("offscreen")) || open(nullptr);
  const std::string cause = SDL_GetError();
  const bool has_display = SDL_WasInit(SDL_INIT_VIDEO) && windows_are_visible();
  if (opened && (offscreen || has_display)) return;

  close();
  if (!offscreen && !has_display) {
    throw Error(tr("there is no display to open a window on; `odori render` makes pictures without one"));
  }
  throw Error(tr_format("OpenGL 3.3 is not available ({}); install or update the graphics driver", cause));
}

GlContext::~GlContext() { close(); }

bool GlContext::is_software() {
  const std::string_view renderer = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
  return renderer.starts_with("llvmpipe") || renderer.starts_with("softpipe");
}

bool GlContext::open(const char* video_driver) {
  close();
  if (video_driver) SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, video_driver, SDL_HINT_OVERRIDE);
  const bool started = SDL_Init(SDL_INIT_VIDEO) == 0;
  SDL_ResetHint(SDL_HINT_VIDEODRIVER);
  if (!started) return false;

  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
  // The scene is drawn into a framebuffer of its own, so the window needs no depth or samples.
  SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
  window_ = SDL_CreateWindow(
      "odori", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, 64, 64,
      SDL_WINDOW_OPENGL | SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
  if (window_) context_ = SDL_GL_CreateContext(window_);
  return context_ && gladLoadGL(reinterpret_cast<GLADloadfunc>(SDL_GL_GetProcAddress)) && GLAD_GL_VERSION_3_3;
}

void GlContext::close() {
  if (context_) SDL_GL_DeleteContext(context_);
  if (window_) SDL_DestroyWindow(window_);
  context_ = nullptr;
  window_ = nullptr;
  SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

}  // namespace odori
