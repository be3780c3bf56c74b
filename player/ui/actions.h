// Everything that a key can do. Menus, buttons and the list of shortcuts all go by this table.
#pragma once

#include <span>

#include <SDL_keycode.h>

#include "player/ui/ui_state.h"

namespace odori {

enum class Action : uint8_t {
  kOpen,
  kSave,
  kUndo,
  kRedo,
  kQuit,
  kPlayOrPause,
  kPreviousFrame,
  kNextFrame,
  kPreviousKey,
  kNextKey,
  kToStart,
  kToEnd,
  kLoopStart,
  kLoopEnd,
  kCompare,
  kPreviousMarker,
  kNextMarker,
  kViewFront,
  kViewBack,
  kViewLeft,
  kViewRight,
  kViewTop,
  kFrameDancer,
  kNextModel,
  kFullScreen,
  kHidePanels,
  kHelp,
};

struct Shortcut {
  Action action;
  const char* title;
  const char* keys;  // As the user reads them.
  SDL_Keycode key;
  int modifier = KMOD_NONE;  // KMOD_CTRL or KMOD_ALT.
  bool repeats = false;      // While the key is held.
};

// In the order of Action.
std::span<const Shortcut> shortcuts();
inline const Shortcut& shortcut_of(Action action) { return shortcuts()[static_cast<size_t>(action)]; }

// Null if the key does nothing.
const Shortcut* find_shortcut(SDL_Keycode key, int modifiers);

void perform(Action action, UiState& ui);

void switch_ik_off(Session& session);
// These two are for the selected model. The second shows a failure as an error.
void switch_fit_on(UiState& ui);
void fit_from(const std::filesystem::path& source_model, UiState& ui);

void open_bake_dialog(UiState& ui);

// What Ctrl+S saves: the settings of the tab that is showing. With none, it saves the picture.
std::optional<SettingsKind> settings_in_view(const UiState& ui);

// To their file, or else by asking for a name.
void save_settings(const Role& role, SettingsKind kind, UiState& ui);
// The first opens the browser, and the second takes its answer.
void save_settings_as(const Role& role, SettingsKind kind, UiState& ui);
void finish_saving_as(const std::filesystem::path& path, SettingsKind kind, UiState& ui);

// The selected model's, as a VPD. Failures are shown as errors.
void save_pose(const std::filesystem::path& path, UiState& ui);

// Any that cannot be read are shown as errors.
void open_files(std::span<const std::filesystem::path> paths, NewDancers new_dancers, UiState& ui);

}  // namespace odori
