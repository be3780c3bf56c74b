#include "player/scene/session.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/core.h>

#include "physics/jiggle/edits.h"
#include "player/scene/safe_output.h"

namespace odori {
namespace {

using Arrival = Moment::Arrival;

bool have_same_files(const Cast& a, const Cast& b) {
  const auto same = [](const Role& one, const Role& other) {
    return one.rig == other.rig && one.motions == other.motions &&
           one.rigging->names == other.rigging->names && one.tailoring == other.tailoring;
  };
  return std::ranges::equal(a.roles, b.roles, same) && a.waiting_motions == b.waiting_motions &&
         a.view_motions == b.view_motions;
}

// A hand pose would be added to a pose that was saved from it, and contacts belong to their dance.
void forget_work_on_old_motions(const Cast& before, Cast& cast) {
  for (Role& role : cast.roles) {
    const auto old = std::ranges::find(before.roles, role.rig, &Role::rig);
    if (old == before.roles.end() || old->motions == role.motions) continue;
    role.adjustments.pose = {};
    role.adjustments.pose_before_test.reset();
    if (std::ranges::mismatch(old->motions, role.motions).in1 != old->motions.end())
      role.tailoring.contact_edits.clear();
  }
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
  build_scene();
  viewpoint.set_mode(CameraMode::kMotion);
}

void Session::build_scene() {
  pause_.reset();
  scene_ = std::make_unique<Scene>(cast_, settings_);
  scene_->start_playback();
  if (loop_range_ && loop_range_->end > scene_->last_frame()) loop_range_.reset();
  ++scene_revision_;
  seek(frame_);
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
  build_scene();
}

std::vector<std::string> Session::open(std::span<const std::filesystem::path> paths, NewDancers new_dancers) {
  std::vector<std::string> errors;
  std::vector<Asset> assets;
  for (const std::filesystem::path& path : paths) {
    try {
      if (settings_kind_of(path)) continue;
      const Unpacked unpacked = unpack(path);
      assets.insert(assets.end(), unpacked.assets.begin(), unpacked.assets.end());
      errors.insert(errors.end(), unpacked.unreadable.begin(), unpacked.unreadable.end());
      choices.insert(choices.end(), unpacked.choices.begin(), unpacked.choices.end());
    } catch (const Error& error) {
      errors.emplace_back(error.what());
    }
  }
  if (!assets.empty()) add(assets, new_dancers);
  for (const std::filesystem::path& path : paths) {
    try {
      if (const auto kind = settings_kind_of(path)) open_settings(path, *kind);
    } catch (const Error& error) {
      errors.emplace_back(error.what());
    }
  }
  return errors;
}

void Session::add(std::span<const Asset> assets, NewDancers new_dancers) {
  Cast cast = cast_;
  add_to_cast(cast, assets, selection_.role, new_dancers);
  const bool has_motion = std::ranges::any_of(
      assets, [](const Asset& asset) { return std::holds_alternative<MotionList::value_type>(asset); });
  if (make_understudy && has_motion && lacks_dancer(cast))
    add_to_cast(cast, {{make_understudy()}}, 0, NewDancers::kJoin);
  forget_work_on_old_motions(cast_, cast);
  frame_ = 0;
  playing_ = true;
  loop_range_.reset();
  change_cast(std::move(cast));
  commit();
}

void Session::choose(const Choice& choice, const std::filesystem::path& path) {
  const Asset asset = load_asset(path);
  const auto is_rival = [&](const std::filesystem::path& other) {
    return std::ranges::count(choice.candidates, other) > 0;
  };
  Cast cast = cast_;
  std::erase_if(cast.roles,
                [&](const Role& role) { return role.rig->is_stage && is_rival(role.rig->asset->path); });
  for (Role& role : cast.roles) {
    std::erase_if(role.motions, [&](const auto& motion) { return is_rival(motion->path); });
  }
  change_cast(std::move(cast));
  add({{asset}});
}

void Session::set_sound(const Soundtrack& sound) { cast_.sound = sound; }

void Session::reload_model(const std::filesystem::path& path) {
  const Asset asset = load_asset(path);
  const auto* model = std::get_if<std::shared_ptr<const ModelAsset>>(&asset);
  if (!model) throw Error(about_file(path, "it is no longer a model"));
  commit();
  History<Cast> history = history_;
  Selection selection = selection_;
  for (const Role& earlier : cast_.roles) {
    if (earlier.rig->asset->path != path) continue;
    const Role remade = remake_role(*model, earlier);
    history.rewrite([&](Cast& cast) {
      for (Role& role : cast.roles) {
        if (role.rig == earlier.rig) role = carry_over(role, remade);
      }
    });
    if (&earlier == selected_role())
      selection = {selection.role,
                   namesake_of(selection.bone, earlier.rig->model().bones, (*model)->model.bones)};
  }
  history_ = std::move(history);
  cast_ = history_.present();
  selection_ = selection;
  build_scene();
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

template <typename Change>
void Session::change_selected_role(Change change) {
  Cast cast = cast_;
  change(cast.roles[selection_.role]);
  change_cast(std::move(cast));
}

void Session::set_placement(const Placement& placement) {
  change_selected_role([&](Role& role) { role.adjustments.placement = placement; });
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
  viewpoint.set_mode(CameraMode::kMotion);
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

void Session::open_settings(const std::filesystem::path& path, SettingsKind kind) {
  if (!selected_role())
    throw Error(about_file(path, fmt::format("these are {}; open their model first", names_of(kind).title)));
  commit();
  change_selected_role([&](Role& role) {
    visit_settings(role, kind, [&](auto& document, auto& settings) {
      std::error_code absent;
      const bool is_own =
          document.path().empty() || std::filesystem::equivalent(path, document.path(), absent);
      if (is_own) document.open(path);
      settings = is_own ? document.saved() : document.borrow(path);
    });
  });
  commit();
  build_scene();  // For its warnings.
}

void Session::save_settings(const Role& role, SettingsKind kind) const {
  const std::filesystem::path path = role.file(kind).path();
  visit_settings(role, kind,
                 [&](const auto& document, const auto& /*settings*/) { document.require_writable(path); });
  if (role.file(kind).has_changed_on_disk())
    throw Error(about_file(
        path, "it has changed since it was read, so it was not overwritten: use Reload or Save as"));
  save_settings_as(role, kind, path);
}

void Session::save_settings_as(const Role& role, SettingsKind kind, const std::filesystem::path& path) const {
  require_safe_output(path, cast_);
  visit_settings(role, kind, [&](auto& document, const auto& settings) { document.save(settings, path); });
}

const Role* Session::closed_unsaved_role() const {
  const auto role = std::ranges::find_if(closed_roles_, &Role::is_unsaved);
  return role == closed_roles_.end() ? nullptr : &*role;
}

void Session::forget_closed_role(const Role& role) {
  std::erase_if(closed_roles_, [rig = role.rig](const Role& closed) { return closed.rig == rig; });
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
  const bool is_in_range = loops && loop_range_ && frame_ <= loop_range_->end;
  const auto [start, end] = is_in_range ? *loop_range_ : LoopRange{0, scene_->last_frame()};
  frame_ += std::min(elapsed, kLongestTick) * kFramesPerSecond * static_cast<double>(speed);
  arrival_ = Arrival::kPlaying;
  if (frame_ < end) return;
  if (!loops) {
    frame_ = end;
    playing_ = false;
  } else if (loop_range_) {
    seek(loop_range_->start + (is_in_range ? std::fmod(frame_ - end, end - start) : 0));
  } else {
    scene_->loop();
    frame_ = std::fmod(frame_, end);
  }
}

void Session::advance(Seconds elapsed) {
  if (scene_->last_frame() == 0) playing_ = false;
  // A frame that was asked for is shown before the clock moves on from it.
  if (playing_ && arrival_ == Arrival::kStaying && !scrubbing_) run_clock(elapsed);
  const Arrival arrival = std::exchange(arrival_, Arrival::kStaying);
  if (scene_->show({frame_, arrival, elapsed, swings_while_paused && !scrubbing_, locks_feet_live}))
    ++pose_revision_;
}

bool Session::is_moving() const { return std::ranges::any_of(scene_->all_actors(), &Actor::is_moving); }

bool Session::is_recording() const {
  return std::ranges::any_of(scene_->all_actors(), [](const Actor& actor) {
    return actor.playback() && actor.playback()->is_recording();
  });
}

Frame Session::recorded_reach() const {
  Frame reach = scene_->last_frame();
  for (const Actor& actor : scene_->all_actors()) {
    if (const Playback* playback = actor.playback())
      reach = std::min(reach, playback->record() ? playback->record()->reach() : -1);
  }
  return reach;
}

SwingSource Session::swing_source() const {
  SwingSource source = SwingSource::kExact;
  for (const Actor& actor : scene_->all_actors()) {
    if (actor.playback()) source = std::max(source, actor.playback()->source());
  }
  return source;
}

void Session::set_loop_start() {
  const Frame last = scene_->last_frame();
  const Frame start = std::min(std::round(frame_), last - 1);
  if (start >= 0) loop_range_ = {start, loop_range_ && loop_range_->end > start ? loop_range_->end : last};
}

void Session::set_loop_end() {
  const Frame end = std::max(std::round(frame_), 1.0);
  if (end <= scene_->last_frame())
    loop_range_ = {loop_range_ && loop_range_->start < end ? loop_range_->start : 0, end};
}

void Session::set_playing(bool playing) {
  if (playing) leave_test_pose();
  if (playing && frame_ >= scene_->last_frame()) seek(0);
  if (!playing && playing_) seek(std::round(frame_));
  playing_ = playing;
}

void Session::seek(Frame frame) {
  frame_ = std::clamp(frame, 0.0, scene_->last_frame());
  scrubbing_ = false;
  arrival_ = Arrival::kJumping;
}

void Session::scrub(Frame frame) {
  if (scrubbing_ && frame == frame_) return;
  seek(frame);
  scrubbing_ = true;
  arrival_ = Arrival::kScrubbing;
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
  const Box bounds = posed_bounds(actor->performance().rig->bone_boxes, actor->pose());
  if (!bounds.empty()) viewpoint.show(bounds);
}

}  // namespace odori
