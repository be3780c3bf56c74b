// The part of Session that opens and saves.
#include <algorithm>

#include <fmt/format.h>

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
  if (!opened.arrivals.empty()) add_to(without_rivals(cast_, opened.request.rivals), opened.arrivals);
  Warnings errors = opened.unreadable;
  for (const std::filesystem::path& path : opened.request.paths) {
    try {
      if (const auto kind = settings_kind_of(path)) open_settings(path, *kind);
    } catch (const Error& error) {
      errors.emplace_back(error.what());
    }
  }
  return errors;
}

void Session::add(const Arrivals& arrivals) { add_to(cast_, arrivals); }

void Session::add_to(Cast cast, const Arrivals& arrivals) {
  const Role* selected = selected_role();
  add_to_cast(cast, arrivals,
              selected ? std::ranges::find(cast.roles, selected->rig, &Role::rig) - cast.roles.begin() : 0);
  if (make_understudy && !arrivals.motions.empty() && lacks_dancer(cast))
    add_to_cast(cast, {{make_understudy()}}, 0, NewDancers::kJoin);
  forget_work_on_old_motions(cast_, cast);
  const bool is_only_scenery =
      arrivals.motions.empty() && !arrivals.sound &&
      std::ranges::all_of(arrivals.roles, [](const Role& role) { return role.rig->is_scenery; });
  if (!is_only_scenery) {
    seek(0);
    playing_ = true;
    loop_range_.reset();
  }
  change_cast(std::move(cast));
  if (arrivals.new_dancers == NewDancers::kTakeForScenery && !arrivals.roles.empty())
    selection_ = {cast_.roles.size() - 1};
  commit();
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
      hand_over_props(cast, earlier.rig, remade.rig);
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
