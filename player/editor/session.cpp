#include "player/editor/session.h"

#include <algorithm>
#include <utility>

#include "physics/settings/edits.h"
#include "player/project/line_up.h"

namespace odori {
namespace {

bool have_same_files(const Project& a, const Project& b) {
  const auto same = [](const ModelEntry& one, const ModelEntry& other) {
    return one.prepared == other.prepared && one.motions == other.motions &&
           one.ik_settings->names == other.ik_settings->names && one.retarget == other.retarget &&
           one.physics == other.physics && one.links == other.links;
  };
  return std::ranges::equal(a.models, b.models, same) && a.waiting_motions == b.waiting_motions &&
         a.view_motions == b.view_motions;
}

bool has_other_motions(const Project& before, const Project& project) {
  return std::ranges::any_of(project.models, [&](const ModelEntry& entry) {
    const auto old = std::ranges::find(before.models, entry.prepared, &ModelEntry::prepared);
    return old != before.models.end() && old->motions != entry.motions;
  });
}

size_t last_dancer(const Project& project) {
  size_t found = 0;
  for (size_t entry = 0; entry < project.models.size(); ++entry) {
    if (!project.models[entry].prepared->is_scenery) found = entry;
  }
  return found;
}

// A new dancer is selected. Otherwise the selection stays with its model, for as long as that is there.
Selection follow_selection(Selection selection, const Project& before, const Project& project) {
  const auto place_of = [](const ModelEntry& entry, const Project& in) {
    return static_cast<size_t>(std::ranges::find(in.models, entry.prepared, &ModelEntry::prepared) -
                               in.models.begin());
  };
  const size_t newest = last_dancer(project);
  if (before.models.empty() || project.models.empty()) return {newest};
  if (!project.models[newest].prepared->is_scenery &&
      place_of(project.models[newest], before) == before.models.size())
    return {newest};
  selection.entry = place_of(before.models[selection.entry], project);
  return selection.entry < project.models.size() ? selection : Selection{newest};
}

}  // namespace

Session::Session(SavedScene scene) : history_({}) { replace_scene(std::move(scene)); }

void Session::replace_scene(SavedScene scene) {
  std::ranges::copy_if(project_.models, std::back_inserter(closed_entries_), &ModelEntry::is_unsaved);
  project_ = std::move(scene.project);
  history_ = History(project_);
  settings_ = scene.settings;
  leftovers_ = std::move(scene.leftovers);
  picture = scene.picture;
  viewpoint = Viewpoint(scene.camera);
  loop_range_ = scene.loop;
  frame_ = scene.frame;
  selection_ = {last_dancer(project_)};
  build_scene();
}

std::unique_ptr<Scene> Session::build_scene() {
  pause_.reset();
  std::unique_ptr<Scene> before = std::exchange(scene_, std::make_unique<Scene>(project_, settings_));
  scene_->start_swing_player();
  if (loop_range_ && loop_range_->end > scene_->last_frame()) loop_range_.reset();
  ++scene_revision_;
  seek(frame_);
  return before;
}

void Session::adjust_scene() {
  Project shown = project_;
  if (pause_) shown.models[selection_.entry].adjustments.pause = pause_;
  scene_->adjust(shown);
}

void Session::pause_solve(std::optional<IkPause> pause) {
  if (std::exchange(pause_, pause) != pause) adjust_scene();
}

void Session::set_settings(const SceneSettings& settings) {
  if (std::exchange(settings_, settings) != settings) build_scene();
}

void Session::change_project(Project project) {
  const Project before = std::exchange(project_, std::move(project));
  const bool needs_new_scene = !have_same_files(before, project_);
  if (needs_new_scene) selection_ = follow_selection(selection_, before, project_);
  if (const ModelEntry* entry = selected_entry()) {
    if (!is_index_into(entry->swing_settings->colliders, selection_.collider)) selection_.collider = kNone;
    if (!is_index_into(entry->swing_settings->links, selection_.link)) selection_.link = kNone;
  }
  if (!needs_new_scene) {
    adjust_scene();
    return;
  }
  std::ranges::copy_if(before.models, std::back_inserter(closed_entries_), &ModelEntry::is_unsaved);
  for (const ModelEntry& entry : project_.models) forget_closed_entry(entry);
  if (before.view_motions != project_.view_motions && !project_.view_motions.empty())
    viewpoint.set_mode(CameraMode::kMotion);
  std::unique_ptr<Scene> earlier = build_scene();
  if (playing_ && earlier->has_been_shown() && has_other_motions(before, project_))
    crossfade_.emplace(std::move(earlier), speed);
}

void Session::set_light(const std::optional<Light>& light) {
  if (std::exchange(project_.light, light) != light) adjust_scene();
}

void Session::line_up_dancers() {
  Project project = project_;
  for (ModelEntry& entry : project.models) entry.is_placed_by_hand = false;
  line_up(project);
  change_project(std::move(project));
  commit();
}

void Session::set_sound(const Soundtrack& sound) { project_.sound = sound; }

void Session::remove_entry(size_t entry) {
  Project project = project_;
  remove_from_project(project, entry);
  line_up(project);
  change_project(std::move(project));
  commit();
}

void Session::remove_motion(std::optional<size_t> entry, const MotionSource& motion) {
  Project project = project_;
  const auto is_it = [&](const auto& other) { return other == motion; };
  std::erase_if(entry ? project.models[*entry].motions : project.waiting_motions, is_it);
  if (!entry) std::erase_if(project.view_motions, is_it);
  line_up(project);
  change_project(std::move(project));
  commit();
}

template <typename Change>
void Session::change_selected_entry(Change change) {
  Project project = project_;
  change(project.models[selection_.entry]);
  change_project(std::move(project));
}

void Session::set_placement(const Placement& placement) {
  Project project = project_;
  ModelEntry& moved = project.models[selection_.entry];
  // The user has placed it among the others as they stand, so they must not move either.
  if (is_dancer(moved) && moved.adjustments.placement.position != placement.position) {
    for (ModelEntry& entry : project.models) entry.is_placed_by_hand = true;
  }
  moved.adjustments.placement = placement;
  change_project(std::move(project));
}

void Session::set_links(const std::vector<ParentLink>& links) {
  change_selected_entry([&](ModelEntry& entry) {
    if (entry.links.empty() != links.empty())
      entry.adjustments.placement = {.scale = entry.adjustments.placement.scale};
    entry.links = links;
  });
}

void Session::set_physics(std::optional<Physics> physics) {
  change_selected_entry([&](ModelEntry& entry) { entry.physics = physics; });
}

void Session::set_morph(MorphIndex morph, std::optional<float> weight) {
  change_selected_entry([&](ModelEntry& entry) {
    entry.adjustments.morphs.erase(morph);
    if (weight) entry.adjustments.morphs[morph] = *weight;
  });
}

void Session::set_swing_settings(SwingSettings swing_settings) {
  round_values(swing_settings);
  change_selected_entry([&](ModelEntry& entry) {
    std::erase_if(entry.adjustments.trails, [&](BoneIndex bone) {
      return find_swing_bone(*entry.swing_settings, bone) && !find_swing_bone(swing_settings, bone);
    });
    if (swing_settings != *entry.swing_settings)
      entry.swing_settings = std::make_shared<SwingSettings>(std::move(swing_settings));
  });
}

void Session::set_ik_settings(IkSettings ik_settings) {
  change_selected_entry([&](ModelEntry& entry) {
    std::erase_if(entry.adjustments.pose.pins,
                  [&](const auto& pin) { return added_chain_to(ik_settings, pin.first) == kNone; });
    if (ik_settings != *entry.ik_settings)
      entry.ik_settings = std::make_shared<IkSettings>(std::move(ik_settings));
  });
}

void Session::set_retarget(const RetargetSettings& retarget) {
  change_selected_entry([&](ModelEntry& entry) { entry.retarget = retarget; });
}

void Session::enter_test_pose(const ManualPose& pose) {
  set_playing(false);
  change_selected_entry([&](ModelEntry& entry) {
    Adjustments& adjustments = entry.adjustments;
    if (!adjustments.pose_before_test) adjustments.pose_before_test = adjustments.pose;
    adjustments.pose = pose;
  });
}

void Session::leave_test_pose() {
  if (!is_in_test_pose()) return;
  change_selected_entry([](ModelEntry& entry) {
    entry.adjustments.pose = std::exchange(entry.adjustments.pose_before_test, {}).value_or(ManualPose{});
  });
  viewpoint.end_detour();
}

// Planning the feet takes too long to follow a slider.
void Session::commit() {
  const bool is_plan_stale = std::ranges::any_of(scene_->actors(), [](const Actor& actor) {
    return actor.bound_model().feet &&
           actor.bound_model().feet_ik_settings != actor.bound_model().ik_settings;
  });
  history_.cache(project_);
  if (is_plan_stale) build_scene();
}

void Session::set_pose(const ManualPose& pose) {
  change_selected_entry([&](ModelEntry& entry) { entry.adjustments.pose = pose; });
}

void Session::set_trails(std::span<const BoneIndex> bones, bool shown) {
  change_selected_entry([&](ModelEntry& entry) {
    for (const BoneIndex bone : bones) entry.adjustments.trails.erase(bone);
    if (shown) entry.adjustments.trails.insert(bones.begin(), bones.end());
  });
}

void Session::remember_swing_settings() {
  change_selected_entry([](ModelEntry& entry) { entry.earlier_swing_settings = entry.swing_settings; });
}

void Session::undo() {
  commit();
  history_.undo();
  change_project(history_.present());
}

void Session::redo() {
  commit();
  history_.redo();
  change_project(history_.present());
}

void Session::select_next_entry() {
  if (!project_.models.empty()) selection_ = {(selection_.entry + 1) % project_.models.size()};
}

const Actor* Session::selected_actor() const {
  return project_.models.empty() ? nullptr : &scene_->actors()[selection_.entry];
}

void Session::frame_selected_actor() {
  const Actor* actor = selected_actor();
  if (!actor) return;
  const Box bounds = posed_bounds(actor->bound_model().prepared->bone_boxes, actor->pose());
  if (!bounds.empty()) viewpoint.show(bounds);
}

}  // namespace odori
