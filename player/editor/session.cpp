#include "player/editor/session.h"

#include <algorithm>
#include <utility>

#include "physics/settings/edits.h"
#include "player/project/line_up.h"

namespace odori {
namespace {

bool have_same_files(const Cast& a, const Cast& b) {
  const auto same = [](const Role& one, const Role& other) {
    return one.rig == other.rig && one.motions == other.motions &&
           one.rigging->names == other.rigging->names && one.tailoring == other.tailoring &&
           one.physics == other.physics;
  };
  return std::ranges::equal(a.roles, b.roles, same) && a.waiting_motions == b.waiting_motions &&
         a.view_motions == b.view_motions;
}

bool has_other_motions(const Cast& before, const Cast& cast) {
  return std::ranges::any_of(cast.roles, [&](const Role& role) {
    const auto old = std::ranges::find(before.roles, role.rig, &Role::rig);
    return old != before.roles.end() && old->motions != role.motions;
  });
}

size_t last_dancer(const Cast& cast) {
  size_t found = 0;
  for (size_t role = 0; role < cast.roles.size(); ++role) {
    if (!cast.roles[role].rig->is_scenery) found = role;
  }
  return found;
}

// A new dancer is selected. Otherwise the selection stays with its model, for as long as that is there.
Selection follow_selection(Selection selection, const Cast& before, const Cast& cast) {
  const auto place_of = [](const Role& role, const Cast& in) {
    return static_cast<size_t>(std::ranges::find(in.roles, role.rig, &Role::rig) - in.roles.begin());
  };
  const size_t newest = last_dancer(cast);
  if (before.roles.empty() || cast.roles.empty()) return {newest};
  if (!cast.roles[newest].rig->is_scenery && place_of(cast.roles[newest], before) == before.roles.size())
    return {newest};
  selection.role = place_of(before.roles[selection.role], cast);
  return selection.role < cast.roles.size() ? selection : Selection{newest};
}

}  // namespace

Session::Session(SavedScene scene) : history_({}) { replace_scene(std::move(scene)); }

void Session::replace_scene(SavedScene scene) {
  std::ranges::copy_if(cast_.roles, std::back_inserter(closed_roles_), &Role::is_unsaved);
  cast_ = std::move(scene.cast);
  history_ = History(cast_);
  settings_ = scene.settings;
  leftovers_ = std::move(scene.leftovers);
  picture = scene.picture;
  viewpoint = Viewpoint(scene.camera);
  loop_range_ = scene.loop;
  frame_ = scene.frame;
  selection_ = {last_dancer(cast_)};
  build_scene();
}

std::unique_ptr<Scene> Session::build_scene() {
  pause_.reset();
  std::unique_ptr<Scene> before = std::exchange(scene_, std::make_unique<Scene>(cast_, settings_));
  scene_->start_playback();
  if (loop_range_ && loop_range_->end > scene_->last_frame()) loop_range_.reset();
  ++scene_revision_;
  seek(frame_);
  return before;
}

void Session::adjust_scene() {
  Cast shown = cast_;
  if (pause_) shown.roles[selection_.role].adjustments.pause = pause_;
  scene_->adjust(shown);
}

void Session::pause_solve(std::optional<IkPause> pause) {
  if (std::exchange(pause_, pause) != pause) adjust_scene();
}

void Session::set_settings(const SceneSettings& settings) {
  if (std::exchange(settings_, settings) != settings) build_scene();
}

void Session::change_cast(Cast cast) {
  const Cast before = std::exchange(cast_, std::move(cast));
  const bool needs_new_scene = !have_same_files(before, cast_);
  if (needs_new_scene) selection_ = follow_selection(selection_, before, cast_);
  if (const Role* role = selected_role()) {
    if (!is_index_into(role->jiggle->colliders, selection_.collider)) selection_.collider = kNone;
    if (!is_index_into(role->jiggle->links, selection_.link)) selection_.link = kNone;
  }
  if (!needs_new_scene) {
    adjust_scene();
    return;
  }
  std::ranges::copy_if(before.roles, std::back_inserter(closed_roles_), &Role::is_unsaved);
  for (const Role& role : cast_.roles) forget_closed_role(role);
  if (before.view_motions != cast_.view_motions && !cast_.view_motions.empty())
    viewpoint.set_mode(CameraMode::kMotion);
  std::unique_ptr<Scene> earlier = build_scene();
  if (playing_ && earlier->has_been_shown() && has_other_motions(before, cast_))
    crossfade_.emplace(std::move(earlier), speed);
}

void Session::set_light(const std::optional<Light>& light) {
  if (std::exchange(cast_.light, light) != light) adjust_scene();
}

void Session::line_up_dancers() {
  Cast cast = cast_;
  for (Role& role : cast.roles) role.is_placed_by_hand = false;
  line_up(cast);
  change_cast(std::move(cast));
  commit();
}

void Session::set_sound(const Soundtrack& sound) { cast_.sound = sound; }

void Session::remove_role(size_t role) {
  Cast cast = cast_;
  remove_from_cast(cast, role);
  line_up(cast);
  change_cast(std::move(cast));
  commit();
}

void Session::remove_motion(std::optional<size_t> role, const MotionAsset& motion) {
  Cast cast = cast_;
  const auto is_it = [&](const auto& other) { return other.get() == &motion; };
  std::erase_if(role ? cast.roles[*role].motions : cast.waiting_motions, is_it);
  if (!role) std::erase_if(cast.view_motions, is_it);
  line_up(cast);
  change_cast(std::move(cast));
  commit();
}

template <typename Change>
void Session::change_selected_role(Change change) {
  Cast cast = cast_;
  change(cast.roles[selection_.role]);
  change_cast(std::move(cast));
}

void Session::set_placement(const Placement& placement) {
  Cast cast = cast_;
  Role& moved = cast.roles[selection_.role];
  // The user has placed it among the others as they stand, so they must not move either.
  if (is_dancer(moved) && moved.adjustments.placement.position != placement.position) {
    for (Role& role : cast.roles) role.is_placed_by_hand = true;
  }
  moved.adjustments.placement = placement;
  change_cast(std::move(cast));
}

void Session::set_attachment(const std::optional<Attachment>& attachment) {
  change_selected_role([&](Role& role) {
    Adjustments& adjustments = role.adjustments;
    if (adjustments.attachment.has_value() != attachment.has_value())
      adjustments.placement = {.scale = adjustments.placement.scale};
    adjustments.attachment = attachment;
    role.absent_attachment.reset();
  });
}

void Session::set_physics(std::optional<Physics> physics) {
  change_selected_role([&](Role& role) { role.physics = physics; });
}

void Session::set_morph(MorphIndex morph, std::optional<float> weight) {
  change_selected_role([&](Role& role) {
    role.adjustments.morphs.erase(morph);
    if (weight) role.adjustments.morphs[morph] = *weight;
  });
}

void Session::set_jiggle(Jiggle jiggle) {
  round_values(jiggle);
  change_selected_role([&](Role& role) {
    std::erase_if(role.adjustments.trails, [&](BoneIndex bone) {
      return find_swing_bone(*role.jiggle, bone) && !find_swing_bone(jiggle, bone);
    });
    if (jiggle != *role.jiggle) role.jiggle = std::make_shared<Jiggle>(std::move(jiggle));
  });
}

void Session::set_rigging(Rigging rigging) {
  change_selected_role([&](Role& role) {
    std::erase_if(role.adjustments.pose.pins,
                  [&](const auto& pin) { return added_chain_to(rigging, pin.first) == kNone; });
    if (rigging != *role.rigging) role.rigging = std::make_shared<Rigging>(std::move(rigging));
  });
}

void Session::set_tailoring(const Tailoring& tailoring) {
  change_selected_role([&](Role& role) { role.tailoring = tailoring; });
}

void Session::enter_test_pose(const HandPose& pose) {
  set_playing(false);
  change_selected_role([&](Role& role) {
    Adjustments& adjustments = role.adjustments;
    if (!adjustments.pose_before_test) adjustments.pose_before_test = adjustments.pose;
    adjustments.pose = pose;
  });
}

void Session::leave_test_pose() {
  if (!is_in_test_pose()) return;
  change_selected_role([](Role& role) {
    role.adjustments.pose = std::exchange(role.adjustments.pose_before_test, {}).value_or(HandPose{});
  });
  viewpoint.end_detour();
}

// Planning the feet takes too long to follow a slider.
void Session::commit() {
  const bool is_plan_stale = std::ranges::any_of(scene_->actors(), [](const Actor& actor) {
    return actor.performance().feet && actor.performance().feet_rigging != actor.performance().rigging;
  });
  history_.record(cast_);
  if (is_plan_stale) build_scene();
}

void Session::set_pose(const HandPose& pose) {
  change_selected_role([&](Role& role) { role.adjustments.pose = pose; });
}

void Session::set_trails(std::span<const BoneIndex> bones, bool shown) {
  change_selected_role([&](Role& role) {
    for (const BoneIndex bone : bones) role.adjustments.trails.erase(bone);
    if (shown) role.adjustments.trails.insert(bones.begin(), bones.end());
  });
}

void Session::remember_jiggle() {
  change_selected_role([](Role& role) { role.earlier_jiggle = role.jiggle; });
}

void Session::undo() {
  commit();
  history_.undo();
  change_cast(history_.present());
}

void Session::redo() {
  commit();
  history_.redo();
  change_cast(history_.present());
}

void Session::select_next_role() {
  if (!cast_.roles.empty()) selection_ = {(selection_.role + 1) % cast_.roles.size()};
}

const Actor* Session::selected_actor() const {
  return cast_.roles.empty() ? nullptr : &scene_->actors()[selection_.role];
}

void Session::frame_selected_actor() {
  const Actor* actor = selected_actor();
  if (!actor) return;
  const Box bounds = posed_bounds(actor->performance().rig->bone_boxes, actor->pose());
  if (!bounds.empty()) viewpoint.show(bounds);
}

}  // namespace odori
