#include "formats/import/body_finder.h"

#include <algorithm>

#include "formats/import/body_pose.h"
#include "formats/import/node_names.h"

namespace odori {
namespace {

// The words of controls, and of bones that only mark where another ends.
constexpr std::string_view kMarkerWords =
    "ik fk ctrl control controller target pole effector end nub leaf top site mch org slot socket dummy";
constexpr std::string_view kHelperWords = "twist roll helper adj wrist 捩";
constexpr auto kFingerWords = std::to_array<std::string_view>(
    {"thumb 親指", "index 人指", "middle mid 中指", "ring 薬指", "little pinky pinkie 小指"});

class BodyFinder {
 public:
  using enum HumanBone;

  explicit BodyFinder(const ImportedFile& file)
      : nodes_(file.nodes),
        places_(origins_of(bind_pose(nodes_))),
        children_(nodes_.size()),
        is_bone_(nodes_.size(), file.meshes.empty()) {
    for (NodeIndex index = 0; const Node& node : nodes_) {
      names_.emplace_back(node.name);
      if (node.parent != kNone) children_[node.parent].push_back(index);
      ++index;
    }
    for (const ImportedMesh& mesh : file.meshes) mark_bones_of(mesh);
  }

  HumanoidMap find() {
    find_ends_by_name();
    if (!count_along_the_tree()) {
      map_ = {};
      find_ends_by_shape();
      if (!count_along_the_tree() || !is_rest_pose(map_, mirrored_places())) return {};
    }
    for (const Side side : kBothSides) {
      find_toes(side);
      find_eye(side);
      for (size_t finger = 0; finger < kFingerWords.size(); ++finger) find_finger(finger, side);
    }
    return map_;
  }

 private:
  // Controls move no skin.
  void mark_bones_of(const ImportedMesh& mesh) {
    for (const Vertex& vertex : mesh.vertices) {
      for (int slot = 0; slot < 4 && vertex.weights[slot] > 0; ++slot) {
        for (NodeIndex node = mesh.joints[vertex.bones[slot]].node; node != kNone && !is_bone_[node];
             node = nodes_[node].parent)
          is_bone_[node] = true;
      }
    }
  }

  std::vector<glm::vec3> mirrored_places() const {
    std::vector<glm::vec3> places = places_;
    for (glm::vec3& place : places) place.z = -place.z;
    return places;
  }

  // The node and all below it, parents first. kNone stands for the whole file.
  std::vector<NodeIndex> family_of(NodeIndex top) const {
    if (top == kNone) return nodes_in_order(nodes_);
    std::vector<NodeIndex> family{top};
    for (size_t next = 0; next < family.size(); ++next)
      std::ranges::copy(children_[family[next]], std::back_inserter(family));
    return family;
  }

  // Of those with the first of `words` that any has, the one with the plainest name, or of equals the
  // highest.
  NodeIndex named(std::initializer_list<std::string_view> words, Side side, NodeIndex top = kNone) const {
    const std::vector<NodeIndex> family = family_of(top);
    for (const bool must_be_bone : {true, false}) {
      for (const std::string_view word : words) {
        std::vector<NodeIndex> found;
        std::ranges::copy_if(family, std::back_inserter(found), [&](NodeIndex node) {
          const NodeName& name = names_[node];
          return name.side() == side && name.has_any(word) && !name.has_any(kMarkerWords) &&
                 (is_bone_[node] || !must_be_bone);
        });
        if (!found.empty())
          return highest_namesake(
              std::ranges::min(found, {}, [&](NodeIndex node) { return names_[node].length(); }), found);
      }
    }
    return kNone;
  }

  // A mesh called Head may hang from the bone called mixamorig:Head.
  NodeIndex highest_namesake(NodeIndex node, std::span<const NodeIndex> found) const {
    const NodeIndex parent = nodes_[node].parent;
    return children_[node].empty() && std::ranges::count(found, parent) > 0 ? parent : node;
  }

  void find_ends_by_name() {
    for (const Side side : kBothSides) {
      map_.set(kWrist, side, named({"hand", "wrist 手首"}, side));
      map_.set(kAnkle, side, named({"ankle 足首", "foot"}, side));
    }
    const NodeIndex chest =
        common_ancestor(nodes_, map_.bone(kWrist, Side::kLeft), map_.bone(kWrist, Side::kRight));
    map_.set(kHead, Side::kMiddle, named({"head 頭"}, Side::kMiddle, chest));
  }

  // Of the bones, the one that is furthest that way. Of equals, the first.
  NodeIndex furthest(const glm::vec3& way) const {
    NodeIndex best = kNone;
    for (NodeIndex node = 0; node < std::ssize(nodes_); ++node) {
      if (is_bone_[node] && (best == kNone || glm::dot(places_[node] - places_[best], way) > 0)) best = node;
    }
    return best;
  }

  // A limb ends after its two longest bones in a row.
  NodeIndex end_of_limb(NodeIndex tip, NodeIndex other_tip) const {
    const std::vector<NodeIndex> path = path_down(nodes_, common_ancestor(nodes_, tip, other_tip), tip);
    const auto length = [&](size_t end) { return glm::distance(places_[path[end - 1]], places_[path[end]]); };
    NodeIndex best = kNone;
    float longest = 0;
    for (size_t end = 2; end < path.size(); ++end) {
      if (length(end - 1) * length(end) <= longest) continue;
      longest = length(end - 1) * length(end);
      best = path[end];
    }
    return best;
  }

