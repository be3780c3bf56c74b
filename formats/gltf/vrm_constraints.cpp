#include <algorithm>

#include "base/limits.h"
#include "formats/gltf/gltf_parts.h"

namespace odori {
namespace {

// From X, PositiveY, NegativeZ and the like.
glm::vec3 axis_called(std::string_view name) {
  const glm::vec3 axis(name.ends_with('X'), name.ends_with('Y'), name.ends_with('Z'));
  return name.starts_with("Negative") ? -axis : axis;
}

std::vector<NodeConstraint> list_constraints(const GltfFile& gltf, const ImportedFile& file) {
  using enum NodeConstraint::Kind;
  std::vector<NodeConstraint> constraints;
  for (const NodeIndex node : nodes_in_order(file.nodes)) {
    const LenientJson kinds =
        gltf.root()["nodes"].item(node)["extensions"]["VRMC_node_constraint"]["constraint"];
    for (const auto& [kind, key] : {std::pair(kRotation, "rotation"), {kRoll, "roll"}, {kAim, "aim"}}) {
      const LenientJson from = kinds[key];
      if (index_into(file.nodes, from["source"]) == kNone) continue;
      constraints.push_back({.kind = kind,
                             .bone = node,
                             .source = from["source"].index(),
                             .axis = axis_called(from["rollAxis"].text(from["aimAxis"].text("X"))),
                             .weight = std::clamp(from["weight"].number(1), 0.0f, 1.0f)});
      break;
    }
  }
  require_within(kConstraintLimit, constraints.size(), N_("nodes"));
  return constraints;
}

}  // namespace

void read_vrm_constraints(const GltfFile& gltf, ImportedFile& file, Warnings& warnings) {
  std::vector<NodeConstraint> waiting = list_constraints(gltf, file);
  std::vector<bool> is_waiting(file.nodes.size());
  for (const NodeConstraint& constraint : waiting) is_waiting[constraint.bone] = true;
  // An aim goes by places, which every node above the two can change.
  const auto is_ready = [&](const NodeConstraint& constraint) {
    if (constraint.kind != NodeConstraint::Kind::kAim) return !is_waiting[constraint.source];
    return std::ranges::none_of(std::array{constraint.bone, constraint.source}, [&](NodeIndex node) {
      return std::ranges::any_of(path_down(file.nodes, kNone, file.nodes[node].parent),
                                 [&](NodeIndex above) { return is_waiting[above]; });
    });
  };
  for (auto ready = std::ranges::find_if(waiting, is_ready); ready != waiting.end();
       ready = std::ranges::find_if(waiting, is_ready)) {
    is_waiting[ready->bone] = false;
    file.constraints.push_back(*ready);
    waiting.erase(ready);
  }
  if (!waiting.empty())
    warnings.push_back(
        tr_format("{}: its constraint leads back to itself, and is left out",
                  describe_item(N_("node"), waiting.front().bone, file.nodes[waiting.front().bone].name)));
}

}  // namespace odori
