// The part of Session that opens and saves.
#include <algorithm>

#include <fmt/core.h>

#include "player/scene/safe_output.h"
#include "player/scene/session.h"

namespace odori {
namespace {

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

}  // namespace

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
  seek(0);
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

}  // namespace odori
