// Opening and saving, as the user asks for them. Failures are shown as errors.
#pragma once

#include "player/ui/app/ui_state.h"

namespace odori {

// Opens the browser.
void ask_for_files(NewDancers new_dancers, UiState& ui);
// In the background. follow_loader() takes them in.
void open_files(OpenRequest request, UiState& ui);
// Once a picture.
void follow_loader(UiState& ui);

// As recent files, and as the folder for the browser.
void remember_files(std::span<const std::filesystem::path> paths, UiState& ui);
// Makes the open scene that file's, as far as it is safe to save it there.
void adopt_scene_file(const SceneReading& reading, UiState& ui);

// Each of these three opens the browser, for the selected model.
void ask_for_source_body(UiState& ui);
void ask_to_save_pose(UiState& ui);
void save_settings_as(const ModelEntry& entry, SettingsKind kind, UiState& ui);

// What Ctrl+S saves: the settings of the tab that is showing. With none, it saves the scene.
std::optional<SettingsKind> settings_in_view(const UiState& ui);

// To their file, or else by asking for a name.
void save_settings(const ModelEntry& entry, SettingsKind kind, UiState& ui);
void save_open_scene(UiState& ui);
void save_open_scene_as(UiState& ui);

// The comment in a model, and the text files beside it and its motions.
void show_readmes(const ModelEntry& entry, UiState& ui);

}  // namespace odori
