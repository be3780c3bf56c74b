#include "formats/import/mmd_stance.h"

#include <algorithm>

#include "formats/import/body_pose.h"

namespace odori {
namespace {

// A rig may hang its thighs from the spine, its arms from the neck, or each bone from a control.
std::vector<Node> hang_like_a_body(std::vector<Node> nodes, const HumanoidMap& body) {
  std::vector<bool> is_part(nodes.size());
  for (const BodyPart part : humanoid_parts()) {
    if (body[part] != kNone) is_part[body[part]] = true;
  }
  const auto part_node_above = [&](NodeIndex node) {
    do {
      node = nodes[node].parent;
    } while (node != kNone && !is_part[node]);
    return node;
  };
  for (const BodyPart part : humanoid_parts()) {
    const std::optional<BodyPart> parent = parent_part(body, part);
    const NodeIndex wanted = parent ? body[*parent] : kNone;
    if (body[part] != kNone && part_node_above(body[part]) != wanted) nodes[body[part]].parent = wanted;
  }
  return nodes;
}

// Files are often a hundred times too large or too small, whatever units they claim.
float units_a_length(const ImportedFile& file, const HumanoidMap& body, const Placings& pose) {
  constexpr float kUsualMetres = 1.4f;  // From the ankles to the base of the skull.
  const float length = glm::distance(origin_of(pose[body.bone(HumanBone::kHead)]),
                                     origin_of(pose[body.bone(HumanBone::kAnkle, Side::kLeft)]));
  const float metres = length * file.metres_a_unit;
  const bool is_believable = file.humanoid || (metres > 0.3f && metres < 2) || length < 1e-6f;
  return kUnitsAMetre * (is_believable ? file.metres_a_unit : kUsualMetres / length);
}

void turn_arm(const HumanoidMap& body, Side side, const ByBodyPart<glm::quat>& to_t_pose,
              std::map<NodeIndex, glm::quat>& turns) {
  const glm::quat droop = rotation_about(kAxisZ, -35 * kDegree * outwards_on(side).x);
  for (const HumanBone bone : {HumanBone::kArm, HumanBone::kElbow})
    turns[body.bone(bone, side)] = droop * to_t_pose[{bone, side}];
}

// IK bends a knee the way that it already points. The foot stays flat.
void turn_leg(const HumanoidMap& body, Side side, std::span<const glm::vec3> places,
              std::map<NodeIndex, glm::quat>& turns) {
  using enum HumanBone;
  constexpr float kWidestSplay = 2 * kDegree;
  constexpr float kLeastBend = 0.012f;  // How far forward the knee is, as a share of the leg.
  const glm::vec3& hip = places[body.bone(kThigh, side)];
  const glm::vec3& knee = places[body.bone(kKnee, side)];
  const glm::vec3& ankle = places[body.bone(kAnkle, side)];
  const float out = outwards_on(side).x;
  const float splay = out * radians_about(kAxisZ, -kAxisY, ankle - hip);
  const glm::quat inwards = rotation_about(kAxisZ, -out * std::max(splay - kWidestSplay, 0.0f));
  const float lack = kLeastBend * glm::distance(hip, ankle) + across(direction_of(ankle - hip), knee - hip).z;
  const glm::vec3 bent = knee - std::max(lack, 0.0f) * kAxisZ;
  turns[body.bone(kThigh, side)] = inwards * rotation_between(knee - hip, bent - hip);
  turns[body.bone(kKnee, side)] = inwards * rotation_between(ankle - knee, ankle - bent);
  turns[body.bone(kAnkle, side)] = kNoRotation;
}

void bend_limbs(const HumanoidMap& body, Stance& stance) {
  const std::vector<glm::vec3> before = origins_of(stance.placings);
  const ByBodyPart<glm::quat> to_t_pose = turns_to_t_pose(body, before);
  std::map<NodeIndex, glm::quat> own_turns;
  for (const Side side : kBothSides) {
    turn_arm(body, side, to_t_pose, own_turns);
    turn_leg(body, side, before, own_turns);
  }
  stance.turns.assign(before.size(), kNoRotation);
  for (const NodeIndex node : nodes_in_order(stance.nodes)) {
    const NodeIndex parent = stance.nodes[node].parent;
    if (parent == kNone) continue;
    const auto own = own_turns.find(node);
    const glm::quat& turn = stance.turns[node] = own == own_turns.end() ? stance.turns[parent] : own->second;
    const glm::vec3 place =
        origin_of(stance.placings[parent]) + stance.turns[parent] * (before[node] - before[parent]);
    stance.placings[node] = matrix_of({turn, place - turn * before[node]}) * stance.placings[node];
  }
}

// Of the mesh on the feet, or else of their joints.
float height_of_soles(const ImportedFile& file, const HumanoidMap& body, const Stance& stance) {
  float lowest = origin_of(stance.placings[body.bone(HumanBone::kAnkle, Side::kLeft)]).y;
  for (const ImportedMesh& mesh : file.meshes) {
    std::vector<std::optional<glm::mat4>> on_feet;
    for (const auto& [node, node_from_mesh] : mesh.joints) {
      const bool is_in_foot = std::ranges::any_of(kBothSides, [&, joint = node](Side side) {
        return is_above(stance.nodes, body.bone(HumanBone::kKnee, side), joint);
      });
      on_feet.push_back(is_in_foot ? std::optional(stance.placings[node] * node_from_mesh) : std::nullopt);
    }
    for (const Vertex& vertex : mesh.vertices) {
      if (const std::optional<glm::mat4>& matrix = on_feet[vertex.bones[0]])
        lowest = std::min(lowest, transform_point(*matrix, vertex.position).y);
    }
  }
  return lowest;
}

}  // namespace

Stance stand_as_in_mmd(const ImportedFile& file, const HumanoidMap& body) {
  Stance stance{hang_like_a_body(file.nodes, body), upright_rest_pose(file, body)};
  transform_all(matrix_of({}, glm::vec3(units_a_length(file, body, stance.placings))), stance.placings);
  const auto middle = [&](HumanBone bone) {
    return (origin_of(stance.placings[body.bone(bone, Side::kLeft)]) +
            origin_of(stance.placings[body.bone(bone, Side::kRight)])) /
           2.0f;
  };
  const float ankle_height = middle(HumanBone::kAnkle).y;
  bend_limbs(body, stance);
  const glm::vec3 shift = file.humanoid ? (ankle_height - middle(HumanBone::kAnkle).y) * kAxisY
                                        : -across(kAxisY, middle(HumanBone::kThigh)) -
                                              height_of_soles(file, body, stance) * kAxisY;
  transform_all(matrix_of({.translation = shift}), stance.placings);
  return stance;
}

}  // namespace odori
