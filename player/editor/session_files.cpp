// The part of Session that opens and saves.
#include <algorithm>

#include <fmt/format.h>

#include "player/editor/session.h"
#include "player/project/line_up.h"
#include "player/project/saving/safe_output.h"

namespace odori {
namespace {

// A pose takes the place of the hand pose of the bones that it moves, as it may have been saved from that.
void replace_hand_pose(const Motion& pose, Role& role) {
  HandPose& hand = role.adjustments.pose;
  Warnings unheard;
  for (size_t track = 0; const BoneIndex bone : bind_motion(role, pose, unheard).bones) {
    if (moves(pose.bones[track++])) hand.bones.erase(bone);
  }
  if (is_dance(pose)) hand.pins.clear();
}

// Contacts belong to their dance. A hand pose is the user's own, and stays.
void review_hand_work(const Role& before, Role& role, Warnings& notes) {
  const auto is_gone = [&](const MotionPointer& motion) {
    return is_dance(motion) && std::ranges::count(role.motions, motion) == 0;
  };
  if (std::ranges::any_of(before.motions, is_gone)) role.tailoring.contact_edits.clear();
  Adjustments& adjustments = role.adjustments;
  for (const MotionPointer& motion : role.motions) {
    if (std::ranges::count(before.motions, motion) > 0) continue;
    adjustments.pose = std::exchange(adjustments.pose_before_test, {}).value_or(adjustments.pose);
    if (last_frame(motion->motion) == 0) replace_hand_pose(motion->motion, role);
    if (!is_dance(motion)) continue;
    adjustments.pose.ignores_motion = false;
    if (adjustments.pose != HandPose{})
      notes.push_back(
          about_file(role.rig->asset->path.filename(),
                     "what you have posed by hand is added to the new dance; the IK tab can reset it"));
  }
}

Cast without_rivals(Cast cast, std::span<const std::filesystem::path> rivals) {
  const auto is_rival = [&](const auto& asset) { return std::ranges::count(rivals, asset->path) > 0; };
  std::erase_if(cast.roles,
                [&](const Role& role) { return role.rig->is_scenery && is_rival(role.rig->asset); });
  for (Role& role : cast.roles) std::erase_if(role.motions, is_rival);
  return cast;
}

}  // namespace

Warnings Session::open(std::span<const std::filesystem::path> paths, NewDancers new_dancers) {
  Progress unseen;
  return take(read_files({{paths.begin(), paths.end()}, new_dancers}, unseen));
}

Warnings Session::take(const Opened& opened) {
  if (opened.scene) replace_scene(opened.scene->scene);
  Warnings errors = opened.unreadable;
  if (!opened.arrivals.empty())
    std::ranges::move(add_to(without_rivals(cast_, opened.request.rivals), opened.arrivals),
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

Warnings Session::add_to(Cast cast, const Arrivals& arrivals) {
  const Role* selected = selected_role();
  Warnings notes = add_to_cast(
      cast, arrivals,
      selected ? std::ranges::find(cast.roles, selected->rig, &Role::rig) - cast.roles.begin() : 0);
  if (make_understudy && !arrivals.motions.empty() && lacks_dancer(cast))
    add_to_cast(cast, {{make_understudy()}}, 0, NewDancers::kJoin);
  for (Role& role : cast.roles) {
    const auto old = std::ranges::find(cast_.roles, role.rig, &Role::rig);
    if (old != cast_.roles.end()) review_hand_work(*old, role, notes);
  }
  line_up(cast);
  const bool is_only_scenery = arrivals.motions.empty() && arrivals.sounds.empty() &&
                               std::ranges::none_of(arrivals.roles, is_dancer, &Arriving<Role>::item);
  if (!is_only_scenery) {
    seek(0);
    playing_ = true;
    viewpoint.end_detour();
    loop_range_.reset();
  }
  change_cast(std::move(cast));
  if (arrivals.new_dancers == NewDancers::kTakeForScenery && !arrivals.roles.empty())
    selection_ = {cast_.roles.size() - 1};
  commit();
  return notes;
}

void Session::reload_model(const std::filesystem::path& path, Cast* saved) {
  const Asset asset = load_asset(path);
  const auto* model = std::get_if<std::shared_ptr<const ModelAsset>>(&asset);
  if (!model) throw Error(about_file(path, "it is no longer a model"));
  commit();
  History<Cast> history = history_;
  Selection selection = selection_;
  for (const Role& earlier : cast_.roles) {
    if (earlier.rig->asset->path != path) continue;
    const Role remade = remake_role(*model, earlier);
    const auto carry_on = [&](Cast& cast) {
      for (Role& role : cast.roles) {
        if (role.rig == earlier.rig) role = carry_over(role, remade);
      }
      hand_over_props(cast, earlier.rig, remade.rig);
    };
    history.rewrite(carry_on);
    if (saved) carry_on(*saved);
    if (&earlier == selected_role())
      selection = {selection.role,
                   namesake_of(selection.bone, earlier.rig->model().bones, (*model)->model.bones)};
  }
  history_ = std::move(history);
  cast_ = history_.present();
  selection_ = selection;
  build_scene();
}

void Session::open_settings(const std::filesystem::path& path, SettingsKind kind) {
  if (!selected_role())
    throw Error(about_file(path, fmt::format("these are {}; open their model first", names_of(kind).title)));
  commit();
  Cast cast = cast_;
  visit_settings(cast.roles[selection_.role], kind, [&](auto& document, auto& settings) {
    std::error_code absent;
    const bool is_own = document.path().empty() || std::filesystem::equivalent(path, document.path(), absent);
    if (is_own) document.open(path);
    settings = is_own ? document.saved() : document.borrow(path);
  });
  change_cast(std::move(cast));
  commit();
  build_scene();  // For its warnings.
}

Warnings Session::save_settings(const Role& role, SettingsKind kind) const {
  const std::filesystem::path path = role.file(kind).path();
  visit_settings(role, kind,
                 [&](const auto& document, const auto& /*settings*/) { document.require_writable(path); });
  if (role.file(kind).has_changed_on_disk())
    throw Error(about_file(
        path, "it has changed since it was read, so it was not overwritten: use Reload or Save as"));
  return save_settings_as(role, kind, path);
}

Warnings Session::save_settings_as(const Role& role, SettingsKind kind,
                                   const std::filesystem::path& path) const {
  require_safe_output(path, output_kind_of(kind), cast_);
  return visit_settings(role, kind,
                        [&](auto& document, const auto& settings) { return document.save(settings, path); });
}

const Role* Session::closed_unsaved_role() const {
  const auto role = std::ranges::find_if(closed_roles_, &Role::is_unsaved);
  return role == closed_roles_.end() ? nullptr : &*role;
}

void Session::forget_closed_role(const Role& role) {
  std::erase_if(closed_roles_, [rig = role.rig](const Role& closed) { return closed.rig == rig; });
}

}  // namespace odori
