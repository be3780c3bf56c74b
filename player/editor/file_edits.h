// Bringing files into the open project, and saving its settings. Opening is immediate, and a step of undo.
// Whatever returns Warnings returns what the user should be told.
#pragma once

#include "player/editor/editor.h"
#include "player/project/opening/opening.h"

namespace odori {

// Supplies a dancer when motions are opened and there is none. It may be null.
using MakeDancer = std::shared_ptr<const ModelAsset> (*)();

// A new dancer, dance or sound starts everything again from frame 0. A change of motion is crossfaded.
Warnings add_assets(const LoadedAssets& loaded, Editor& editor, MakeDancer default_dancer = nullptr);

// Adds all that was read, and returns a line for each file that could not be. A scene among it comes first,
// and takes the place of what is open.
Warnings take_in(const Opened& opened, Editor& editor, MakeDancer default_dancer = nullptr,
                 bool is_recovery_copy = false);

// For the selected model. Any file but its own is taken as an edit, so that saving leaves that file alone.
// Throws an Error.
void open_settings(const std::filesystem::path& path, SettingsKind kind, Editor& editor);

// The first writes to the model's own file, unless another program has changed that. Both throw an Error.
Warnings save_settings(const ModelEntry& entry, SettingsKind kind, const Project& project);
Warnings save_settings_as(const ModelEntry& entry, SettingsKind kind, const std::filesystem::path& path,
                          const Project& project);

// Saves the corrections for the model at that path, and reads the model again with them. Throws an Error.
void save_bone_map(const std::filesystem::path& model, const BoneMap& map, Editor& editor);

}  // namespace odori
