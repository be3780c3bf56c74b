#include "player/editor/file_edits.h"

#include <algorithm>

#include "base/files/file_io.h"
#include "base/files/saved_file.h"
#include "base/translation.h"
#include "formats/settings_path.h"
#include "player/project/line_up.h"
#include "player/project/saving/safe_output.h"
#include "player/project/swapping.h"

namespace odori {
namespace {

// A pose takes the place of the manual pose of the bones that it moves, as it may have been saved from that.
void replace_manual_pose(const Motion& pose, ModelEntry& entry) {
  ManualPose& hand = entry.adjustments.pose;
  Warnings unheard;
  for (size_t track = 0; const BoneIndex bone : bind_motion(entry, pose, unheard).bones) {
    if (moves(pose.bones[track++])) hand.bones.erase(bone);
  }
  if (is_dance(pose)) hand.pins.clear();
}

// Contacts belong to their dance. A manual pose is the user's own, and stays.
void review_adjustments(const ModelEntry& before, ModelEntry& entry, Warnings& notes) {
  const auto is_gone = [&](const MotionSource& motion) {
    return is_dance(motion) && std::ranges::count(entry.motions, motion) == 0;
  };
  if (std::ranges::any_of(before.motions, is_gone)) entry.retarget.contact_edits.clear();
  Adjustments& adjustments = entry.adjustments;
  for (const MotionSource& motion : entry.motions) {
    if (std::ranges::count(before.motions, motion) > 0) continue;
    adjustments.end_test_pose();
    if (last_frame(motion->motion) == 0) replace_manual_pose(motion->motion, entry);
    if (!is_dance(motion)) continue;
    adjustments.pose.ignores_motion = false;
    if (adjustments.pose != ManualPose{})
      notes.push_back(about_file(
          entry.prepared->asset->path.filename(),
          tr("what you have posed by hand is added to the new dance; the Scene tab can reset it")));
  }
}

bool has_new_dance(const Project& before, const Project& project) {
  const MotionList known = all_motions(before);
  return std::ranges::any_of(all_motions(project), [&](const MotionSource& motion) {
    return is_dance(motion) && std::ranges::count(known, motion) == 0;
  });
}

// A stage is where it belongs already.
bool looks_like_prop_to_place(const ModelEntry& entry) {
  return std::ranges::all_of(entry.prepared->model().vertices, [](const Vertex& vertex) {
    return glm::length(vertex.position) < PreparedModel::kWidestProp;
  });
}

void remove_rivals(Project& project, std::span<const std::filesystem::path> rivals) {
  const auto is_rival = [&](const auto& asset) { return std::ranges::count(rivals, asset->path) > 0; };
  for (size_t entry = project.models.size(); entry-- > 0;) {
    const PreparedModel& prepared = *project.models[entry].prepared;
    if (prepared.is_scenery && is_rival(prepared.asset)) remove_from_project(project, entry);
  }
  for (ModelEntry& entry : project.models) std::erase_if(entry.motions, is_rival);
}

}  // namespace

Warnings add_assets(const LoadedAssets& loaded, Editor& editor, MakeDancer default_dancer) {
  Project& project = editor.edit();
  const ModelEntry* selected = editor.selected_entry();
  Warnings notes = add_to_project(project, loaded, selected ? index_of_model(project, selected->id) : 0);
  if (default_dancer && !loaded.motions.empty() && lacks_dancer(project))
    add_to_project(project, {{default_dancer()}}, 0, NewDancers::kJoin);
  for (ModelEntry& entry : project.models) {
    if (const ModelEntry* old = find_model(editor.project(), entry.id))
      review_adjustments(*old, entry, notes);
  }
  line_up(project);

  const bool is_another_dance = has_new_dance(editor.project(), project);
  if (is_another_dance) project.exporting.frames.reset();
  const bool starts_over = is_another_dance || project.sound.asset != editor.project().sound.asset ||
                           (!loaded.models.empty() && editor.project().models.empty());
  if (starts_over) {
    editor.transport.set_loop_range({});
    editor.transport.seek(0);
    editor.transport.set_playing(true);
  }
  const bool is_only_scenery =
      !loaded.models.empty() && std::ranges::none_of(loaded.models, is_dancer, &LoadedItem<ModelEntry>::item);
  const bool has_new_camera =
      project.view_motions != editor.project().view_motions && !project.view_motions.empty();
  editor.wants_shots |= editor.viewpoint.mode() == CameraMode::kAuto &&
                        !project.camerawork.automatic.is_edited && !has_new_camera &&
                        (starts_over || !loaded.models.empty());
  // The step of undo stays open for the new shots.
  editor.wants_shots ? editor.apply() : editor.commit();
  if (!is_only_scenery) return notes;
  const ModelEntry& newest = loaded.models.back().item;
  if (loaded.new_dancers == NewDancers::kTakeForScenery || looks_like_prop_to_place(newest))
    editor.selection = {index_of_model(editor.project(), newest.id)};
  return notes;
}

Warnings take_in(const Opened& opened, Editor& editor, MakeDancer default_dancer, bool is_recovery_copy) {
  if (opened.scene) editor.open_scene(opened.scene->scene, {*opened.scene, is_recovery_copy});
  // Its work is in no file. Undoing would leave it only among the steps to redo, which nothing asks about or
  // keeps.
  if (opened.scene && is_recovery_copy) editor.forget_history();
  Warnings errors = opened.unreadable;
  Look& look = editor.edit().picture.look;
  look = opened.look.value_or(look);
  if (opened.background) look.picture.show(opened.background);
  if (opened.lut) look.lut.show(opened.lut);
  const ModelEntry* swapped = find_model(editor.edit(), opened.request.swapped);
  if (const auto& models = opened.loaded.models; swapped && !models.empty()) {
    // An archive may hold a stage beside its dancer.
    const auto alike = std::ranges::find(models, is_dancer(*swapped),
                                         [](const auto& model) { return is_dancer(model.item); });
    swap_model(editor.edit(), swapped->id, (alike == models.end() ? models.front() : *alike).item);
    editor.commit();
  } else if (!opened.loaded.empty() || !opened.loaded.effects.empty()) {
    remove_rivals(editor.edit(), opened.request.rivals);
    std::ranges::move(add_assets(opened.loaded, editor, default_dancer), std::back_inserter(errors));
  }
  for (const std::filesystem::path& path : opened.request.paths) {
    try {
      if (const auto kind = settings_kind_of(path)) open_settings(path, *kind, editor);
    } catch (const Error& error) {
      errors.emplace_back(error.what());
    }
  }
  return errors;
}

void open_settings(const std::filesystem::path& path, SettingsKind kind, Editor& editor) {
  editor.commit();
  if (!editor.selected_entry())
    throw Error(
        about_file(path, tr_format("these are {}; open their model first", tr(names_of(kind).title))));
  visit_settings(editor.edit_model(), kind, [&](auto& document, auto& settings) {
    std::error_code absent;
    const bool is_own = document.path().empty() || std::filesystem::equivalent(path, document.path(), absent);
    if (is_own) document.open(path);
    settings = is_own ? document.saved() : document.borrow(path);
  });
  editor.commit();
  editor.rebuild_scene();
}

Warnings save_settings(const ModelEntry& entry, SettingsKind kind, const Project& project) {
  const std::filesystem::path path = entry.file(kind).path();
  visit_settings(entry, kind,
                 [&](const auto& document, const auto& /*settings*/) { document.require_writable(path); });
  if (entry.file(kind).has_changed_on_disk())
    throw Error(about_file(
        path, tr("it has changed since it was read, so it was not overwritten: use Reload or Save as")));
  return save_settings_as(entry, kind, path, project);
}

Warnings save_settings_as(const ModelEntry& entry, SettingsKind kind, const std::filesystem::path& path,
                          const Project& project) {
  require_safe_output(path, output_kind_of(kind), project);
  return visit_settings(entry, kind,
                        [&](auto& document, const auto& settings) { return document.save(settings, path); });
}

void save_bone_map(const std::filesystem::path& model, const BoneMap& map, Editor& editor) {
  const std::filesystem::path path = settings_path_for(model, kBoneMapExtension);
  std::error_code unheard;  // Writing says what is wrong.
  std::filesystem::create_directories(path.parent_path(), unheard);
  // One that odori cannot read may be mended yet, or be from a newer version.
  if (time_of_writing(path)) {
    BoneMap saved = map;
    Warnings unusable;
    try {
      read_corrections(as_text(read_file(path)), saved, unusable);
    } catch (const Error& error) {
      throw Error(about_file(path, error.what()));
    }
    if (!unusable.empty()) back_up(path);
  }
  save_json(path, write_corrections(map));
  editor.reload_model(model);
}

}  // namespace odori
