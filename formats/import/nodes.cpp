#include "formats/import/nodes.h"

#include <algorithm>

#include <glm/gtc/quaternion.hpp>

#include "base/limits.h"
#include "formats/model/mend_numbers.h"

namespace odori {
namespace {

Placings pose_nodes(std::span<const Node> nodes, bool is_bound) {
  Placings placings(nodes.size());
  for (const NodeIndex index : nodes_in_order(nodes)) {
    const Node& node = nodes[index];
    glm::mat4& placing = placings[index];
    placing = node.parent == kNone ? node.parent_from_node : placings[node.parent] * node.parent_from_node;
    if (is_bound) placing = node.as_bound.value_or(placing);
    if (mend_all(placing[0], placing[1], placing[2], placing[3]))
      throw Error(
          tr_format("{}: its place or size is absurdly large", describe_item(N_("node"), index, node.name)));
  }
  return placings;
}

}  // namespace

std::vector<NodeIndex> nodes_in_order(std::span<const Node> nodes) {
  std::vector<std::vector<NodeIndex>> children(nodes.size());
  std::vector<NodeIndex> order;
  for (NodeIndex index = 0; const Node& node : nodes)
    (node.parent == kNone ? order : children[node.parent]).push_back(index++);
  std::vector<uint64_t> depths(nodes.size());
  for (size_t next = 0; next < order.size(); ++next) {
    const NodeIndex parent = order[next];
    require_within(kNodeDepthLimit, depths[parent], N_("nodes"));
    for (const NodeIndex child : children[parent]) {
      depths[child] = depths[parent] + 1;
      order.push_back(child);
    }
  }
  if (order.size() < nodes.size()) throw Error(tr("nodes: some hang from each other in a circle"));
  return order;
}

bool is_above(std::span<const Node> nodes, NodeIndex upper, NodeIndex node) {
  while (node != kNone && upper != kNone) {
    node = nodes[node].parent;
    if (node == upper) return true;
  }
  return false;
}

NodeIndex common_ancestor(std::span<const Node> nodes, NodeIndex one, NodeIndex other) {
  const std::vector<NodeIndex> ours = path_down(nodes, kNone, one);
  const std::vector<NodeIndex> theirs = path_down(nodes, kNone, other);
  const auto parting = std::ranges::mismatch(ours, theirs).in1;
  return parting == ours.begin() ? kNone : *std::prev(parting);
}

std::vector<NodeIndex> path_down(std::span<const Node> nodes, NodeIndex upper, NodeIndex node) {
  std::vector<NodeIndex> path;
  for (; node != kNone && node != upper; node = nodes[node].parent) path.push_back(node);
  std::ranges::reverse(path);
  return path;
}

Placings stored_pose(std::span<const Node> nodes) { return pose_nodes(nodes, false); }
Placings bind_pose(std::span<const Node> nodes) { return pose_nodes(nodes, true); }

glm::mat4 matrix_of(const Transform& transform, const glm::vec3& scale) {
  const glm::mat3 axes = glm::mat3_cast(transform.rotation);
  return {glm::vec4(axes[0] * scale.x, 0), glm::vec4(axes[1] * scale.y, 0), glm::vec4(axes[2] * scale.z, 0),
          glm::vec4(transform.translation, 1)};
}

std::vector<glm::vec3> origins_of(const Placings& placings) {
  std::vector<glm::vec3> origins(placings.size());
  std::ranges::transform(placings, origins.begin(), origin_of);
  return origins;
}

void transform_all(const glm::mat4& matrix, Placings& placings) {
  for (glm::mat4& placing : placings) placing = matrix * placing;
}

glm::quat rotation_from_axes(const glm::vec3& x, const glm::vec3& y) {
  const glm::vec3 first = x / glm::length(x);
  const glm::vec3 square = across(first, y);
  const glm::vec3 second = square / glm::length(square);
  glm::quat rotation = glm::quat_cast(glm::mat3(first, second, glm::cross(first, second)));
  mend(rotation);  // Either vector may be zero.
  return rotation;
}

glm::vec3 nearest_axis(const glm::vec3& direction) {
  const int longest = std::ranges::max({1, 0, 2}, {}, [&](int axis) { return std::abs(direction[axis]); });
  glm::vec3 axis(0);
  axis[longest] = direction[longest] < 0 ? -1 : 1;
  return axis;
}

}  // namespace odori
