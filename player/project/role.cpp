#include "player/project/role.h"

#include <algorithm>
#include <utility>

#include "physics/settings/discovery.h"
#include "player/project/saving/hand_work_file.h"

namespace odori {
namespace {

Role role_with_files(std::shared_ptr<const ModelAsset> asset, bool is_scenery,
                     const std::filesystem::path& jiggle_path, const std::filesystem::path& rigging_path) {
  const Model& model = asset->model;
  Role role{.skin = std::make_shared<Skin>(model)};
  role.jiggle_document =
      std::make_shared<Document<Jiggle>>(asset, discover_jiggle(model, *role.skin), jiggle_path);
  role.jiggle = role.earlier_jiggle = role.jiggle_document->saved();
  role.rigging_document = std::make_shared<Document<Rigging>>(asset, rigging_of(model), rigging_path);
  role.rigging = role.rigging_document->saved();
  role.rig = std::make_shared<const Rig>(std::move(asset), is_scenery);
  return role;
}

template <typename Value>
void renumber(std::map<BoneIndex, Value>& by_bone, const Model& before, const Model& model) {
  std::map<BoneIndex, Value> renumbered;
  for (const auto& [bone, value] : by_bone)
    renumbered.emplace(namesake_of(bone, before.bones, model.bones), value);
  renumbered.erase(kNone);
  by_bone = std::move(renumbered);
}

// By way of their text, so that what is about a bone that has gone is set aside, and comes back with the
// bone.
void carry_over_hand_work(const Role& earlier, Role& remade) {
  FieldWriter fields;
  write_hand_work(fields, earlier);
  const auto is_hand_work = [](const Leftover& leftover) {
    return !leftover.place.empty() && leftover.place.front().key != "follows";
  };
  Leftovers of_hand_work;
  std::ranges::partition_copy(earlier.leftovers, std::back_inserter(of_hand_work),
                              std::back_inserter(remade.leftovers), is_hand_work);
  JsonText json(with_leftovers(fields.finish(), of_hand_work));
  Warnings unheard;
  remade.tailoring.contact_edits.clear();
  read_hand_work(json.root(), remade, unheard);
  std::ranges::move(json.root().take_leftovers(), std::back_inserter(remade.leftovers));
}

}  // namespace

const SettingsFile& Role::file(SettingsKind kind) const {
  return visit_settings(
      *this, kind, [](const SettingsFile& file, const auto& /*settings*/) -> auto& { return file; });
}

bool Role::has_unsaved(SettingsKind kind) const {
  return visit_settings(
      *this, kind, [](const auto& document, const auto& settings) { return !document.has_saved(settings); });
}

std::optional<SettingsKind> Role::unsaved_kind() const {
  for (const SettingsNames& names : kSettingsKinds) {
    if (has_unsaved(names.kind)) return names.kind;
  }
  return std::nullopt;
}

std::shared_ptr<const Rig> source_body_of(std::shared_ptr<const ModelAsset> model) {
  if (std::ranges::none_of(find_humanoid(model->model, {}).sides, &BodySide::has_leg))
    throw Error(about_file(model->path, "no leg was found to measure"));
  return std::make_shared<Rig>(std::move(model));
}

std::shared_ptr<const Rig> load_source_body(const std::filesystem::path& path) {
  const Asset asset = load_asset(path);
  const auto* model = std::get_if<std::shared_ptr<const ModelAsset>>(&asset);
  if (!model) throw Error(about_file(path, "this is no model, so no motion was made for it"));
  return source_body_of(*model);
}

Role make_role_as(std::shared_ptr<const ModelAsset> asset, bool is_scenery) {
  const std::filesystem::path jiggle_path = usual_settings_path(*asset, SettingsKind::kSwing);
  const std::filesystem::path rigging_path = usual_settings_path(*asset, SettingsKind::kIk);
  return role_with_files(std::move(asset), is_scenery, jiggle_path, rigging_path);
}

Role remake_role(std::shared_ptr<const ModelAsset> asset, const Role& earlier) {
  Role role = role_with_files(std::move(asset), earlier.rig->is_scenery, earlier.jiggle_document->path(),
                              earlier.rigging_document->path());
  role.jiggle_document->succeed(*earlier.jiggle_document, earlier.jiggle);
  role.rigging_document->succeed(*earlier.rigging_document, earlier.rigging);
  return role;
}

Role carry_over(const Role& earlier, Role remade) {
  remade.motions = earlier.motions;
  remade.tailoring = earlier.tailoring;
  remade.physics = earlier.physics;
  remade.earlier_jiggle =
      remade.jiggle_document->carry_over(*earlier.jiggle_document, earlier.earlier_jiggle);
  remade.jiggle = remade.jiggle_document->carry_over(*earlier.jiggle_document, earlier.jiggle);
  remade.rigging = remade.rigging_document->carry_over(*earlier.rigging_document, earlier.rigging);

  remade.is_placed_by_hand = earlier.is_placed_by_hand;
  remade.absent_attachment = earlier.absent_attachment;

  Adjustments& adjustments = remade.adjustments = {.placement = earlier.adjustments.placement,
                                                   .attachment = earlier.adjustments.attachment};
  carry_over_hand_work(earlier, remade);
  if (earlier.adjustments.pose_before_test) {
    adjustments.pose_before_test = std::exchange(adjustments.pose, earlier.adjustments.pose);
    renumber(adjustments.pose.bones, earlier.rig->model(), remade.rig->model());
    renumber(adjustments.pose.pins, earlier.rig->model(), remade.rig->model());
  }
  return remade;
}

}  // namespace odori
