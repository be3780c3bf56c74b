#include "player/ui/app/input.h"

#include <cmath>

#include <SDL.h>

#include "base/text.h"
#include "player/ui/app/actions.h"
#include "player/ui/app/file_actions.h"
#include "player/ui/app/gui.h"
#include "player/ui/app/imgui_backends.h"
#include "player/ui/widgets/widgets.h"

namespace odori {
namespace {

// Returns true if the key was ours, and the panels must not see it.
bool press_key(const SDL_KeyboardEvent& event, App& app) {
  const bool in_dialog = app.is_in_dialog();
  const bool typing = ImGui::GetIO().WantTextInput;
  if (event.keysym.sym == SDLK_ESCAPE && Gui::close_menus()) return true;
  if (event.keysym.sym == SDLK_ESCAPE && (in_dialog || !typing)) {
    if (!in_dialog && app.messages.errors.empty() && !app.messages.report)
      app.window.full_screen = app.window.panels_hidden = false;
    if (!in_dialog && app.messages.errors.empty()) app.messages.report.reset();
    if (app.dialogs.is_writing_a_file()) {
      app.dialogs.ask_whether_to_stop({});
    } else {
      app.close_dialogs();
    }
    app.messages.errors.clear();
    return true;
  }
  const Shortcut* shortcut = find_shortcut(event.keysym.sym, event.keysym.mod);
  if (!shortcut) return false;
  const bool works_anywhere =
      shortcut->action == Action::kQuit || (app.dialogs.help.is_open && shortcut->action == Action::kHelp);
  if ((typing || in_dialog) && !works_anywhere) return false;
  if (!event.repeat || shortcut->repeats) perform(shortcut->action, app);
  return true;
}

// ImGui samples the state of keys once a frame, so on a slow frame it would miss a press that is already
// over.
bool needs_its_own_frame(const SDL_Event& event) {
  if (event.type != SDL_KEYDOWN) return event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP;
  const SDL_Keysym& key = event.key.keysym;
  const bool arrives_as_text = key.sym >= ' ' && key.sym <= '~' && !(key.mod & KMOD_CTRL);
  return !arrives_as_text;
}

// ImGui's backend asks what is held now, and after a slow frame the Ctrl of a quick Ctrl+A is up again.
void report_modifiers(const SDL_Keysym& key) {
  ImGuiIO& io = ImGui::GetIO();
  io.KeyCtrl = (key.mod & KMOD_CTRL) != 0;
  io.KeyShift = (key.mod & KMOD_SHIFT) != 0;
  io.KeyAlt = (key.mod & KMOD_ALT) != 0;
}

// Whether a press comes far from the pointer's last place, as a touch does. A panel only takes a press where
// it has seen the pointer a frame before.
bool comes_with_a_jump(const SDL_Event& event) {
  return event.type == SDL_MOUSEBUTTONDOWN &&
         glm::distance(from_imgui(ImGui::GetMousePos()), glm::vec2(event.button.x, event.button.y)) > 2;
}

}  // namespace

bool Input::read_events(App& app, const Viewport& viewport) {
  if (waiting_press_) {
    ImGui_ImplSDL2_ProcessEvent(&*waiting_press_);
    handle(*waiting_press_, app, viewport);
    waiting_press_.reset();
    return true;
  }
  bool any = false;
  for (SDL_Event event; SDL_PollEvent(&event);) {
    any = true;
    if (comes_with_a_jump(event)) {
      waiting_press_ = event;
      pointer_.place = {event.button.x, event.button.y};
      break;
    }
    composition_.follow(event);
    if (event.type == SDL_KEYDOWN && (composition_.is_under_way() || press_key(event.key, app))) continue;
    ImGui_ImplSDL2_ProcessEvent(&event);
    if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) report_modifiers(event.key.keysym);

    handle(event, app, viewport);
    if (needs_its_own_frame(event)) break;
  }
  return any;
}

void Input::handle(const SDL_Event& event, App& app, const Viewport& viewport) {
  const bool over_picture = !ImGui::GetIO().WantCaptureMouse && !viewport.is_posing();
  switch (event.type) {
    case SDL_QUIT: ask_to_quit(app); break;
    case SDL_TEXTINPUT: Gui::need_glyphs(event.text.text); break;
    case SDL_DROPFILE:
      dropped_.push_back(path_from_text(event.drop.file));
      SDL_free(event.drop.file);
      break;
    case SDL_DROPTEXT: SDL_free(event.drop.file); break;
    case SDL_DROPCOMPLETE: open_files({std::exchange(dropped_, {})}, app); break;
    case SDL_MOUSEBUTTONDOWN:
      if (over_picture && event.button.button != SDL_BUTTON_LEFT) dragging_button_ = event.button.button;
      pointer_.is_left_down |= event.button.button == SDL_BUTTON_LEFT;
      pointer_.place = {event.button.x, event.button.y};
      break;
    case SDL_MOUSEBUTTONUP:
      if (event.button.button == dragging_button_) dragging_button_ = 0;
      pointer_.is_left_down &= event.button.button != SDL_BUTTON_LEFT;
      break;
    case SDL_MOUSEMOTION: {
      const glm::vec2 from = std::exchange(pointer_.place, {event.motion.x, event.motion.y});
      if (dragging_button_ != 0 && from != pointer_.place)
        drag_camera((pointer_.place - from) / viewport.place().size.y, app.editor.viewpoint);
      break;
    }
    case SDL_MOUSEWHEEL:
      if (over_picture) app.editor.viewpoint.zoom(std::pow(0.88f, event.wheel.preciseY));
      break;
    default: break;
  }
}

void Input::drag_camera(glm::vec2 drag, Viewpoint& viewpoint) const {
  const SDL_Keymod modifiers = SDL_GetModState();
  if (dragging_button_ == SDL_BUTTON_MIDDLE || (modifiers & KMOD_SHIFT)) {
    viewpoint.pan(drag);
  } else if (modifiers & KMOD_CTRL) {
    viewpoint.zoom(std::exp(3 * drag.y));
  } else {
    viewpoint.orbit(drag);
  }
}

}  // namespace odori