  // For a body that stands as glTF says: along Y, with its left towards X.
  void find_ends_by_shape() {
    for (const Side side : kBothSides) {
      const glm::vec3 out = outwards_on(side);
      map_.set(kWrist, side, end_of_limb(furthest(out), furthest(-out)));
      map_.set(kAnkle, side, end_of_limb(furthest(out - kAxisY), furthest(-out - kAxisY)));
    }
    const NodeIndex chest =
        common_ancestor(nodes_, map_.bone(kWrist, Side::kLeft), map_.bone(kWrist, Side::kRight));
    const std::vector<NodeIndex> neck = path_down(nodes_, chest, furthest(kAxisY));
    if (!neck.empty()) map_.set(kHead, Side::kMiddle, neck[std::min<size_t>(1, neck.size() - 1)]);
  }

  // Goes up from the wrist or the ankle, past twist bones and the later pieces of a bone that is split.
  void count_up_limb(HumanBone end, std::initializer_list<HumanBone> joints, Side side) {
    const NodeIndex fork = common_ancestor(nodes_, map_.bone(end, Side::kLeft), map_.bone(end, Side::kRight));
    std::vector<NodeIndex> path = path_down(nodes_, fork, map_.bone(end, side));
    if (!path.empty()) path.pop_back();
    std::vector<NodeIndex> plain = path;
    std::erase_if(plain, [&](NodeIndex node) {
      const NodeIndex parent = nodes_[node].parent;
      return names_[node].has_any(kHelperWords) ||
             (parent != kNone && names_[node].continues(names_[parent]));
    });
    if (plain.size() >= 2) path = plain;
    for (const HumanBone joint : joints) {
      if (path.empty()) break;
      map_.set(joint, side, path.back());
      path.pop_back();
    }
  }

  void count_up_trunk() {
    const auto fork_of = [&](HumanBone bone) {
      return common_ancestor(nodes_, map_.bone(bone, Side::kLeft), map_.bone(bone, Side::kRight));
    };
    const NodeIndex hips = fork_of(kAnkle);
    const NodeIndex head = map_.bone(kHead);
    map_[kHipsPart] = hips;
    std::vector<NodeIndex> spine = path_down(nodes_, common_ancestor(nodes_, hips, head), head);
    // The arms of a Biped hang from its neck.
    auto neck = std::ranges::find_if(spine, [&](NodeIndex node) {
      return node == head || names_[node].has_any("neck 首") || is_above(nodes_, fork_of(kWrist), node);
    });
    if (neck == spine.begin() && neck != spine.end() && *neck != head) ++neck;
    if (neck != spine.end() && *neck != head) map_.set(kNeck, Side::kMiddle, *neck);
    spine.erase(neck, spine.end());
    if (!spine.empty()) map_.set(kSpine, Side::kMiddle, spine[spine.size() / 6]);
    if (spine.size() > 1) map_.set(kChest, Side::kMiddle, spine[spine.size() / 2]);
    if (spine.size() > 2) map_.set(kUpperChest, Side::kMiddle, spine.back());
  }

  bool count_along_the_tree() {
    for (const Side side : kBothSides) {
      count_up_limb(kWrist, {kElbow, kArm, kShoulder}, side);
      count_up_limb(kAnkle, {kKnee, kThigh}, side);
    }
    count_up_trunk();
    return is_complete(map_);
  }

  void find_toes(Side side) {
    const NodeIndex ankle = map_.bone(kAnkle, side);
    std::vector<NodeIndex> below = family_of(ankle);
    std::erase_if(below, [&](NodeIndex node) {
      return node == ankle || names_[node].has_any(kMarkerWords) || names_[node].has_any("heel");
    });
    const auto toes = std::ranges::find_if(
        below, [&](NodeIndex node) { return names_[node].has_any("toe toes ball つま先"); });
    if (!below.empty()) map_.set(kDeformToe, side, toes == below.end() ? below.front() : *toes);
  }

  void find_eye(Side side) {
    const NodeIndex eye = named({"eye 目"}, side, map_.bone(kHead));
    if (eye != kNone && !names_[eye].has_any("lid brow lash blink upper lower")) map_.set(kEye, side, eye);
  }

  // Motion capture often has one bone to stand for a whole hand, which is no finger.
  void find_finger(size_t finger, Side side) {
    std::vector<NodeIndex> joints;
    for (const NodeIndex node : family_of(map_.bone(kWrist, side))) {
      const NodeName& name = names_[node];
      const bool is_in_palm = finger > 0 && name.has_any("metacarpal carpal palm");
      if ((name.has_any(kFingerWords[finger]) || name.biped_finger() == finger) && !is_in_palm &&
          !name.has_any(kMarkerWords) && (joints.empty() || is_above(nodes_, joints.back(), node)))
        joints.push_back(node);
    }
    if (joints.size() < 2) return;
    joints.resize(std::min<size_t>(joints.size(), 3));
    size_t bone = static_cast<size_t>(kThumb1) + 3 * finger + (finger == 0 ? 3 - joints.size() : 0);
    for (const NodeIndex node : joints) map_.set(static_cast<HumanBone>(bone++), side, node);
  }

  std::span<const Node> nodes_;
  std::vector<glm::vec3> places_;
  std::vector<NodeName> names_;
  std::vector<std::vector<NodeIndex>> children_;
  std::vector<bool> is_bone_;
  HumanoidMap map_;
};

}  // namespace

HumanoidMap find_body(const ImportedFile& file) { return BodyFinder(file).find(); }

}  // namespace odori
