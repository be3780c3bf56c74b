#include "player/ui/app/file_actions.h"

#include "base/files/file_io.h"
#include "base/text.h"
#include "formats/archive/archive.h"
#include "formats/mmd/vpd.h"
#include "player/project/saving/pose_file.h"
#include "player/project/saving/safe_output.h"

namespace odori {

namespace {

// Any question about saving is withdrawn, as it would hide the error. Returns whether all went well.
template <typename Attempt>
bool attempt(UiState& ui, Attempt work) {
  try {
    work();
    return true;
  } catch (const Error& error) {
    ui.errors = {error.what()};
    ui.close_dialogs();
    return false;
  }
}

void tell(Warnings notes, UiState& ui) {
  if (!notes.empty()) ui.report = {.troubles = std::move(notes)};
}

void save_scene_to(const std::filesystem::path& path, UiState& ui) {
  attempt(ui, [&] {
    tell(ui.document.save(ui.session.snapshot(), path), ui);
    add_recent_file(path, ui.preferences);
    ui.greeting = false;
  });
}

// Without those that were passed over.
std::vector<Label> labels_of_loaded_assets(const LoadedAssets& loaded, const Project& project) {
  std::vector<Label> labels;
  labels.reserve(loaded.models.size() + loaded.motions.size() + 1);
  for (const auto& [entry, origin] : loaded.models)
    labels.push_back(
        {file_label(entry.prepared->asset->path), entry.prepared->is_scenery ? tr("scenery") : tr("dancer")});
  const MotionList playing = all_motions(project);
  for (const auto& [motion, origin] : loaded.motions) {
    if (std::ranges::count(playing, motion) == 0) continue;
    const char* kind = has_model_keys(motion->motion) ? tr("motion") : tr("camera");
    labels.push_back({file_label(motion->path), is_dance(motion) ? tr("dance") : kind});
  }
  for (const auto& [sound, origin] : loaded.sounds) {
    if (sound == project.sound.asset) labels.push_back({file_label(sound->path), tr("sound")});
  }
  return labels;
}

void report_on(const Opened& opened, Warnings unreadable, UiState& ui) {
  const bool is_from_choice = !opened.request.rivals.empty();
  if (!opened.scene && opened.loaded.empty()) {
    ui.errors = std::move(unreadable);
    return;
  }
  LoadReport report{labels_of_loaded_assets(opened.loaded, ui.session.project()), std::move(unreadable),
                    open_choices(opened.choices, ui.session.project())};
  if (is_from_choice && ui.report) report.choices = ui.report->choices;
  if (opened.scene) {
    if (!ui.recovery.holds(opened.scene->path))
      report.opened.insert(report.opened.begin(), {file_label(opened.scene->path), tr("scene")});
    std::ranges::copy(opened.scene->warnings, std::back_inserter(report.troubles));
  }
  std::ranges::move(troubles_of(opened.loaded, ui.session.project()), std::back_inserter(report.troubles));
  ui.errors.clear();
  ui.report.reset();
  if (!report.opened.empty() || !report.troubles.empty()) ui.report = std::move(report);
  ui.greeting = ui.dance_declined = ui.fk_hint_declined = ui.fit_hint_declined = ui.line_up_declined = false;
}

void take_in(Loaded loaded, UiState& ui) {
  const Opened& opened = loaded.opened;
  // The first files take the place of the demo, as they would on the command line. That is no work to be
  // saved.
  const bool is_first = ui.greeting && !opened.loaded.empty() && !ui.document.lacks_changes(ui.session);
  Warnings unreadable = ui.session.take(opened);
  if (is_first) ui.document = SceneDocument(ui.session.snapshot());
  if (opened.scene) {
    // Their settings are in the scene's file, or the user has given them up.
    while (const ModelEntry* closed = ui.session.closed_unsaved_entry())
      ui.session.forget_closed_entry(*closed);
    ui.recovery.retire();
    if (opened.scene->path == ui.abandoned_scene) {
      ui.recovery.retire(opened.scene->path);
      ui.abandoned_scene.reset();
    }
    adopt_scene_file(*opened.scene, ui);
  }
  if ((opened.scene || !opened.loaded.empty()) && opened.request.rivals.empty())
    remember_files(opened.request.paths, ui);
  report_on(opened, std::move(unreadable), ui);
  ui.decoded_textures = std::move(loaded.textures);
}

}  // namespace

void ask_for_files(NewDancers new_dancers, UiState& ui) {
  constexpr std::array kTitles{"Open models and motions", "Add a dancer", "Add a stage or prop"};
  ui.browser.ask_to_open(kTitles[static_cast<size_t>(new_dancers)], [&ui, new_dancers](const auto& paths) {
    open_files({paths, new_dancers}, ui);
  });
}

void open_files(OpenRequest request, UiState& ui) {
  if (!request.paths.empty()) ui.loader.ask_for(std::move(request));
}

void follow_loader(UiState& ui) {
  if (!ui.waiting_scene) {
    // What is dropped on a dialog waits for it to close, as that may be working on the project.
    std::optional<Loaded> loaded = ui.is_in_dialog() ? std::nullopt : ui.loader.collect_next();
    if (!loaded) return;
    if (!loaded->opened.scene) {
      take_in(std::move(*loaded), ui);
      return;
    }
    const bool is_whole = loaded->opened.scene->lost.empty();
    ui.waiting_scene = {std::move(*loaded), is_whole};
  }
  WaitingScene& waiting = *ui.waiting_scene;
  if (!waiting.does_without_lost_files) return;
  if (!waiting.may_lose_changes && ui.document.lacks_changes(ui.session)) return;
  Loaded loaded = std::move(waiting.loaded);
  ui.waiting_scene.reset();
  take_in(std::move(loaded), ui);
}

void remember_files(std::span<const std::filesystem::path> paths, UiState& ui) {
  for (const std::filesystem::path& path : paths) {
    if (ui.recovery.holds(path)) continue;
    add_recent_file(path, ui.preferences);
    const std::filesystem::path& whole = ui.preferences.recent_files.front();
    const std::optional<PlaceInArchive> place = place_in_archive(whole);
    ui.browser.start_in((place ? place->archive : whole).parent_path());
  }
}

void adopt_scene_file(const SceneReading& reading, UiState& ui) {
  if (!ui.recovery.holds(reading.path)) {
    const SceneOriginal original =
        reading.lost.empty() ? SceneOriginal{reading.path, FileVersion::now(reading.path)} : SceneOriginal{};
    ui.document = {original, reading.has_other_paths ? std::nullopt : std::optional(reading.scene)};
  } else {
    ui.document = {reading.lost.empty() ? reading.stands_in_for.value_or(SceneOriginal{}) : SceneOriginal{},
                   std::nullopt};
  }
}

void ask_for_source_body(UiState& ui) {
  ui.browser.ask_to_open("Choose the model that the motion was made for", [&ui](const auto& paths) {
    attempt(ui, [&] {
      RetargetSettings retarget = ui.session.selected_entry()->retarget;
      retarget.made_for = load_source_body(paths.front());
      retarget.fits = true;
      ui.session.set_retarget(retarget);
    });
  });
}

void ask_to_save_pose(UiState& ui) {
  ui.browser.ask_to_save("Save the pose", ".vpd", [&ui](const std::filesystem::path& path) {
    attempt(ui, [&] {
      require_safe_output(path, OutputKind::kPose, ui.session.project());
      Warnings warnings;
      write_file(path, write_vpd(capture_pose(ui.session.selected_actor()->bound_model(), ui.session.frame()),
                                 warnings));
      for (const std::string& warning : warnings) ui.errors.push_back(about_file(path.filename(), warning));
    });
  });
}

std::optional<SettingsKind> settings_in_view(const UiState& ui) {
  if (ui.tests_ik()) return SettingsKind::kIk;
  return ui.shows(Tab::kSwing) ? std::optional(SettingsKind::kSwing) : std::nullopt;
}

void save_settings(const ModelEntry& entry, SettingsKind kind, UiState& ui) {
  if (entry.file(kind).path().empty()) {
    save_settings_as(entry, kind, ui);
  } else if (!attempt(ui, [&] { tell(ui.session.save_settings(entry, kind), ui); })) {
    ui.session.forget_closed_entry(entry);
  }
}

void save_settings_as(const ModelEntry& entry, SettingsKind kind, UiState& ui) {
  const char* title = kind == SettingsKind::kSwing ? "Save the swing settings" : "Save the IK settings";
  ui.browser.ask_to_save(title, names_of(kind).extension, [&ui, entry, kind](const auto& path) {
    if (!attempt(ui, [&] { tell(ui.session.save_settings_as(entry, kind, path), ui); }))
      ui.session.forget_closed_entry(entry);
  });
}

void save_open_scene(UiState& ui) {
  if (ui.document.path().empty()) {
    save_open_scene_as(ui);
  } else if (ui.document.has_changed_on_disk()) {
    ui.browser.ask_to_save("The scene's file has changed since it was opened. Save as", kSceneExtension,
                           [&ui](const auto& path) { save_scene_to(path, ui); });
  } else {
    save_scene_to(std::filesystem::path(ui.document.path()), ui);
  }
}

void save_open_scene_as(UiState& ui) {
  ui.browser.ask_to_save("Save the scene", kSceneExtension,
                         [&ui](const auto& path) { save_scene_to(path, ui); });
}

void show_readmes(const ModelEntry& entry, UiState& ui) {
  ui.readme = 0;
  ui.readmes = find_readmes(entry.prepared->asset->path);
  ui.readmes.push_back({file_label(entry.prepared->asset->path), entry.prepared->model().comment});
  for (const auto& motion : entry.motions) {
    for (Readme& readme : find_readmes(motion->path)) {
      if (std::ranges::count(ui.readmes, readme.text, &Readme::text) == 0)
        ui.readmes.push_back(std::move(readme));
    }
  }
}

}  // namespace odori
