#pragma once

#include <optional>

#include "player/listening/lip_sync.h"
#include "player/project/saving/recovery.h"
#include "player/ui/app/loader.h"

namespace odori {

// A scene that has been read, and waits for the user's answers.
struct WaitingScene {
  Loaded loaded;
  bool does_without_lost_files = false;
  bool may_lose_changes = false;
};

// Files on their way into the window. file_actions.h has what is done with them.
struct Files {
  Recovery recovery{{}};
  std::optional<std::filesystem::path> abandoned_scene;  // The copy that a crash left, while it is on offer.
  Loader loader;
  std::optional<WaitingScene> waiting_scene;
  TexturesByModel decoded_textures;                          // Until they are uploaded.
  bool shows_demo = false;                                   // Nothing has been opened or saved yet.
  std::optional<Look> demo_look;                             // If odori chose one for the demo.
  std::optional<Job<std::pair<ModelId, LipSync>>> lip_sync;  // While a voice is being listened to.
  int openings = 0;                                          // How often files have come in.
};

}  // namespace odori
