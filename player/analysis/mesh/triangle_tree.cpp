#include "player/analysis/mesh/triangle_tree.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace odori {
namespace {

bool touch(const Box& a, const Box& b) {
  return a.lower.y <= b.upper.y && b.lower.y <= a.upper.y && a.lower.x <= b.upper.x &&
         b.lower.x <= a.upper.x && a.lower.z <= b.upper.z && b.lower.z <= a.upper.z;
}

float square_of(const glm::vec3& vector) { return glm::dot(vector, vector); }

bool ray_meets(const Box& box, const glm::vec3& origin, const glm::vec3& per_direction) {
  const glm::vec3 to_lower = (box.lower - origin) * per_direction;
  const glm::vec3 to_upper = (box.upper - origin) * per_direction;
  const glm::vec3 entry = glm::min(to_lower, to_upper);
  const glm::vec3 exit = glm::max(to_lower, to_upper);
  return std::max({entry.x, entry.y, entry.z, 0.0f}) <= std::min({exit.x, exit.y, exit.z});
}

// The ray passes through if it has all three edges on the same hand.
bool ray_meets(Corners corners, const glm::vec3& origin, const glm::vec3& direction) {
  for (glm::vec3& corner : corners) corner -= origin;
  const float volume = glm::dot(corners[0], glm::cross(corners[1], corners[2]));
  for (size_t corner = 0; corner < 3; ++corner) {
    if (glm::dot(direction, glm::cross(corners[corner], corners[(corner + 1) % 3])) * volume < 0)
      return false;
  }
  return volume != 0;
}

}  // namespace

struct TriangleTree::Search {
  const TriangleTree& other;
  float apart;
  size_t most;
  std::vector<Pair>& pairs;
};

TriangleTree::TriangleTree(std::span<const Triangle> triangles, std::vector<TriangleIndex> members,
                           std::span<const glm::vec3> rest)
    : members_(std::move(members)) {
  std::vector<glm::vec3> centres(triangles.size());
  for (const TriangleIndex member : members_) {
    for (const glm::vec3& corner : corners_of(triangles[member], rest)) centres[member] += corner / 3.0f;
  }
  if (!members_.empty()) build(members_, centres);
  for (const TriangleIndex member : members_) corners_.push_back(triangles[member]);
  refit(rest);
  for (const Node& node : nodes_) rest_boxes_.push_back(node.box);
}

// Halves the triangles along the axis on which they spread most.
// NOLINTNEXTLINE(misc-no-recursion): the tree is balanced, so it is never deep.
void TriangleTree::build(std::span<TriangleIndex> members, std::span<const glm::vec3> centres) {
  const size_t node = nodes_.size();
  nodes_.emplace_back();
  if (members.size() == 1) {
    nodes_[node].leaf = static_cast<int32_t>(members.data() - members_.data());
  } else {
    Box box;
    for (const TriangleIndex member : members) box.include(centres[member]);
    const int axis = std::ranges::max({0, 1, 2}, {}, [&](int each) { return box.size()[each]; });
    const size_t half = members.size() / 2;
    std::ranges::nth_element(members, members.begin() + static_cast<ptrdiff_t>(half), {},
                             [&](TriangleIndex member) { return std::pair(centres[member][axis], member); });
    build(members.first(half), centres);
    build(members.subspan(half), centres);
  }
  nodes_[node].end = count_of(nodes_);
}

void TriangleTree::refit(std::span<const glm::vec3> points) {
  for (size_t index = nodes_.size(); index-- > 0;) {
    Node& node = nodes_[index];
    if (node.leaf == kNone) {
      node.box = nodes_[index + 1].box;
      node.box.include(nodes_[nodes_[index + 1].end].box);
    } else {
      const auto [a, b, c] = corners_of(corners_[node.leaf], points);
      node.box = {glm::min(a, glm::min(b, c)), glm::max(a, glm::max(b, c))};
    }
  }
}

void TriangleTree::find_pairs(const TriangleTree& other, float apart, size_t most,
                              std::vector<Pair>& pairs) const {
  if (!nodes_.empty() && !other.nodes_.empty()) descend(0, 0, {other, apart, most, pairs});
}

// NOLINTNEXTLINE(misc-no-recursion)
void TriangleTree::descend(int32_t ours, int32_t theirs, const Search& search) const {
  const Node& our = nodes_[ours];
  const Node& their = search.other.nodes_[theirs];
  if (!touch(our.box, their.box) || search.pairs.size() >= search.most) return;
  const Box& our_rest = rest_boxes_[ours];
  const Box& their_rest = search.other.rest_boxes_[theirs];
  const glm::vec3 furthest = glm::max(our_rest.upper - their_rest.lower, their_rest.upper - our_rest.lower);
  if (square_of(furthest) <= search.apart * search.apart) return;

  if (our.leaf != kNone && their.leaf != kNone) {
    search.pairs.push_back({members_[our.leaf], search.other.members_[their.leaf]});
  } else if (their.leaf != kNone ||
             (our.leaf == kNone && square_of(our.box.size()) > square_of(their.box.size()))) {
    descend(ours + 1, theirs, search);
    descend(nodes_[ours + 1].end, theirs, search);
  } else {
    descend(ours, theirs + 1, search);
    descend(ours, search.other.nodes_[theirs + 1].end, search);
  }
}

bool TriangleTree::blocks(const glm::vec3& origin, const glm::vec3& direction,
                          std::span<const glm::vec3> points) const {
  // The tiny addition keeps a ray along an axis from dividing by zero.
  const glm::vec3 per_direction = 1.0f / (direction + 1e-20f);
  for (int32_t index = 0; index < count_of(nodes_);) {
    const Node& node = nodes_[index];
    if (!ray_meets(node.box, origin, per_direction)) {
      index = node.end;
      continue;
    }
    if (node.leaf != kNone && ray_meets(corners_of(corners_[node.leaf], points), origin, direction))
      return true;
    ++index;
  }
  return false;
}

}  // namespace odori
