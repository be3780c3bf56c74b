#include "player/project/saving/adjustments_file.h"

#include "base/translation.h"
#include "player/project/saving/references.h"
#include "player/project/saving/reshaping_file.h"
#include "player/project/saving/scene_fields.h"

namespace odori {
namespace {

// If the model lacks it, the item is set aside.
BoneIndex bone_of_item(const JsonValue& item, const JsonValue& name, BoneNames& names) {
  const BoneIndex bone = names.find(name.text());
  if (bone == kNone) item.set_aside();
  return bone;
}

void read_pose(const JsonValue& saved, BoneNames& names, ManualPose& pose) {
  for (const JsonValue& item : saved.items_of("pose")) {
    Transform offset;
    glm::vec4 quaternion(0, 0, 0, 1);
    FieldReader(item).numbers("move", offset.translation, -kFurthestSaved, kFurthestSaved);
    FieldReader(item).numbers("quaternion", quaternion, -1, 1);
    const float length = glm::length(quaternion);
    if (length < 0.5f) item.require("quaternion").fail(tr("must have a length of 1"));
    if (std::abs(length - 1) > 1e-4f) quaternion /= length;
    offset.rotation = {quaternion.w, glm::vec3(quaternion)};
    pose.bones[bone_of_item(item, item.require("bone"), names)] = offset;
  }
  for (const JsonValue& item : saved.items_of("pins"))
    pose.pins[bone_of_item(item, item.require("bone"), names)] =
        item.require("at").vector(-kFurthestSaved, kFurthestSaved);
  pose.bones.erase(kNone);
  pose.pins.erase(kNone);
  saved.read("ignoreMotion", pose.ignores_motion);
}

void read_appearance(const JsonValue& saved, const Model& model, Appearance& appearance, Warnings& warnings) {
  const FieldReader fields(saved);
  describe_table(fields, kAppearanceSettings, appearance);
  for (const JsonValue& item : saved.items_of("materials")) {
    const MaterialIndex index = read_reference(item, model.materials, warnings);
    const FieldReader of_material(item);
    index == kNone ? item.set_aside()
                   : describe_table(of_material, kMaterialSettings, appearance.materials[index]);
  }
}

void write_appearance(FieldWriter& fields, const Model& model, const Appearance& appearance) {
  describe_table(fields, kAppearanceSettings, appearance);
  fields.list("materials", objects_of(appearance.materials, [&](FieldWriter& saved, const auto& material) {
                write_reference(saved, material.first, model.materials);
                describe_table(saved, kMaterialSettings, material.second);
              }));
}

}  // namespace

void read_adjustments(const JsonValue& saved, ModelEntry& entry, Warnings& warnings) {
  const Model& model = entry.prepared->model();
  BoneNames names(model);
  Adjustments& adjustments = entry.adjustments;
  for (const JsonValue& item : saved.items_of("contacts")) {
    for (const char* key : {"foot", "from", "to"}) item.require(key);
    FieldReader fields(item);
    describe_contact(fields, entry.retarget.contact_edits.emplace_back());
  }
  for (const JsonValue& item : saved.items_of("morphs")) {
    const std::string name = item.require("name").text();
    adjustments.morphs[index_of(model.morphs, name)] = item.require("weight").number(-100, 100);
    if (adjustments.morphs.erase(kNone) == 0) continue;
    item.set_aside();
    warnings.push_back(tr_format("the model has no morph \"{}\"", name));
  }
  read_pose(saved, names, adjustments.pose);
  for (const JsonValue& item : saved.items_of("trails"))
    adjustments.trails.insert(bone_of_item(item, item, names));
  adjustments.trails.erase(kNone);
  if (const auto found = saved.find("appearance"))
    read_appearance(*found, model, adjustments.appearance, warnings);
  entry.reshaping = read_reshaping(saved, model, warnings);
  names.report_vanished(warnings);
}

void write_adjustments(FieldWriter& fields, const ModelEntry& entry) {
  const Model& model = entry.prepared->model();
  const BoneNames names(model);
  const Adjustments& adjustments = entry.adjustments;
  const ManualPose& pose = adjustments.pose_before_test ? *adjustments.pose_before_test : adjustments.pose;
  fields.list("contacts",
              objects_of(entry.retarget.contact_edits,
                         [](FieldWriter& saved, const ContactEdit& edit) { describe_contact(saved, edit); }));
  fields.list("morphs", objects_of(adjustments.morphs, [&](FieldWriter& saved, const auto& morph) {
                saved.text("name", model.morphs[morph.first].name);
                saved.number("weight", morph.second, -100, 100);
              }));
  fields.list("pose", objects_of(pose.bones, [&](FieldWriter& saved, const auto& bone) {
                const auto& [rotation, translation] = bone.second;
                saved.json("bone", names.quoted(bone.first));
                saved.numbers("move", translation, -kFurthestSaved, kFurthestSaved);
                saved.numbers("quaternion", glm::vec4(rotation.x, rotation.y, rotation.z, rotation.w), -1, 1);
              }));
  fields.list("pins", objects_of(pose.pins, [&](FieldWriter& saved, const auto& pin) {
                saved.json("bone", names.quoted(pin.first));
                saved.numbers("at", pin.second, -kFurthestSaved, kFurthestSaved);
              }));
  if (pose.ignores_motion) fields.flag("ignoreMotion", true);
  std::vector<std::string> trails;
  trails.reserve(adjustments.trails.size());
  for (const BoneIndex bone : adjustments.trails) trails.push_back(names.quoted(bone));
  fields.list("trails", trails);
  // What has been set aside of materials that are gone needs this object to go back into.
  if (adjustments.appearance != Appearance{} ||
      has_leftovers_under(entry.leftovers, {{JsonStep{"appearance"}}}))
    fields.object("appearance",
                  [&](FieldWriter& saved) { write_appearance(saved, model, adjustments.appearance); });
  write_reshaping(fields, entry.reshaping, model);
}

}  // namespace odori
