#include <algorithm>

#include <fmt/format.h>

#include "base/json/json_text.h"
#include "base/text.h"
#include "base/translation.h"
#include "physics/settings/edits.h"
#include "physics/settings/jiggle_file.h"

namespace odori {
namespace {

class JiggleReader {
 public:
  JiggleReader(const Model& model, const SwingSettings& defaults)
      : defaults_(defaults), names_(model), is_listed_(model.bones.size()) {}

  SwingSettingsText read(JsonText& text) && {
    const JsonValue file = text.root();
    read_version(file);
    for (const JsonValue& entry : file.items_of("parts")) read_part(entry);
    for (const JsonValue& entry : file.items_of("bones")) read_bone(entry);
    add_new_bones(file);
    read_links(file);
    read_colliders(file);
    read_world(file);
    drop_loose_ends(swing_settings_);
    for (const JsonValue& entry : file.items_of("parts")) {
      if (index_of(swing_settings_.parts, printable(entry.require("name").text())) == kNone)
        entry.set_aside();
    }

    Warnings warnings = text.unread_keys();
    names_.report_vanished(warnings);
    return {std::move(swing_settings_), file.take_leftovers(), std::move(warnings)};
  }

 private:
  void read_version(const JsonValue& file) {
    const std::optional<JsonValue> version = file.find("version");
    if (!version && !file.find("bones") && !file.find("colliders"))
      file.fail(tr(R"(has no "version", "bones" or "colliders")"));
    if (version) version_ = version->require_version_up_to(kJiggleVersion);
  }

  BoneIndex bone_of(const JsonValue& name) { return names_.find(name.text()); }

  std::vector<BoneIndex> bones_of(const JsonValue& owner, const char* key) {
    std::vector<BoneIndex> bones;
    for (const JsonValue& name : owner.items_of(key)) {
      if (bones.emplace_back(bone_of(name)) == kNone) name.set_aside();
    }
    std::erase(bones, kNone);
    return bones;
  }

  PartIndex part_named(const std::string& name) {
    if (index_of(swing_settings_.parts, name) == kNone) {
      const PartIndex usual = index_of(defaults_.parts, name);
      swing_settings_.parts.push_back(usual == kNone ? Part{name} : defaults_.parts[usual]);
    }
    return index_of(swing_settings_.parts, name);
  }

  void read_part(const JsonValue& entry) {
    Part& part = swing_settings_.parts[part_named(printable(entry.require("name").text()))];
    if (const auto kind = entry.find("kind")) part.kind = static_cast<PartKind>(kind->choice(kKindWords));
    if (const auto solver = entry.find("solver"))
      part.solver = static_cast<PartSolver>(solver->choice(kSolverWords));
  }

  void read_bone(const JsonValue& entry) {
    const JsonValue name = entry.require("name");
    const BoneIndex bone = bone_of(name);
    const SwingBone* usual = find_swing_bone(defaults_, bone);
    SwingValues values = usual ? usual->values : SwingValues{};
    // Version 1 has no "holdShape", so the gravity that it gives acts in full.
    if (version_ < 2 && entry.find("gravity")) values.shape_hold = 0;
    for (const SwingKey& key : swing_keys()) entry.read(key.name, key.least, key.most, values.*key.value);
    std::string part = usual ? defaults_.parts[usual->part].name : "other";
    if (const auto given = entry.find("part")) part = printable(given->text());
    if (bone == kNone) {
      entry.set_aside();
      return;
    }
    if (is_listed_[bone]) name.fail(tr_format("is \"{}\", which is listed already", name.text()));
    is_listed_[bone] = true;
    swing_settings_.bones.push_back({bone, part_named(part), values});
  }

  void add_new_bones(const JsonValue& file) {
    std::vector<BoneIndex> removed;
    for (const JsonValue& name : file.items_of("removed")) {
      removed.push_back(bone_of(name));
      if (removed.back() == kNone) name.set_aside();
    }
    for (const SwingBone& usual : defaults_.bones) {
      if (is_listed_[usual.bone] || std::ranges::find(removed, usual.bone) != removed.end()) continue;
      swing_settings_.bones.push_back(
          {usual.bone, part_named(defaults_.parts[usual.part].name), usual.values});
    }
  }

