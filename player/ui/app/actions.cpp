#include "player/ui/app/actions.h"

#include <algorithm>
#include <array>

#include "player/ui/app/file_actions.h"

namespace odori {
namespace {

constexpr auto kShortcuts = std::to_array<Shortcut>({
    {Action::kOpen, "Open...", "Ctrl+O", SDLK_o, KMOD_CTRL},
    {Action::kSave, "Save scene or tab", "Ctrl+S", SDLK_s, KMOD_CTRL},
    {Action::kSavePicture, "Save picture...", "F12", SDLK_F12},
    {Action::kUndo, "Undo", "Ctrl+Z", SDLK_z, KMOD_CTRL},
    {Action::kRedo, "Redo", "Ctrl+Y", SDLK_y, KMOD_CTRL},
    {Action::kQuit, "Quit", "Ctrl+Q", SDLK_q, KMOD_CTRL},
    {Action::kPlayOrPause, "Play or pause", "Space or P", SDLK_SPACE},
    {Action::kPreviousFrame, "Previous frame", "Left", SDLK_LEFT, KMOD_NONE, true},
    {Action::kNextFrame, "Next frame", "Right", SDLK_RIGHT, KMOD_NONE, true},
    {Action::kPreviousKey, "Previous key", "Ctrl+Left", SDLK_LEFT, KMOD_CTRL, true},
    {Action::kNextKey, "Next key", "Ctrl+Right", SDLK_RIGHT, KMOD_CTRL, true},
    {Action::kToStart, "To the start", "Home", SDLK_HOME},
    {Action::kToEnd, "To the end", "End", SDLK_END},
    {Action::kLoopStart, "Loop from here", "A", SDLK_a},
    {Action::kLoopEnd, "Loop to here", "B", SDLK_b},
    {Action::kCompare, "Two sides, or one", "C", SDLK_c},
    {Action::kPreviousMarker, "Previous trouble", "Ctrl+N", SDLK_n, KMOD_CTRL, true},
    {Action::kNextMarker, "Next trouble", "N", SDLK_n, KMOD_NONE, true},
    {Action::kViewFront, "From the front", "Numpad 2", SDLK_KP_2},
    {Action::kViewBack, "From the back", "Numpad 8", SDLK_KP_8},
    {Action::kViewLeft, "From the left", "Numpad 4", SDLK_KP_4},
    {Action::kViewRight, "From the right", "Numpad 6", SDLK_KP_6},
    {Action::kViewTop, "From above", "Numpad 5", SDLK_KP_5},
    {Action::kFrameDancer, "Frame the dancer", "F", SDLK_f},
    {Action::kNextModel, "Next model", "Tab", SDLK_TAB},
    {Action::kFullScreen, "Full screen", "Alt+Enter", SDLK_RETURN, KMOD_ALT},
    {Action::kHidePanels, "Hide the panels", "H", SDLK_h},
    {Action::kTiming, "Show timing", "F3", SDLK_F3},
    {Action::kHelp, "Keys and mouse", "? or F1", SDLK_F1},
});
static_assert(std::ranges::is_sorted(kShortcuts, {}, &Shortcut::action) &&
              kShortcuts.size() == static_cast<size_t>(Action::kHelp) + 1);

// To the next of the marks that the timeline shows.
void go_to_trouble(Towards direction, UiState& ui) {
  if (!ui.tests_ik()) {
    ui.compare_task.go_to_marker(direction, ui.session);
  } else if (const auto frame = nearest_period(ui.doctor_task.findings(), ui.session.frame(), direction)) {
    ui.session.set_playing(false);
    ui.session.seek(*frame);
  }
}

void toggle_comparison(Session& session) {
  SceneSettings settings = session.settings();
  settings.compares = !settings.compares;
  session.set_settings(settings);
}

}  // namespace

std::span<const Shortcut> shortcuts() { return kShortcuts; }

const Shortcut* find_shortcut(SDL_Keycode key, int modifiers) {
  if (key == SDLK_p) key = SDLK_SPACE;
  if (key == SDLK_QUESTION || (key == SDLK_SLASH && (modifiers & KMOD_SHIFT))) key = SDLK_F1;
  const int held = (modifiers & KMOD_CTRL ? KMOD_CTRL : 0) | (modifiers & KMOD_ALT ? KMOD_ALT : 0);
  const auto* found = std::ranges::find_if(
      kShortcuts, [&](const Shortcut& shortcut) { return shortcut.key == key && shortcut.modifier == held; });
  return found == kShortcuts.end() ? nullptr : found;
}

void perform(Action action, UiState& ui) {
  Session& session = ui.session;
  switch (action) {
    case Action::kOpen: ask_for_files(NewDancers::kReplace, ui); break;
    case Action::kSave:
      if (const auto kind = settings_in_view(ui)) {
        save_settings(*session.selected_entry(), *kind, ui);
      } else {
        save_open_scene(ui);
      }
      break;
    case Action::kSavePicture:
      ui.browser.ask_to_save("Save the picture", ".png",
                             [&ui](const auto& path) { ui.picture_to_save = path; });
      break;
    case Action::kUndo: session.undo(); break;
    case Action::kRedo: session.redo(); break;
    case Action::kPlayOrPause: session.set_playing(!session.is_playing()); break;
    case Action::kPreviousFrame: session.step(Towards::kStart); break;
    case Action::kNextFrame: session.step(Towards::kEnd); break;
    case Action::kPreviousKey: session.step_to_key(Towards::kStart); break;
    case Action::kNextKey: session.step_to_key(Towards::kEnd); break;
    case Action::kToStart: session.seek(0); break;
    case Action::kToEnd:
      session.set_playing(false);
      session.seek(kMaxFrame);
      break;
    case Action::kLoopStart: session.set_loop_start(); break;
    case Action::kLoopEnd: session.set_loop_end(); break;
    case Action::kCompare: toggle_comparison(session); break;
    case Action::kPreviousMarker: go_to_trouble(Towards::kStart, ui); break;
    case Action::kNextMarker: go_to_trouble(Towards::kEnd, ui); break;
    case Action::kViewFront: session.viewpoint.turn_to(0, 0); break;
    case Action::kViewBack: session.viewpoint.turn_to(0, kPi); break;
    case Action::kViewLeft: session.viewpoint.turn_to(0, -kPi / 2); break;
    case Action::kViewRight: session.viewpoint.turn_to(0, kPi / 2); break;
    case Action::kViewTop: session.viewpoint.turn_to(-kPi / 2, 0); break;
    case Action::kFrameDancer: session.frame_selected_actor(); break;
    case Action::kNextModel: session.select_next_entry(); break;
    case Action::kQuit: ask_to_quit(ui); break;
    case Action::kFullScreen: ui.full_screen = !ui.full_screen; break;
    case Action::kHidePanels: ui.panels_hidden = !ui.panels_hidden; break;
    case Action::kTiming: ui.times = ui.times ? std::nullopt : std::optional(StageTimes{}); break;
    case Action::kHelp: ui.help_open = !ui.help_open; break;
  }
}

void ask_to_quit(UiState& ui) {
  if (ui.is_writing_a_file()) {
    ui.stop_question = StopQuestion::kBeforeQuitting;
  } else if (!ui.asks_before_quitting) {
    ui.close_dialogs();
    ui.asks_before_quitting = true;
  }
}

void switch_ik_off(Session& session) {
  SceneSettings settings = session.settings();
  settings.ik.on = false;
  session.set_settings(settings);
}

void switch_fit_on(UiState& ui) {
  RetargetSettings retarget = ui.session.selected_entry()->retarget;
  retarget.fits = true;
  ui.session.set_retarget(retarget);
}

void open_bake_dialog(UiState& ui) {
  ui.bake_task.choose_as_shown(ui.session);
  ui.bake_open = true;
}

}  // namespace odori
