// The tree of transforms that glTF, FBX and BVH files are built round.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include <glm/mat4x4.hpp>

#include "formats/model/model.h"

namespace odori {

using NodeIndex = int32_t;

struct Node {
  std::string name;
  NodeIndex parent = kNone;
  glm::mat4 parent_from_node{1};      // As it is stored, which may be in any pose.
  std::optional<glm::mat4> as_bound;  // In the file's space, when the skin was put on it.
};

// By node: a matrix from its own space to some other.
using Placings = std::vector<glm::mat4>;

// Every node, each after its parent. Throws an Error if they hang from each other in a circle, or too deeply.
std::vector<NodeIndex> nodes_in_order(std::span<const Node> nodes);

// Whether `upper` is an ancestor of `node`. Either may be kNone.
bool is_above(std::span<const Node> nodes, NodeIndex upper, NodeIndex node);

// The lowest node that is each of the two or lies above it, or kNone.
NodeIndex common_ancestor(std::span<const Node> nodes, NodeIndex one, NodeIndex other);

// From below `upper` down to `node`, inclusive.
std::vector<NodeIndex> path_down(std::span<const Node> nodes, NodeIndex upper, NodeIndex node);

// Both are in the file's space, and throw an Error if a node is absurdly far away.
Placings stored_pose(std::span<const Node> nodes);
Placings bind_pose(std::span<const Node> nodes);

glm::mat4 matrix_of(const Transform& transform, const glm::vec3& scale = glm::vec3(1));
inline glm::vec3 origin_of(const glm::mat4& matrix) { return matrix[3]; }
inline glm::vec3 transform_point(const glm::mat4& matrix, const glm::vec3& point) {
  return matrix * glm::vec4(point, 1);
}
inline glm::vec3 transform_vector(const glm::mat4& matrix, const glm::vec3& vector) {
  return matrix * glm::vec4(vector, 0);
}
std::vector<glm::vec3> origins_of(const Placings& placings);
void transform_all(const glm::mat4& matrix, Placings& placings);

// The rotation that points X along the first vector, and Y as nearly as it can along the second.
glm::quat rotation_from_axes(const glm::vec3& x, const glm::vec3& y);
// Without any scale, shear or mirroring.
inline glm::quat rotation_of(const glm::mat4& matrix) { return rotation_from_axes(matrix[0], matrix[1]); }

// The one of the six that is nearest to the direction.
glm::vec3 nearest_axis(const glm::vec3& direction);

// These files are all right-handed, and MMD is not.
inline glm::mat4 mirror_into_mmd() { return matrix_of({}, {1, 1, -1}); }

}  // namespace odori
