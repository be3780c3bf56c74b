// Everything that a key can do. Menus, buttons and the list of shortcuts all go by this table.
#pragma once

#include <span>

#include <SDL_keycode.h>

#include "player/editor/offers.h"
#include "player/ui/app/app.h"

namespace odori {

enum class Action : uint8_t {
  kOpen,
  kSave,
  kSavePicture,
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
  kTiming,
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

// It may be immediate, so a panel calls it by way of App::later().
void perform(Action action, App& app);

// The window closes once nothing would be lost, or the user has agreed to lose it.
void ask_to_quit(App& app);

// It is carried out once the panels have been drawn.
void accept_later(Offer offer, App& app);

}  // namespace odori
