#include "player/ui/app/file_actions.h"

#include "base/files/file_io.h"
#include "base/text.h"
#include "base/translation.h"
#include "formats/archive/archive.h"
#include "formats/mmd/vmd.h"
#include "formats/mmd/vpd.h"
#include "player/demo/demo.h"
#include "player/editor/file_edits.h"
#include "player/project/saving/look_file.h"
#include "player/project/saving/pose_file.h"
#include "player/project/saving/safe_output.h"
#include "player/project/timing.h"
#include "player/ui/widgets/setting_widgets.h"

namespace odori {

namespace {

// Any question about saving is withdrawn, as it would hide the error. Returns whether all went well.
template <typename Attempt>
bool attempt(App& app, Attempt work) {
  try {
    work();
    return true;
  } catch (const Error& error) {
    app.messages.errors = {error.what()};
    app.close_dialogs();
    return false;
  }
}

void tell(Warnings notes, App& app) {
  if (!notes.empty()) app.messages.report = {.troubles = std::move(notes)};
}

void save_scene_to(const std::filesystem::path& path, App& app) {
  attempt(app, [&] {
    tell(app.editor.document().save(app.editor.snapshot(), path), app);
    add_recent_file(path, app.preferences);
    app.files.shows_demo = false;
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

void report_on(const Opened& opened, Warnings unreadable, App& app) {
  const bool is_from_choice = !opened.request.rivals.empty();
  if (!opened.scene && opened.loaded.empty()) {
    if (opened.changes_look()) app.preferences.tab = Tab::kLook;
    opened.loaded.effects.empty() ? void(app.messages.errors = std::move(unreadable))
                                  : tell(std::move(unreadable), app);
    return;
  }
  LoadReport report{labels_of_loaded_assets(opened.loaded, app.editor.project()), std::move(unreadable),
                    open_choices(opened.choices, app.editor.project())};
  if (is_from_choice && app.messages.report) report.choices = app.messages.report->choices;
  if (opened.scene) {
    if (!opened.scene->path.empty() && !app.files.recovery.holds(opened.scene->path))
      report.opened.insert(report.opened.begin(),
                           {file_label(opened.scene->path), opened.scene->mmd ? tr("project") : tr("scene")});
    std::ranges::copy(opened.scene->warnings, std::back_inserter(report.troubles));
  }
  std::ranges::move(troubles_of(opened.loaded, app.editor.project()), std::back_inserter(report.troubles));
  app.messages.errors.clear();
  app.messages.report.reset();
  if (!report.opened.empty() || !report.troubles.empty()) app.messages.report = std::move(report);
  app.files.shows_demo = false;
  ++app.files.openings;
}

void take_loaded(Loaded loaded, App& app) {
  const Opened& opened = loaded.opened;
  // The first files take the place of the demo, as they would on the command line. That is no work to be
  // saved.
  const bool is_first = app.files.shows_demo && !opened.loaded.empty() && !app.editor.has_unsaved_changes();
  const bool is_recovery_copy = opened.scene && app.files.recovery.holds(opened.scene->path);
  if (Look& look = app.editor.edit().picture.look; is_first && look == app.files.demo_look) look = {};
  Warnings unreadable = take_in(opened, app.editor, demo::make_dancer, is_recovery_copy);
  if (is_first && !opened.scene) app.editor.document() = SceneDocument(app.editor.project());
  if (opened.scene) {
    app.files.recovery.retire();
    if (opened.scene->path == app.files.abandoned_scene) {
      app.files.recovery.retire(opened.scene->path);
      app.files.abandoned_scene.reset();
    }
  }
  if ((opened.scene || !opened.loaded.empty()) && opened.request.rivals.empty())
    remember_files(opened.request.paths, app);
  report_on(opened, std::move(unreadable), app);
  app.files.decoded_textures = std::move(loaded.textures);
}

}  // namespace

void ask_for_files(NewDancers new_dancers, App& app) {
  constexpr std::array kTitles{N_("Open models and motions"), N_("Add a dancer"), N_("Add a stage or prop")};
  app.dialogs.browser.ask_to_open(kTitles[static_cast<size_t>(new_dancers)],
                                  [&app, new_dancers](const auto& paths) {
                                    open_files({paths, new_dancers}, app);
                                  });
}

void open_files(OpenRequest request, App& app) {
  request.hints.mmd_folder = app.preferences.mmd_folder;
  if (!request.paths.empty()) app.files.loader.ask_for(std::move(request));
}

void follow_loader(App& app) {
  if (!app.files.waiting_scene) {
    // What is dropped on a dialog waits for it to close, as that may be working on the project.
    std::optional<Loaded> loaded = app.is_in_dialog() ? std::nullopt : app.files.loader.collect_next();
    if (!loaded) return;
    if (!loaded->opened.scene) {
      take_loaded(std::move(*loaded), app);
      return;
    }
    remember_mmd_folder(*loaded->opened.scene, app);
    const bool is_whole = !loaded->opened.scene->lacks_files();
    app.files.waiting_scene = {std::move(*loaded), is_whole};
  }
  WaitingScene& waiting = *app.files.waiting_scene;
  if (!waiting.does_without_lost_files) return;
  if (!waiting.may_lose_changes && app.editor.has_unsaved_changes()) return;
  Loaded loaded = std::move(waiting.loaded);
  app.files.waiting_scene.reset();
  take_loaded(std::move(loaded), app);
}

void remember_files(std::span<const std::filesystem::path> paths, App& app) {
  for (const std::filesystem::path& path : paths) {
    if (app.files.recovery.holds(path)) continue;
    add_recent_file(path, app.preferences);
    const std::filesystem::path& whole = app.preferences.recent_files.front();
    const std::optional<PlaceInArchive> place = place_in_archive(whole);
    app.dialogs.browser.start_in((place ? place->archive : whole).parent_path());
  }
}

void remember_mmd_folder(const SceneReading& reading, App& app) {
  if (reading.mmd && !reading.mmd->mmd_folder.empty()) app.preferences.mmd_folder = reading.mmd->mmd_folder;
}

void ask_for_swap(App& app) {
  app.dialogs.browser.ask_to_open("Choose the model that takes its place",
                                  [&app, id = app.editor.selected_entry()->id](const auto& paths) {
                                    open_files({.paths = {paths.front()}, .swapped = id}, app);
                                  });
}

void ask_for_source_body(App& app) {
  app.dialogs.browser.ask_to_open("Choose the model that the motion was made for", [&app](const auto& paths) {
    attempt(app, [&] {
      const std::shared_ptr<const PreparedModel> body = load_source_body(paths.front());
      RetargetSettings& retarget = app.editor.edit_model().retarget;
      retarget.made_for = body;
      retarget.fits = true;
    });
  });
}

void start_new_scene(App& app) {
  app.files.waiting_scene = {.loaded = {{.scene = SceneReading{}}}, .does_without_lost_files = true};
}

void ask_to_save_picture(App& app) {
  app.window.saved_size =
      app.shows_output_frame() ? output_size(app.editor.project()) : app.window.shown_size;
  app.dialogs.browser.ask_to_save("Save the picture", ".png",
                                  [&app](const auto& path) { app.window.picture_to_save = path; });
  app.dialogs.browser.add_row(
      [&app] { edit_value(N_("Size"), PixelSize{}, app.window.saved_size, em(kUsualTitleEms)); });
}

void ask_to_save_camera(App& app) {
  app.dialogs.browser.ask_to_save("Save the camera", ".vmd", [&app](const std::filesystem::path& path) {
    attempt(app, [&] {
      Editor& editor = app.editor;
      require_safe_output(path, OutputKind::kCameraMotion, editor.project());
      write_file(path, write_vmd(bake_view(editor.scene(), editor.viewpoint.steering(),
                                           output_aspect(editor.project()))));
    });
  });
}

void ask_for_voice(App& app) {
  app.dialogs.browser.ask_to_open(
      "Choose a voice",
      [&app, id = app.editor.selected_entry()->id](const auto& paths) {
        app.files.lip_sync.emplace([id, path = paths.front()](Progress& /*progress*/) {
          return std::pair(id, load_lip_sync(path));
        });
      },
      FileBrowser::Listed::kVoices);
}

void follow_lip_sync(App& app) {
  std::string problem;
  if (auto result = collect(app.files.lip_sync, problem)) {
    auto& [id, sync] = *result;
    std::ranges::move(set_lips(app.editor.edit(), id, sync.lips, sync.sound), std::back_inserter(sync.notes));
    tell(std::move(sync.notes), app);
  }
  if (!problem.empty()) app.messages.errors = {problem};
}

void ask_for_look(App& app) {
  app.dialogs.browser.ask_to_open(
      "Open a look",
      [&app](const auto& paths) {
        attempt(app, [&] {
          Warnings warnings;
          app.editor.edit().picture.look = load_look(paths.front(), warnings);
          tell(std::move(warnings), app);
        });
      },
      FileBrowser::Listed::kLooks);
}

void ask_to_save_look(App& app) {
  app.dialogs.browser.ask_to_save("Save the look", kLookExtension, [&app](const std::filesystem::path& path) {
    attempt(app, [&] { tell(save_look(app.editor.project(), path), app); });
  });
}

void ask_for_background(App& app) {
  app.dialogs.browser.ask_to_open(
      "Choose a background picture",
      [&app](const auto& paths) {
        attempt(app, [&] { app.editor.edit().picture.look.picture.show(attach_file(paths.front())); });
      },
      FileBrowser::Listed::kPictures);
}

void ask_for_lut(App& app) {
  app.dialogs.browser.ask_to_open(
      "Choose a LUT",
      [&app](const auto& paths) {
        attempt(app, [&] { app.editor.edit().picture.look.lut.show(attach_file(paths.front())); });
      },
      FileBrowser::Listed::kLuts);
}

void ask_to_save_pose(App& app) {
  app.dialogs.browser.ask_to_save("Save the pose", ".vpd", [&app](const std::filesystem::path& path) {
    attempt(app, [&] {
      require_safe_output(path, OutputKind::kPose, app.editor.project());
      Warnings warnings;
      write_file(path, write_vpd(capture_pose(app.editor.selected_actor()->bound_model(),
                                              app.editor.transport.frame()),
                                 warnings));
      for (const std::string& warning : warnings)
        app.messages.errors.push_back(about_file(path.filename(), warning));
    });
  });
}

std::optional<SettingsKind> settings_in_view(const App& app) {
  if (app.tests_ik()) return SettingsKind::kIk;
  return app.shows(Tab::kSwing) ? std::optional(SettingsKind::kSwing) : std::nullopt;
}

void save_settings(const ModelEntry& entry, SettingsKind kind, App& app) {
  if (entry.file(kind).path().empty()) {
    save_settings_as(entry, kind, app);
  } else if (!attempt(app, [&] { tell(save_settings(entry, kind, app.editor.project()), app); })) {
    app.editor.closed_models.forget(entry.id);
  }
}

void save_settings_as(const ModelEntry& entry, SettingsKind kind, App& app) {
  const char* title =
      kind == SettingsKind::kSwing ? N_("Save the swing settings") : N_("Save the IK settings");
  app.dialogs.browser.ask_to_save(title, names_of(kind).extension, [&app, entry, kind](const auto& path) {
    if (!attempt(app, [&] { tell(save_settings_as(entry, kind, path, app.editor.project()), app); }))
      app.editor.closed_models.forget(entry.id);
  });
}

void reload_settings(SettingsKind kind, App& app) {
  const ModelEntry* entry = app.editor.selected_entry();
  if (entry)
    attempt(app, [&] { open_settings(std::filesystem::path(entry->file(kind).path()), kind, app.editor); });
}

std::string suggested_name(const Editor& editor) {
  if (!editor.document().path().empty()) return path_to_text(editor.document().path().stem());
  const std::vector<ModelEntry>& models = editor.project().models;
  const auto dancer = std::ranges::find_if(models, is_dancer);
  if (dancer == models.end()) return "odori";
  const std::string name = path_to_text(dancer->prepared->asset->path.stem());
  return dancer->motions.empty() ? name : name + " - " + path_to_text(dancer->motions.front()->path.stem());
}

void save_open_scene(App& app) {
  if (app.editor.document().path().empty()) {
    save_open_scene_as(app);
  } else if (app.editor.document().has_changed_on_disk()) {
    app.dialogs.browser.ask_to_save("The scene's file has changed since it was opened. Save as",
                                    kSceneExtension, [&app](const auto& path) { save_scene_to(path, app); });
  } else {
    save_scene_to(std::filesystem::path(app.editor.document().path()), app);
  }
}

void save_open_scene_as(App& app) {
  app.dialogs.browser.ask_to_save("Save the scene", kSceneExtension,
                                  [&app](const auto& path) { save_scene_to(path, app); });
  app.dialogs.browser.suggest_name(suggested_name(app.editor).append(kSceneExtension));
}

}  // namespace odori