  void read_links(const JsonValue& file) {
    for (const JsonValue& entry : file.items_of("links")) {
      RingLink link{bone_of(entry.require("from")), bone_of(entry.require("to"))};
      entry.read("slack", 0, kMostSlack, link.slack);
      if (link.a == kNone || link.b == kNone) {
        entry.set_aside();
      } else {
        swing_settings_.links.push_back(link);
      }
    }
    for (const RingLink& usual : defaults_.links) {
      const bool is_given = std::ranges::any_of(swing_settings_.links, [&](const RingLink& link) {
        return std::minmax(link.a, link.b) == std::minmax(usual.a, usual.b);
      });
      if (!is_given && (!file.find("links") || !is_listed_[usual.a] || !is_listed_[usual.b]))
        swing_settings_.links.push_back(usual);
    }
  }

  // A bone that the file does not know of is excluded wherever it is by default.
  void exclude_new_bones(const std::vector<BoneIndex>& usual, std::vector<BoneIndex>& excludes) const {
    std::ranges::copy_if(usual, std::back_inserter(excludes),
                         [&](BoneIndex bone) { return !is_listed_[bone]; });
  }

  Collider read_collider(const JsonValue& entry) {
    Collider collider{.bone = bone_of(entry.require("bone"))};
    if (const auto offset = entry.find("offset"))
      collider.offset = offset->vector(-kFurthestCollider, kFurthestCollider);
    if (const auto tip = entry.find("tip")) collider.tip = tip->vector(-kFurthestCollider, kFurthestCollider);
    if (const auto box = entry.find("box")) {
      if (collider.tip) box->fail(tr("cannot be given together with \"tip\""));
      const auto rotation = entry.find("rotation");
      collider.box = {box->vector(0, kFurthestCollider),
                      rotation ? rotation->vector(-360, 360) : glm::vec3(0)};
      collider.radius = 0;
    }
    entry.read("radius", 0, kFurthestCollider, collider.radius);
    if (collider.tip) entry.read("taper", 0, kMostTaper, collider.taper);
    if (!collider.box) entry.read("inside", collider.holds_inside);
    collider.excludes = bones_of(entry, "excludes");
    for (const Collider& usual : defaults_.colliders) {
      if (usual.bone == collider.bone && usual.offset == collider.offset && usual.tip == collider.tip) {
        exclude_new_bones(usual.excludes, collider.excludes);
        break;
      }
    }
    return collider;
  }

  void read_colliders(const JsonValue& file) {
    if (!file.find("colliders")) swing_settings_.colliders = defaults_.colliders;
    for (const JsonValue& entry : file.items_of("colliders")) {
      const Collider collider = read_collider(entry);
      if (collider.bone == kNone) {
        entry.set_aside();
      } else {
        swing_settings_.colliders.push_back(collider);
      }
    }
  }

  void read_world(const JsonValue& file) {
    file.read("floor", swing_settings_.floor);
    swing_settings_.floor_excludes =
        file.find("floorExcludes") ? bones_of(file, "floorExcludes") : defaults_.floor_excludes;
    exclude_new_bones(defaults_.floor_excludes, swing_settings_.floor_excludes);
    if (const auto wind = file.find("wind")) {
      wind->read("strength", 0, 10, swing_settings_.wind.strength);
      wind->read("from", -360, 360, swing_settings_.wind.from_degrees);
      wind->read("gusts", 0, 1, swing_settings_.wind.gusts);
    }
    if (const auto bullet = file.find("bullet")) read_bullet(*bullet, swing_settings_.bullet);
  }

  static void read_bullet(const JsonValue& entry, BulletSettings& settings) {
    entry.read("gravity", -10, 10, settings.gravity);
    entry.read("wind", 0, 10, settings.wind);
    entry.read("floor", settings.floor);
    if (const auto iterations = entry.find("iterations"))
      settings.iterations = iterations->whole_number(1, kMostIterations);
    if (const auto rate = entry.find("rate")) {
      const int hertz = rate->whole_number(kStepsPerSecond, kMostSubsteps * kStepsPerSecond);
      if (hertz % kStepsPerSecond != 0) rate->fail(tr_format("must be a multiple of {}", kStepsPerSecond));
      settings.substeps = hertz / kStepsPerSecond;
    }
  }

  const SwingSettings& defaults_;
  BoneNames names_;
  std::vector<bool> is_listed_;  // By bone.
  SwingSettings swing_settings_;
  int version_ = 1;
};

}  // namespace

SwingSettingsText read_jiggle(std::string_view bytes, const Model& model, const SwingSettings& defaults) {
  JsonText text(bytes);
  return JiggleReader(model, defaults).read(text);
}

}  // namespace odori
