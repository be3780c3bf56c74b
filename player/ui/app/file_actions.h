// Opening and saving, as the user asks for them. Failures are shown as errors.
#pragma once

#include "player/ui/app/app.h"

namespace odori {

// Opens the browser.
void ask_for_files(NewDancers new_dancers, App& app);
// In the background. follow_loader() takes them in.
void open_files(OpenRequest request, App& app);
// Once a frame, and not while panels are drawn.
void follow_loader(App& app);

// As recent files, and as the folder for the browser.
void remember_files(std::span<const std::filesystem::path> paths, App& app);
// Each of these three opens the browser, for the selected model.
void ask_for_source_body(App& app);
void ask_to_save_pose(App& app);
void save_settings_as(const ModelEntry& entry, SettingsKind kind, App& app);

// It asks about unsaved work, as opening a scene does.
void start_new_scene(App& app);

void ask_to_save_picture(App& app);
void ask_to_save_camera(App& app);

// For the selected dancer. It is listened to in the background, so call follow_lip_sync() once a frame.
void ask_for_voice(App& app);
void follow_lip_sync(App& app);

// Each of these opens the browser, for the scene's look.
void ask_for_look(App& app);
void ask_to_save_look(App& app);
void ask_for_background(App& app);
void ask_for_lut(App& app);

// What Ctrl+S saves: the settings of the tab that is showing. With none, it saves the scene.
std::optional<SettingsKind> settings_in_view(const App& app);

// To their file, or else by asking for a name.
void save_settings(const ModelEntry& entry, SettingsKind kind, App& app);
void save_open_scene(App& app);
void save_open_scene_as(App& app);

// Immediate. Reads the selected model's settings again from their file.
void reload_settings(SettingsKind kind, App& app);

// So that later projects find their files there by themselves.
void remember_mmd_folder(const SceneReading& reading, App& app);
// For the selected model, which may be one that a project has lost.
void ask_for_swap(App& app);

// For a new file, without its extension: after the scene, or else after its dancer and her dance.
std::string suggested_name(const Editor& editor);

}  // namespace odori
