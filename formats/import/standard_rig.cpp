#include "formats/import/standard_rig.h"

#include <algorithm>

#include "formats/model/human_body.h"
#include "formats/model/standard_names.h"

namespace odori {
namespace {

class RigBuilder {
 public:
  using enum HumanBone;

  explicit RigBuilder(Model& model) : model_(model), body_(model.humanoid) {}

  void build() {
    add_trunk();
    for (const Side side : kBothSides) {
      add_twist({kArmTwist, side}, body_.bone(kArm, side), body_.bone(kElbow, side));
      add_twist({kWristTwist, side}, body_.bone(kElbow, side), body_.bone(kWrist, side));
      add_leg_ik(side);
    }
    add_both_eyes();
  }

 private:
  glm::vec3 place_of(BoneIndex bone) const { return model_.bones[bone].position; }

  BoneIndex add(BodyPart part, glm::vec3 position, BoneIndex parent, bool is_movable = false) {
    body_[part] = count_of(model_.bones);
    model_.bones.push_back(
        {.name = standard_name(part), .position = position, .parent = parent, .movable = is_movable});
    if (!model_.t_pose.empty())
      model_.t_pose.push_back(parent == kNone ? kNoRotation : model_.t_pose[parent]);
    return body_[part];
  }

  // In MMD the upper and the lower body are siblings, and both turn about the waist.
  void add_trunk() {
    const BoneIndex hips = body_[kHipsPart];
    const BoneIndex spine = body_.bone(kSpine);
    const glm::vec3 place = place_of(hips);
    const BoneIndex root = add({kRoot}, {}, kNone, true);
    for (Bone& bone : std::span(model_.bones).first(root)) {
      if (bone.parent == kNone) bone.parent = root;
    }
    const BoneIndex centre = add({kCentre}, 0.7f * place, root, true);
    const BoneIndex waist = add({kWaist}, place, add({kGroove}, 0.8f * place, centre, true));
    model_.bones[hips].parent = model_.bones[spine].parent = waist;
    model_.bones[hips].position = place_of(spine);
    model_.bones[hips].tail_offset = place - place_of(spine);
  }

  // Whether anything on the limb between these two joints has skin, such as a twist bone of the model's own.
  bool has_helpers(BoneIndex upper, BoneIndex lower) const {
    std::vector<bool> is_helper(model_.bones.size());
    for (BoneIndex bone = 0; bone < count_of(model_.bones); ++bone)
      is_helper[bone] = is_above(model_, upper, bone) && bone != lower && !is_above(model_, lower, bone);
    return std::ranges::any_of(model_.vertices,
                               [&](const Vertex& vertex) { return is_helper[heaviest_bone(vertex)]; });
  }

  // The skin goes over to the twist bone along the limb, so that a twist does not wring one joint.
  void spread_skin(BoneIndex upper, BoneIndex twist, const glm::vec3& limb) {
    for (Vertex& vertex : model_.vertices) {
      const auto slot = static_cast<int>(std::ranges::find(vertex.bones, upper) - vertex.bones.begin());
      const auto spare = static_cast<int>(std::ranges::find(vertex.bones, kNone) - vertex.bones.begin());
      if (slot == 4) continue;
      const float share = glm::smoothstep(
          0.1f, 0.9f, glm::dot(vertex.position - place_of(upper), limb) / (glm::dot(limb, limb) + 1e-12f));
      if (share >= (spare == 4 ? 0.5f : 1)) {
        vertex.bones[slot] = twist;
      } else if (share > 0 && spare < 4) {
        vertex.bones[spare] = twist;
        vertex.weights[spare] = share * vertex.weights[slot];
        vertex.weights[slot] *= 1 - share;
        vertex.skinning = spare == 1 ? Skinning::kBdef2 : Skinning::kBdef4;
      }
    }
  }

  void add_twist(BodyPart part, BoneIndex upper, BoneIndex lower) {
    const glm::vec3 limb = place_of(lower) - place_of(upper);
    const bool spreads = !has_helpers(upper, lower);
    const BoneIndex twist = add(part, place_of(upper) + limb / 2.0f, model_.bones[lower].parent);
    model_.bones[lower].parent = twist;
    model_.bones[twist].fixed_axis = direction_of(limb, kAxisX);
    if (spreads) spread_skin(upper, twist, limb);
  }

  // On the floor, straight in front of the ankle.
  glm::vec3 tip_of_foot(Side side) const {
    const BoneIndex ankle = body_.bone(kAnkle, side);
    std::vector<bool> is_in_foot(model_.bones.size());
    for (BoneIndex bone = 0; bone < count_of(model_.bones); ++bone)
      is_in_foot[bone] = bone == ankle || is_above(model_, ankle, bone);
    glm::vec3 tip = across(kAxisY, place_of(ankle));
    tip.z -= 0.1f * glm::distance(place_of(ankle), place_of(body_.bone(kThigh, side)));
    for (const Vertex& vertex : model_.vertices) {
      if (is_in_foot[heaviest_bone(vertex)]) tip.z = std::min(tip.z, vertex.position.z);
    }
    return tip;
  }

  void add_leg_ik(Side side) {
    const BoneIndex ankle = body_.bone(kAnkle, side);
    const BoneIndex toe = add({kToe, side}, tip_of_foot(side), ankle);
    const BoneIndex base =
        add({kFootGoalParent, side}, across(kAxisY, place_of(ankle)), body_.bone(kRoot), true);
    const BoneIndex goal = add({kFootGoal, side}, place_of(ankle), base, true);
    const BoneIndex toe_goal = add({kToeGoal, side}, place_of(toe), goal, true);
    model_.ik_chains.push_back(
        {goal, ankle, 40, 2, {{body_.bone(kKnee, side), kKneeLimits}, {body_.bone(kThigh, side)}}});
    model_.ik_chains.push_back({toe_goal, toe, 3, 4, {{ankle}}});
  }

  // A VRM says how far its eyes can turn before they roll out of sight.
  void add_both_eyes() {
    const BoneIndex head = body_.bone(kHead);
    const BoneIndex both = add({kBothEyes}, place_of(head) + 0.2f * place_of(head).y * kAxisY, head);
    if (model_.gaze && model_.gaze->uses_morphs) return;
    const float ratio = model_.gaze ? std::clamp(model_.gaze->outer.output / kWidestEyeTurn, 0.0f, 1.0f) : 1;
    for (const Side side : kBothSides) {
      if (body_.bone(kEye, side) != kNone) model_.bones[body_.bone(kEye, side)].append = {both, ratio};
    }
  }

  Model& model_;
  HumanoidMap& body_;
};

}  // namespace

void add_standard_rig(Model& model) { RigBuilder(model).build(); }

}  // namespace odori
