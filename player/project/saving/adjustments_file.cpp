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

void read_offsets(const JsonValue& saved, BoneNames& names, std::map<BoneIndex, Transform>& offsets) {
  for (const JsonValue& item : saved.items_of("pose")) {
    const Transform offset = read_offset(item);

    offsets[bone_of_item(item, item.require("bone"), names)] = offset;
  }
  offsets.erase(kNone);
}

void write_offsets(FieldWriter& fields, const BoneNames& names,
                   const std::map<BoneIndex, Transform>& offsets) {
  fields.list("pose", objects_of(offsets, [&](FieldWriter& saved, const auto& bone) {
                saved.json("bone", names.quoted(bone.first));
                write_offset(saved, bone.second);
              }));
}

void read_weights(const JsonValue& saved, const Model& model, std::map<MorphIndex, float>& weights,
                  Warnings& warnings) {
  for (const JsonValue& item : saved.items_of("morphs")) {
    const std::string name = item.require("name").text();
    weights[index_of(model.morphs, name)] = item.require("weight").number(-100, 100);
    if (weights.erase(kNone) == 0) continue;
    item.set_aside();
    warnings.push_back(tr_format("the model has no morph \"{}\"", name));
  }
}

void write_weights(FieldWriter& fields, const Model& model, const std::map<MorphIndex, float>& weights) {
  fields.list("morphs", objects_of(weights, [&](FieldWriter& saved, const auto& morph) {
                saved.text("name", model.morphs[morph.first].name);
                saved.number("weight", morph.second, -100, 100);
              }));
}

void describe_fix(auto& fields, auto& fix) {
  describe_frames(fields, fix.frames);
  fields.number("fade", fix.fade, 0, kLongestFade);
  fields.flag("muted", fix.is_muted);
}

void describe_syllable(auto& fields, auto& syllable, Seconds earliest) {
  fields.word("vowel", syllable.vowel, kVowelWords);
  fields.number("from", syllable.start, static_cast<float>(earliest), kLongestVoice);
  fields.number("to", syllable.end, static_cast<float>(syllable.start), kLongestVoice);
  fields.number("open", syllable.opening, 0, 1);
}

void read_face(const JsonValue& saved, FaceActing& face) {
  const FieldReader fields(saved);
  describe_table(fields, kFaceSettings, face);
  const std::optional<JsonValue> saved_lips = saved.find("lips");
  if (!saved_lips) return;
  Lips lips{saved_lips->require("source").text()};
  FieldReader(*saved_lips).number("seconds", lips.length, 0, kLongestVoice);
  FieldReader(*saved_lips).number("delay", face.lip_delay, -kLongestDelay, kLongestDelay);
  for (const JsonValue& item : saved_lips->items_of("vowels")) {
    for (const char* key : {"vowel", "from", "to"}) item.require(key);
    const Seconds earliest = lips.syllables.empty() ? 0 : lips.syllables.back().end;
    const FieldReader of_syllable(item);
    describe_syllable(of_syllable, lips.syllables.emplace_back(), earliest);
  }
  face.lips = std::make_shared<Lips>(std::move(lips));
}

void write_face(FieldWriter& fields, const FaceActing& face) {
  describe_table(fields, kFaceSettings, face);
  if (!face.lips) return;
  fields.object("lips", [&](FieldWriter& saved) {
    saved.text("source", face.lips->source);
    saved.number("seconds", face.lips->length, 0, kLongestVoice);
    saved.number("delay", face.lip_delay, -kLongestDelay, kLongestDelay);
    saved.list("vowels", objects_of(face.lips->syllables, [](FieldWriter& item, const Syllable& syllable) {
                 describe_syllable(item, syllable, 0);
               }));
  });
}

void read_pose(const JsonValue& saved, BoneNames& names, ManualPose& pose) {
  read_offsets(saved, names, pose.bones);
  for (const JsonValue& item : saved.items_of("pins"))
    pose.pins[bone_of_item(item, item.require("bone"), names)] =
        item.require("at").vector(-kFurthestSaved, kFurthestSaved);
  pose.pins.erase(kNone);
  saved.read("ignoreMotion", pose.ignores_motion);
}

void read_appearance(const JsonValue& saved, const Model& model, Appearance& appearance, Warnings& warnings) {
  const FieldReader fields(saved);
  describe_table(fields, std::tuple_cat(kAppearanceSettings, kDrawNumberSettings), appearance);
  for (const JsonValue& item : saved.items_of("materials")) {
    const MaterialIndex index = read_reference(item, model.materials, warnings);
    const FieldReader of_material(item);
    index == kNone ? item.set_aside()
                   : describe_table(of_material, kMaterialSettings, appearance.materials[index]);
  }
}

void write_appearance(FieldWriter& fields, const Model& model, const Appearance& appearance) {
  describe_table(fields, std::tuple_cat(kAppearanceSettings, kDrawNumberSettings), appearance);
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
  read_weights(saved, model, adjustments.morphs, warnings);
  for (const JsonValue& item : saved.items_of("fixes")) {
    for (const char* key : {"from", "to"}) item.require(key);
    PoseFix& fix = adjustments.fixes.emplace_back();
    FieldReader fields(item);
    describe_fix(fields, fix);
    read_offsets(item, names, fix.bones);
    read_weights(item, model, fix.morphs, warnings);
  }
  if (const auto found = saved.find("face")) read_face(*found, adjustments.face);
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
  write_weights(fields, model, adjustments.morphs);
  write_offsets(fields, names, pose.bones);
  fields.list("fixes", objects_of(adjustments.fixes, [&](FieldWriter& saved, const PoseFix& fix) {
                describe_fix(saved, fix);
                write_offsets(saved, names, fix.bones);
                write_weights(saved, model, fix.morphs);
              }));
  if (adjustments.face != FaceActing{} || has_leftovers_under(entry.leftovers, {{JsonStep{"face"}}}))
    fields.object("face", [&](FieldWriter& saved) { write_face(saved, adjustments.face); });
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
