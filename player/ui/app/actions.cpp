#include "player/ui/app/actions.h"

#include <algorithm>
#include <array>

#include <imgui.h>

#include "base/translation.h"
#include "player/demo/demo.h"
#include "player/editor/navigation.h"
#include "player/ui/app/file_actions.h"

namespace odori {
namespace {

constexpr auto kShortcuts = std::to_array<Shortcut>({
    {Action::kOpen, N_("Open..."), N_("Ctrl+O"), SDLK_o, KMOD_CTRL},
    {Action::kSave, N_("Save scene or tab"), N_("Ctrl+S"), SDLK_s, KMOD_CTRL},
    {Action::kSavePicture, N_("Save picture..."), "F12", SDLK_F12},
    {Action::kUndo, N_("Undo"), N_("Ctrl+Z"), SDLK_z, KMOD_CTRL},
    {Action::kRedo, N_("Redo"), N_("Ctrl+Y"), SDLK_y, KMOD_CTRL},
    {Action::kQuit, N_("Quit"), N_("Ctrl+Q"), SDLK_q, KMOD_CTRL},
    {Action::kPlayOrPause, N_("Play or pause"), N_("Space or P"), SDLK_SPACE},
    {Action::kPreviousFrame, N_("Previous frame"), N_("Left"), SDLK_LEFT, KMOD_NONE, true},
    {Action::kNextFrame, N_("Next frame"), N_("Right"), SDLK_RIGHT, KMOD_NONE, true},
    {Action::kPreviousKey, N_("Previous key"), N_("Ctrl+Left"), SDLK_LEFT, KMOD_CTRL, true},
    {Action::kNextKey, N_("Next key"), N_("Ctrl+Right"), SDLK_RIGHT, KMOD_CTRL, true},
    {Action::kToStart, N_("To the start"), N_("Home"), SDLK_HOME},
    {Action::kToEnd, N_("To the end"), N_("End"), SDLK_END},
    {Action::kLoopStart, N_("Loop from here"), "A", SDLK_a},
    {Action::kLoopEnd, N_("Loop to here"), "B", SDLK_b},
    {Action::kCompare, N_("Two sides, or one"), "C", SDLK_c},
    {Action::kPreviousMarker, N_("Previous trouble"), N_("Ctrl+N"), SDLK_n, KMOD_CTRL, true},
    {Action::kNextMarker, N_("Next trouble"), "N", SDLK_n, KMOD_NONE, true},
    {Action::kViewFront, N_("From the front"), N_("Numpad 2"), SDLK_KP_2},
    {Action::kViewBack, N_("From the back"), N_("Numpad 8"), SDLK_KP_8},
    {Action::kViewLeft, N_("From the left"), N_("Numpad 4"), SDLK_KP_4},
    {Action::kViewRight, N_("From the right"), N_("Numpad 6"), SDLK_KP_6},
    {Action::kViewTop, N_("From above"), N_("Numpad 5"), SDLK_KP_5},
    {Action::kFrameDancer, N_("Frame the dancer"), "F", SDLK_f},
    {Action::kNextModel, N_("Next model"), N_("Tab"), SDLK_TAB},
    {Action::kFullScreen, N_("Full screen"), N_("Alt+Enter"), SDLK_RETURN, KMOD_ALT},
    {Action::kHidePanels, N_("Hide the panels"), "H", SDLK_h},
    {Action::kTiming, N_("Show timing"), "F3", SDLK_F3},
    {Action::kHelp, N_("Keys and mouse"), N_("? or F1"), SDLK_F1},
});
static_assert(std::ranges::is_sorted(kShortcuts, {}, &Shortcut::action) &&
              kShortcuts.size() == static_cast<size_t>(Action::kHelp) + 1);

// To the next of the marks that the timeline shows.
void go_to_trouble(Towards direction, App& app) {
  if (!app.tests_ik()) {
    app.studies.compare.go_to_marker(direction, app.editor);
  } else if (const auto frame =
                 nearest_period(app.studies.doctor.findings(), app.editor.transport.frame(), direction)) {
    app.editor.transport.set_playing(false);
    app.editor.transport.seek(*frame);
  }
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

void perform(Action action, App& app) {
  Editor& editor = app.editor;
  switch (action) {
    case Action::kOpen: ask_for_files(NewDancers::kReplace, app); break;
    case Action::kSave:
      if (const auto kind = settings_in_view(app)) {
        save_settings(*editor.selected_entry(), *kind, app);
      } else {
        save_open_scene(app);
      }
      break;
    case Action::kSavePicture: ask_to_save_picture(app); break;
    case Action::kUndo:
      editor.undo();
      // It may list files that are no longer open.
      if (app.messages.report && !app.messages.report->opened.empty()) app.messages.report.reset();
      break;
    case Action::kRedo: editor.redo(); break;
    case Action::kPlayOrPause: editor.transport.set_playing(!editor.transport.is_playing()); break;
    case Action::kPreviousFrame: editor.transport.step(Towards::kStart); break;
    case Action::kNextFrame: editor.transport.step(Towards::kEnd); break;
    case Action::kPreviousKey: step_to_key(Towards::kStart, editor); break;
    case Action::kNextKey: step_to_key(Towards::kEnd, editor); break;
    case Action::kToStart: editor.transport.seek(0); break;
    case Action::kToEnd:
      editor.transport.set_playing(false);
      editor.transport.seek(kMaxFrame);
      break;
    case Action::kLoopStart: editor.transport.set_loop_start(); break;
    case Action::kLoopEnd: editor.transport.set_loop_end(); break;
    case Action::kCompare: editor.edit().settings.compares = !editor.edit().settings.compares; break;
    case Action::kPreviousMarker: go_to_trouble(Towards::kStart, app); break;
    case Action::kNextMarker: go_to_trouble(Towards::kEnd, app); break;
    case Action::kViewFront: editor.viewpoint.turn_to(0, 0); break;
    case Action::kViewBack: editor.viewpoint.turn_to(0, kPi); break;
    case Action::kViewLeft: editor.viewpoint.turn_to(0, -kPi / 2); break;
    case Action::kViewRight: editor.viewpoint.turn_to(0, kPi / 2); break;
    case Action::kViewTop: editor.viewpoint.turn_to(-kPi / 2, 0); break;
    case Action::kFrameDancer: frame_selected_model(editor); break;
    case Action::kNextModel:
      // A slider that is being dragged would go on to edit the next model.
      if (!ImGui::IsAnyItemActive()) select_next_model(editor);
      break;
    case Action::kQuit: ask_to_quit(app); break;
    case Action::kFullScreen: app.window.full_screen = !app.window.full_screen; break;
    case Action::kHidePanels: app.window.panels_hidden = !app.window.panels_hidden; break;
    case Action::kTiming: app.window.shows_timing = !app.window.shows_timing; break;
    case Action::kHelp: app.dialogs.help.is_open = !app.dialogs.help.is_open; break;
  }
}

void ask_to_quit(App& app) {
  Dialogs& dialogs = app.dialogs;
  if (dialogs.is_writing_a_file()) {
    dialogs.ask_whether_to_stop(WorkDialog::Question::kBeforeQuitting);
  } else if (!dialogs.unsaved.is_about_quitting) {
    app.close_dialogs();
    dialogs.unsaved.is_about_quitting = true;
  }
}

void accept_later(Offer offer, App& app) {
  app.later([offer, &app] { accept_offer(offer, app.editor, demo::make_dance); });
}

}  // namespace odori
