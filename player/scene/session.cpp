#include "player/scene/session.h"

#include <algorithm>
#include <cmath>

namespace odori {
namespace {

bool differ_only_in_morphs(Cast a, Cast b) {
  for (Cast* cast : {&a, &b}) {
    for (Role& role : cast->roles) role.morph_overrides.clear();
  }
  return a == b;
}

size_t last_dancer(const Cast& cast) {
  size_t found = 0;
  for (size_t role = 0; role < cast.roles.size(); ++role) {
    if (!cast.roles[role].rig->is_stage) found = role;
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
  if (!cast.roles[newest].rig->is_stage && place_of(cast.roles[newest], before) == before.roles.size())
    return {newest};
  selection.role = place_of(before.roles[selection.role], cast);
  return selection.role < cast.roles.size() ? selection : Selection{newest};
}

}  // namespace

Session::Session(Cast cast, const SceneSettings& settings)
    : cast_(std::move(cast)), history_(cast_), settings_(settings), selection_{last_dancer(cast_)} {
  constexpr Seconds kSwingMemory = 240;  // Most dances whole, at 40 MB for a hundred simulated bones.
  settings_.swing_memory = kSwingMemory;
  build_scene();
  viewpoint.set_mode(CameraMode::kMotion);
}

void Session::build_scene() {
  scene_ = std::make_unique<Scene>(cast_, settings_);
  ++scene_revision_;
  seek(frame_);
}

void Session::set_settings(const SceneSettings& settings) {
  if (std::exchange(settings_, settings) != settings) build_scene();
}

void Session::change_cast(Cast cast) {
  const Cast before = std::exchange(cast_, std::move(cast));
  if (differ_only_in_morphs(before, cast_)) {
    for (size_t role = 0; role < cast_.roles.size(); ++role) {
      scene_->actors()[role].set_morph_overrides(cast_.roles[role].morph_overrides);
    }
    posed_ = false;
    return;
  }
  selection_ = follow_selection(selection_, before, cast_);
  if (before.view_motions != cast_.view_motions && !cast_.view_motions.empty())
    viewpoint.set_mode(CameraMode::kMotion);
  build_scene();
}

std::vector<std::string> Session::open(std::span<const std::filesystem::path> paths, NewDancers new_dancers) {
  std::vector<std::string> errors;
  std::vector<Asset> assets;
  for (const std::filesystem::path& path : paths) {
    try {
      assets.push_back(load_asset(path));
    } catch (const Error& error) {
      errors.emplace_back(error.what());
    }
  }
  if (!assets.empty()) add(assets, new_dancers);
  return errors;
}

void Session::add(std::span<const Asset> assets, NewDancers new_dancers) {
  Cast cast = cast_;
  add_to_cast(cast, assets, selection_.role, new_dancers);
  const bool has_motion = std::ranges::any_of(
      assets, [](const Asset& asset) { return std::holds_alternative<MotionList::value_type>(asset); });
  if (make_understudy && has_motion && lacks_dancer(cast))
    add_to_cast(cast, {{make_understudy()}}, 0, NewDancers::kJoin);
  frame_ = 0;
  playing_ = true;
  change_cast(std::move(cast));
  commit();
}

void Session::remove_role(size_t role) {
  Cast cast = cast_;
  remove_from_cast(cast, role);
  change_cast(std::move(cast));
  commit();
}

void Session::remove_motion(std::optional<size_t> role, const MotionAsset& motion) {
  Cast cast = cast_;
  const auto is_it = [&](const auto& other) { return other.get() == &motion; };
  std::erase_if(role ? cast.roles[*role].motions : cast.waiting_motions, is_it);
  if (!role) std::erase_if(cast.view_motions, is_it);
  change_cast(std::move(cast));
  commit();
}

void Session::place_selected_role(const glm::vec3& position) {
  Cast cast = cast_;
  cast.roles[selection_.role].position = position;
  change_cast(std::move(cast));
  commit();
}

void Session::set_morph(MorphIndex morph, std::optional<float> weight) {
  Cast cast = cast_;
  MorphOverrides& overrides = cast.roles[selection_.role].morph_overrides;
  if (weight) {
    overrides[morph] = *weight;
  } else {
    overrides.erase(morph);
  }
  change_cast(std::move(cast));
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

void Session::run_clock(Seconds elapsed) {
  // After a stall, such as loading, the dance carries on from about where it was.
  constexpr Seconds kLongestTick = 0.5;
  const Frame end = scene_->last_frame();
  frame_ += std::min(elapsed, kLongestTick) * kFramesPerSecond * static_cast<double>(speed);
  posed_ = false;
  if (frame_ < end) return;
  if (!loops) {
    frame_ = end;
    playing_ = false;
    return;
  }
  for (Actor& actor : scene_->actors()) actor.loop(end);
  frame_ = std::fmod(frame_, end);
}

void Session::advance(Seconds elapsed) {
  if (scene_->last_frame() == 0) playing_ = false;
  // A frame that was asked for is shown before the clock moves on from it.
  if (playing_ && posed_ && !scrubbing_) run_clock(elapsed);
  if (posed_) return;
  scene_->pose_at(frame_, scrubbing_ ? Seek::kHold : Seek::kSettle);
  posed_ = true;
  ++pose_revision_;
}

void Session::set_playing(bool playing) {
  if (playing && frame_ >= scene_->last_frame()) seek(0);
  if (!playing) seek(std::round(frame_));
  playing_ = playing;
}

void Session::seek(Frame frame) {
  frame_ = std::clamp(frame, 0.0, scene_->last_frame());
  scrubbing_ = false;
  posed_ = false;
}

void Session::scrub(Frame frame) {
  seek(frame);
  scrubbing_ = true;
}

void Session::end_scrub() {
  if (scrubbing_) seek(frame_);
}

void Session::step(Towards direction) {
  set_playing(false);
  seek(frame_ + (direction == Towards::kEnd ? 1 : -1));
}

void Session::step_to_key(Towards direction) {
  set_playing(false);
  const Actor* actor = selected_actor();
  if (!actor) return;
  if (const auto key = nearest_key(actor->performance().clip, selection_.bone, frame_, direction)) seek(*key);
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
  const Box bounds = posed_bounds(actor->performance().rig->bone_boxes, actor->pose().model_from_bone);
  if (!bounds.empty()) viewpoint.show(bounds);
}

}  // namespace odori
