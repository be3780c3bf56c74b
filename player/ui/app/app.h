#pragma once

#include <functional>
#include <vector>

#include "player/editor/editor.h"
#include "player/editor/tasks/studies.h"
#include "player/look/presets.h"
#include "player/ui/app/files.h"
#include "player/ui/app/preferences.h"
#include "player/ui/app/reshaper.h"
#include "player/ui/app/sound_player.h"
#include "player/ui/dialogs/dialogs.h"
#include "player/ui/widgets/labels.h"
#include "player/ui/widgets/search_field.h"

namespace odori {

// What is drawn over the picture.
struct Overlays {
  bool bones = false;
  bool ik = false;
  bool bodies = false;
  bool output_frame = false;  // The picture has the shape of an export.
  bool footprints = true;     // Only while the Fit tab is open.
  bool crossings = true;      // Only while the Compare tab is open on two sides.
  bool swing = true;          // Only while the Swing tab is open.
};

// The scene in words, worked out whenever it is built.
struct SceneText {
  SceneLabels labels;
  Warnings warnings;
  Warnings swing_warnings;  // These grow with the cache.
};

// What the last files brought.
struct LoadReport {
  std::vector<Label> opened;
  Warnings troubles;
  std::vector<Choice> choices;
  std::optional<double> shown_since;  // By ImGui's clock.
};

// These are shown over the picture until they are dismissed.
struct Messages {
  Warnings errors;
  std::optional<LoadReport> report;
};

// What the picture has to tell the Look tab.
struct LookPreview {
  // OpenGL's textures, by preset. Each is 0 until it is drawn.
  std::array<uint32_t, kPresetWords.size()> thumbnails{};
  bool is_lowered = false;  // The picture lacks some of its look, so as to keep up.
};

// What is asked of the window itself.
struct WindowState {
  bool full_screen = false;
  bool panels_hidden = false;
  bool shows_timing = false;
  bool reveals_selection = false;  // A list is to come forward and scroll to it.
  bool quit = false;
  std::optional<std::filesystem::path> picture_to_save;
  glm::ivec2 shown_size{1};  // Of the picture, in pixels.
  glm::ivec2 saved_size{1};  // Of the one to save.
};

// What has been chosen for the next link, of a model or of the camera.
struct LinkChoice {
  ModelId parent = ModelId::kNoModel;
  std::string parent_bone;
  std::string bone;
  bool stays = false;
};

// What more than one panel needs. Anything that only one panel needs is that panel's own.
struct App {
  // Whether that tab can be seen, with a model to work on.
  bool shows(Tab wanted) const {
    return preferences.tab == wanted && !window.panels_hidden && editor.selected_entry();
  }
  bool tests_ik() const { return shows(Tab::kIk) || shows(Tab::kDoctor); }

  // Under Physics or IK, where the video is not what matters.
  bool is_rigging() const { return tests_ik() || shows(Tab::kSwing) || shows(Tab::kCompare); }
  bool shows_output_frame() const { return overlays.output_frame && !is_rigging(); }
  bool is_posing() const { return shows(Tab::kFixes) || shows(Tab::kMorphs) || shows(Tab::kBones); }

  bool is_in_dialog() const { return dialogs.is_any_open() || files.waiting_scene; }
  void close_dialogs() {
    dialogs.close_all();
    files.waiting_scene.reset();
  }

  // Puts off a call until no panel is being drawn. Panels need this for whatever the Editor marks as
  // immediate, and for taking a model out.
  void later(std::function<void()> call) { put_off.push_back(std::move(call)); }

  Editor& editor;
  Preferences preferences;
  Files files;
  Studies studies;
  SceneText text;
  Messages messages;
  Dialogs dialogs;
  Overlays overlays;
  LookPreview look_preview;
  LinkChoice link_choice;
  SearchField bone_search;
  SearchField morph_search;
  Reshaper reshaper;
  WindowState window;
  SoundPlayer sound;
  std::vector<std::function<void()>> put_off;
};

}  // namespace odori
