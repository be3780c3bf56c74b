#include "player/project/model_entry.h"

#include <algorithm>
#include <atomic>
#include <cassert>
#include <utility>

#include "base/translation.h"
#include "physics/settings/discovery.h"
#include "player/project/saving/adjustments_file.h"

namespace odori {
namespace {

ModelEntry entry_with_files(std::shared_ptr<const ModelAsset> asset, bool is_scenery,
                            const std::filesystem::path& jiggle_path,
                            const std::filesystem::path& ik_settings_path) {
  const Model& model = asset->model;
  static std::atomic<uint32_t> last_id = 0;
  ModelEntry entry{.id = static_cast<ModelId>(++last_id), .skin = std::make_shared<Skin>(model)};
  entry.swing_document = std::make_shared<Document<SwingSettings>>(
      asset, discover_swing_settings(model, *entry.skin), jiggle_path);
  entry.swing_settings = entry.earlier_swing_settings = entry.swing_document->saved();
  entry.ik_document = std::make_shared<Document<IkSettings>>(asset, ik_settings_of(model), ik_settings_path);
  entry.ik_settings = entry.ik_document->saved();
  // No MMD dance was made for an imported body.
  entry.retarget.fits = asset->bone_map && !is_scenery;
  entry.prepared = std::make_shared<const PreparedModel>(std::move(asset), is_scenery);
  return entry;
}

// By way of their text, so that what is about a bone that has gone is set aside, and comes back with the
// bone.
void carry_over_adjustments(const ModelEntry& earlier, ModelEntry& remade) {
  FieldWriter fields;
  write_adjustments(fields, earlier);
  const auto is_adjustments = [](const Leftover& leftover) {
    return !leftover.place.empty() && leftover.place.front().key != "follows" &&
           leftover.place.front().key != "links" && leftover.place.front().key != "motions";
  };
  Leftovers of_adjustments;
  std::ranges::partition_copy(earlier.leftovers, std::back_inserter(of_adjustments),
                              std::back_inserter(remade.leftovers), is_adjustments);
  JsonText json(with_leftovers(fields.finish(), of_adjustments));
  Warnings unheard;
  remade.retarget.contact_edits.clear();
  read_adjustments(json.root(), remade, unheard);
  std::ranges::move(json.root().take_leftovers(), std::back_inserter(remade.leftovers));
}

}  // namespace

const SettingsFile& ModelEntry::file(SettingsKind kind) const {
  return visit_settings(
      *this, kind, [](const SettingsFile& file, const auto& /*settings*/) -> auto& { return file; });
}

bool ModelEntry::has_unsaved(SettingsKind kind) const {
  return visit_settings(
      *this, kind, [](const auto& document, const auto& settings) { return !document.has_saved(settings); });
}

std::optional<SettingsKind> ModelEntry::unsaved_kind() const {
  for (const SettingsNames& names : kSettingsKinds) {
    if (has_unsaved(names.kind)) return names.kind;
  }
  return std::nullopt;
}

std::shared_ptr<const PreparedModel> source_body_of(std::shared_ptr<const ModelAsset> model) {
  if (std::ranges::none_of(find_humanoid(model->model, {}).sides, &BodySide::has_leg))
    throw Error(about_file(model->path, tr("no leg was found to measure")));
  return std::make_shared<PreparedModel>(std::move(model));
}

std::shared_ptr<const PreparedModel> load_source_body(const std::filesystem::path& path) {
  const Asset asset = load_asset(path);
  const auto* model = std::get_if<std::shared_ptr<const ModelAsset>>(&asset);
  if (!model) throw Error(about_file(path, tr("this is no model, so no motion was made for it")));
  return source_body_of(*model);
}

ModelEntry make_entry_as(std::shared_ptr<const ModelAsset> asset, bool is_scenery) {
  const std::filesystem::path jiggle_path = usual_settings_path(*asset, SettingsKind::kSwing);
  const std::filesystem::path ik_settings_path = usual_settings_path(*asset, SettingsKind::kIk);
  return entry_with_files(std::move(asset), is_scenery, jiggle_path, ik_settings_path);
}

ModelEntry remake_entry(std::shared_ptr<const ModelAsset> asset, const ModelEntry& earlier) {
  // A corrected bone map may make a dancer of what was taken for scenery.
  const bool gains_body = asset->bone_map && has_body(asset->model) && !has_body(earlier.prepared->model());
  ModelEntry entry = entry_with_files(std::move(asset), earlier.prepared->is_scenery && !gains_body,
                                      earlier.swing_document->path(), earlier.ik_document->path());
  entry.swing_document->succeed(*earlier.swing_document, earlier.swing_settings);
  entry.ik_document->succeed(*earlier.ik_document, earlier.ik_settings);
  return entry;
}

ModelEntry with_model(const ModelEntry& entry, Model model) {
  const ModelAsset& asset = *entry.prepared->asset;
  ModelEntry changed = entry_with_files(
      std::make_shared<ModelAsset>(ModelAsset{
          .path = asset.path, .format = asset.format, .model = std::move(model), .bone_map = asset.bone_map}),
      entry.prepared->is_scenery, {}, {});
  changed.motions = entry.motions;
  changed.retarget = entry.retarget;
  return changed;
}

ModelEntry carry_over(const ModelEntry& earlier, ModelEntry remade) {
  assert(earlier.prepared->asset->path == remade.prepared->asset->path);
  remade.id = earlier.id;
  remade.motions = earlier.motions;
  if (remade.prepared->is_scenery == earlier.prepared->is_scenery) remade.retarget = earlier.retarget;
  remade.physics = earlier.physics;
  remade.earlier_swing_settings =
      remade.swing_document->carry_over(*earlier.swing_document, earlier.earlier_swing_settings);
  remade.swing_settings = remade.swing_document->carry_over(*earlier.swing_document, earlier.swing_settings);
  remade.ik_settings = remade.ik_document->carry_over(*earlier.ik_document, earlier.ik_settings);

  remade.is_placed_by_hand = earlier.is_placed_by_hand;
  remade.links = earlier.links;

  Adjustments& adjustments = remade.adjustments = {.placement = earlier.adjustments.placement};
  carry_over_adjustments(earlier, remade);
  adjustments.face = earlier.adjustments.face;
  if (earlier.adjustments.pose_before_test) {
    adjustments.pose_before_test = std::exchange(adjustments.pose, earlier.adjustments.pose);
    renumber(adjustments.pose.bones, earlier.prepared->model().bones, remade.prepared->model().bones);
    renumber(adjustments.pose.pins, earlier.prepared->model().bones, remade.prepared->model().bones);
  }
  return remade;
}

}  // namespace odori
