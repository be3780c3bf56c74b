// The part of Session that opens and saves.
#include <algorithm>

#include <fmt/format.h>

#include "player/editor/session.h"
#include "player/project/line_up.h"
#include "player/project/saving/safe_output.h"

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
void review_hand_work(const ModelEntry& before, ModelEntry& entry, Warnings& notes) {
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
      notes.push_back(
          about_file(entry.prepared->asset->path.filename(),
                     "what you have posed by hand is added to the new dance; the IK tab can reset it"));
  }
}

Project without_rivals(Project project, std::span<const std::filesystem::path> rivals) {
  const auto is_rival = [&](const auto& asset) { return std::ranges::count(rivals, asset->path) > 0; };
  std::erase_if(project.models, [&](const ModelEntry& entry) {
    return entry.prepared->is_scenery && is_rival(entry.prepared->asset);
  });
  for (ModelEntry& entry : project.models) std::erase_if(entry.motions, is_rival);
  return project;
}

}  // namespace

Warnings Session::open(std::span<const std::filesystem::path> paths, NewDancers new_dancers) {
  Progress unseen;
  return take(read_files({{paths.begin(), paths.end()}, new_dancers}, unseen));
}

Warnings Session::take(const Opened& opened) {
  if (opened.scene) replace_scene(opened.scene->scene);
  Warnings errors = opened.unreadable;
  if (!opened.loaded.empty())
    std::ranges::move(add_to(without_rivals(project_, opened.request.rivals), opened.loaded),
                      std::back_inserter(errors));
  for (const std::filesystem::path& path : opened.request.paths) {
    try {
      if (const auto kind = settings_kind_of(path)) open_settings(path, *kind);
    } catch (const Error& error) {
      errors.emplace_back(error.what());
    }
  }
  return errors;
}

Warnings Session::add_to(Project project, const LoadedAssets& loaded) {
  const ModelEntry* selected = selected_entry();
  Warnings notes =
      add_to_project(project, loaded,
                     selected ? std::ranges::find(project.models, selected->prepared, &ModelEntry::prepared) -
                                    project.models.begin()
                              : 0);
  if (make_default_dancer && !loaded.motions.empty() && lacks_dancer(project))
    add_to_project(project, {{make_default_dancer()}}, 0, NewDancers::kJoin);
  for (ModelEntry& entry : project.models) {
    const auto old = std::ranges::find(project_.models, entry.prepared, &ModelEntry::prepared);
    if (old != project_.models.end()) review_hand_work(*old, entry, notes);
  }
  line_up(project);
  const bool is_only_scenery = loaded.motions.empty() && loaded.sounds.empty() &&
                               std::ranges::none_of(loaded.models, is_dancer, &LoadedItem<ModelEntry>::item);
  if (!is_only_scenery) {
    seek(0);
    playing_ = true;
    viewpoint.end_detour();
    loop_range_.reset();
  }
  change_project(std::move(project));
  if (loaded.new_dancers == NewDancers::kTakeForScenery && !loaded.models.empty())
    selection_ = {project_.models.size() - 1};
  commit();
  return notes;
}

void Session::reload_model(const std::filesystem::path& path, Project* saved) {
  const Asset asset = load_asset(path);
  const auto* model = std::get_if<std::shared_ptr<const ModelAsset>>(&asset);
  if (!model) throw Error(about_file(path, "it is no longer a model"));
  commit();
  History<Project> history = history_;
  Selection selection = selection_;
  for (const ModelEntry& earlier : project_.models) {
    if (earlier.prepared->asset->path != path) continue;
    const ModelEntry remade = remake_entry(*model, earlier);
    const auto carry_on = [&](Project& project) {
      for (ModelEntry& entry : project.models) {
        if (entry.prepared == earlier.prepared) entry = carry_over(entry, remade);
      }
    };
    history.rewrite(carry_on);
    if (saved) carry_on(*saved);
    if (&earlier == selected_entry())
      selection = {selection.entry,
                   namesake_of(selection.bone, earlier.prepared->model().bones, (*model)->model.bones)};
  }
  history_ = std::move(history);
  project_ = history_.present();
  selection_ = selection;
  build_scene();
}

void Session::open_settings(const std::filesystem::path& path, SettingsKind kind) {
  if (!selected_entry())
    throw Error(about_file(path, fmt::format("these are {}; open their model first", names_of(kind).title)));
  commit();
  Project project = project_;
  visit_settings(project.models[selection_.entry], kind, [&](auto& document, auto& settings) {
    std::error_code absent;
    const bool is_own = document.path().empty() || std::filesystem::equivalent(path, document.path(), absent);
    if (is_own) document.open(path);
    settings = is_own ? document.saved() : document.borrow(path);
  });
  change_project(std::move(project));
  commit();
  build_scene();  // For its warnings.
}

Warnings Session::save_settings(const ModelEntry& entry, SettingsKind kind) const {
  const std::filesystem::path path = entry.file(kind).path();
  visit_settings(entry, kind,
                 [&](const auto& document, const auto& /*settings*/) { document.require_writable(path); });
  if (entry.file(kind).has_changed_on_disk())
    throw Error(about_file(
        path, "it has changed since it was read, so it was not overwritten: use Reload or Save as"));
  return save_settings_as(entry, kind, path);
}

Warnings Session::save_settings_as(const ModelEntry& entry, SettingsKind kind,
                                   const std::filesystem::path& path) const {
  require_safe_output(path, output_kind_of(kind), project_);
  return visit_settings(entry, kind,
                        [&](auto& document, const auto& settings) { return document.save(settings, path); });
}

const ModelEntry* Session::closed_unsaved_entry() const {
  const auto entry = std::ranges::find_if(closed_entries_, &ModelEntry::is_unsaved);
  return entry == closed_entries_.end() ? nullptr : &*entry;
}

void Session::forget_closed_entry(const ModelEntry& entry) {
  std::erase_if(closed_entries_, [prepared = entry.prepared](const ModelEntry& closed) {
    return closed.prepared == prepared;
  });
}

}  // namespace odori
