#include <algorithm>
#include <set>

#include <glm/matrix.hpp>

#include "base/limits.h"
#include "formats/gltf/gltf_parts.h"

namespace odori {
namespace {

class VrmSpringReader {
 public:
  VrmSpringReader(const GltfFile& gltf, const ImportedFile& file)
      : gltf_(gltf), nodes_(file.nodes), pose_(stored_pose(nodes_)), swings_(nodes_.size()) {}

  Springs read() {
    vrm0_of(gltf_) ? read_version_0(vrm0_of(gltf_)["secondaryAnimation"])
                   : read_version_1(gltf_.extension("VRMC_springBone"));
    return std::move(springs_);
  }

 private:
  // Returns its index, or kNone.
  int32_t add_collider(LenientJson node, SpringCollider collider) {
    collider.bone = index_into(nodes_, node);
    if (collider.bone == kNone) return kNone;
    collider.radius = std::clamp(collider.radius, 0.0f, 8.0f);
    springs_.colliders.push_back(collider);
    require_within(kBodyLimit, springs_.colliders.size(), N_("spring bones"));
    return count_of(springs_.colliders) - 1;
  }

  // What all the bones of a spring have in common. `groups` hold indices of colliders.
  SpringBone begin_spring(LenientJson spring, const std::vector<std::vector<int32_t>>& groups) {
    std::set<int32_t> members;
    for (const LenientJson group : spring["colliderGroups"].items()) {
      if (index_into(groups, group) == kNone) continue;
      require_within(kRecordLimit, work_ += groups[group.index()].size(), N_("spring bones"));
      members.insert(groups[group.index()].begin(), groups[group.index()].end());
    }
    members.erase(kNone);
    const auto [set, is_new] =
        sets_.emplace(std::vector(members.begin(), members.end()), count_of(springs_.collider_sets));
    if (is_new) springs_.collider_sets.push_back(set->first);
    return {.centre = index_into(nodes_, spring["center"]), .collider_set = set->second};
  }

  // `tail` is in the file's space.
  void add_bone(SpringBone spring, NodeIndex node, const glm::vec3& tail, LenientJson values,
                const char* stiffness_key) {
    if (swings_[node]) return;
    swings_[node] = true;
    spring.bone = node;
    spring.tail = transform_point(glm::inverse(pose_[node]), tail);
    spring.stiffness = std::clamp(values[stiffness_key].number(1), 0.0f, 100.0f);
    const glm::vec3 gravity = std::clamp(values["gravityPower"].number(), -100.0f, 100.0f) *
                              direction_of(values["gravityDir"].vector(-kAxisY));
    spring.gravity = -gravity.y;
    spring.sideways = gravity * glm::vec3(vrm0_of(gltf_) ? -1 : 1, 0, -1);
    spring.drag = std::clamp(values["dragForce"].number(0.5f), 0.0f, 1.0f);
    spring.radius = std::clamp(values["hitRadius"].number(), 0.0f, 1.0f);
    springs_.bones.push_back(spring);
    require_within(kBodyLimit, springs_.bones.size(), N_("spring bones"));
  }

  // A root and all below it swing. A node's tail is its first child, or a point 7 cm further on.
  void add_family(const SpringBone& spring, NodeIndex root, LenientJson values) {
    for (std::vector<NodeIndex> waiting{root}; !waiting.empty();) {
      const NodeIndex node = waiting.back();
      waiting.pop_back();
      if (node == kNone || swings_[node]) continue;
      const std::vector<LenientJson> children = gltf_.root()["nodes"].item(node)["children"].items();
      for (const LenientJson child : children) waiting.push_back(index_into(nodes_, child));
      const NodeIndex first = children.empty() ? kNone : index_into(nodes_, children.front());
      const glm::vec3 head = origin_of(pose_[node]);
      const glm::vec3 onwards = nodes_[node].parent == kNone
                                    ? -kAxisY
                                    : direction_of(head - origin_of(pose_[nodes_[node].parent]), -kAxisY);
      add_bone(spring, node, first == kNone ? head + 0.07f * onwards : origin_of(pose_[first]), values,
               "stiffiness");
    }
  }

  void read_version_0(LenientJson from) {
    std::vector<std::vector<int32_t>> groups;
    for (const LenientJson group : from["colliderGroups"].items()) {
      groups.emplace_back();
      for (const LenientJson sphere : group["colliders"].items()) {
        // These are still in Unity's axes.
        const glm::vec3 offset = sphere["offset"].vector(glm::vec3(0)) * glm::vec3(1, 1, -1);
        groups.back().push_back(add_collider(
            group["node"], {.offset = offset, .tip = offset, .radius = sphere["radius"].number()}));
      }
    }
    for (const LenientJson group : from["boneGroups"].items()) {
      const SpringBone spring = begin_spring(group, groups);
      for (const LenientJson root : group["bones"].items())
        add_family(spring, index_into(nodes_, root), group);
    }
  }

  // Where it has an extended shape, the plain one is only a stand-in for programs that lack those.
  static SpringCollider shape_of(LenientJson collider) {
    const LenientJson extended = collider["extensions"]["VRMC_springBone_extended_collider"]["shape"];
    const LenientJson shapes = extended ? extended : collider["shape"];
    if (const LenientJson plane = shapes["plane"]) {
      const glm::vec3 offset = plane["offset"].vector(glm::vec3(0));
      return {.kind = SpringCollider::Kind::kPlane,
              .offset = offset,
              .tip = offset + direction_of(plane["normal"].vector(kAxisZ), kAxisZ)};
    }
    const LenientJson shape = shapes["capsule"] ? shapes["capsule"] : shapes["sphere"];
    const glm::vec3 offset = shape["offset"].vector(glm::vec3(0));
    return {.kind = shape["inside"].flag() ? SpringCollider::Kind::kInside : SpringCollider::Kind::kOutside,
            .offset = offset,
            .tip = shapes["capsule"] ? shape["tail"].vector(glm::vec3(0)) : offset,
            .radius = shape["radius"].number()};
  }

  void read_version_1(LenientJson from) {
    std::vector<int32_t> colliders;
    for (const LenientJson collider : from["colliders"].items())
      colliders.push_back(add_collider(collider["node"], shape_of(collider)));
    std::vector<std::vector<int32_t>> groups;
    for (const LenientJson group : from["colliderGroups"].items()) {
      groups.emplace_back();
      for (const LenientJson collider : group["colliders"].items()) {
        if (index_into(colliders, collider) != kNone) groups.back().push_back(colliders[collider.index()]);
      }
    }
    for (const LenientJson item : from["springs"].items()) {
      const SpringBone spring = begin_spring(item, groups);
      const std::vector<LenientJson> joints = item["joints"].items();
      // The last is only a tail.
      for (size_t next = 1; next < joints.size(); ++next) {
        const NodeIndex head = index_into(nodes_, joints[next - 1]["node"]);
        const NodeIndex tail = index_into(nodes_, joints[next]["node"]);
        if (is_above(nodes_, head, tail))
          add_bone(spring, head, origin_of(pose_[tail]), joints[next - 1], "stiffness");
      }
    }
  }

  const GltfFile& gltf_;
  const std::vector<Node>& nodes_;
  Placings pose_;
  std::vector<bool> swings_;  // By node.
  std::map<std::vector<int32_t>, int32_t> sets_;
  uint64_t work_ = 0;
  Springs springs_;
};

}  // namespace

void read_vrm_springs(const GltfFile& gltf, ImportedFile& file) {
  file.springs = VrmSpringReader(gltf, file).read();
}

}  // namespace odori
