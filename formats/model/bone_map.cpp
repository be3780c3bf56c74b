#include "formats/model/bone_map.h"

#include <algorithm>

#include <fmt/format.h>

#include "base/json/json_fields.h"
#include "base/text.h"
#include "formats/model/human_body.h"
#include "formats/model/standard_names.h"

namespace odori {
namespace {

constexpr int kBoneMapVersion = 1;

}  // namespace

void assign_node(HumanoidMap& map, BodyPart part, int32_t node) {
  for (const BodyPart other : humanoid_parts()) {
    if (map[other] == node) map[other] = kNone;
  }
  map[part] = node;
}

void read_corrections(std::string_view text, BoneMap& map, Warnings& warnings) {
  JsonText json(text);
  json.root().require("version").require_version_up_to(kBoneMapVersion);
  HumanoidMap chosen = map.found;
  for (const JsonValue& entry : json.root().items_of("map")) {
    const JsonValue bone = entry.require("bone");
    const auto part =
        std::ranges::find(humanoid_parts(), bone.text(), [](BodyPart each) { return standard_name(each); });
    if (part == humanoid_parts().end()) bone.fail(tr("is not one of the standard bones of a body"));
    const std::optional<JsonValue> name = entry.find("node");
    const auto node = name ? std::ranges::find(map.nodes, name->text()) : map.nodes.end();
    if (name && node == map.nodes.end()) {
      warnings.push_back(tr_format("the model has no node called \"{}\"", printable(name->text())));
    } else {
      assign_node(chosen, *part, name ? static_cast<int32_t>(node - map.nodes.begin()) : kNone);
    }
  }
  std::ranges::copy(json.unread_keys(), std::back_inserter(warnings));
  map.chosen = chosen;
}

std::string write_corrections(const BoneMap& map) {
  std::vector<std::string> entries;
  for (const BodyPart part : humanoid_parts()) {
    if (map.chosen[part] == map.found[part]) continue;
    FieldWriter entry;
    entry.text("bone", standard_name(part));
    if (map.chosen[part] != kNone) entry.text("node", map.nodes[map.chosen[part]]);
    entries.push_back(entry.finish());
  }
  FieldWriter fields;
  fields.json("version", fmt::to_string(kBoneMapVersion));
  fields.list("map", entries);
  return fields.finish() + '\n';
}

}  // namespace odori
