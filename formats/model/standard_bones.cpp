#include "formats/model/standard_bones.h"

#include <algorithm>
#include <functional>

#include "formats/model/human_body.h"
#include "formats/model/standard_names.h"

namespace odori {
namespace {

glm::vec3 rest_place(const Model& model, BodyPart part) { return model.bones[model.humanoid[part]].position; }

// It takes the bone's place on its parent.
BoneIndex insert_above(Model& model, BoneIndex bone, Bone added) {
  added.parent = std::exchange(model.bones[bone].parent, count_of(model.bones));
  model.bones.push_back(std::move(added));
  return model.bones[bone].parent;
}

BoneIndex insert_part_above(Model& model, BodyPart below, BodyPart part, const glm::vec3& position,
                            bool is_movable = false) {
  return model.humanoid[part] =
             insert_above(model, model.humanoid[below],
                          {.name = standard_name(part), .position = position, .movable = is_movable});
}

// It undoes the turn of `source` for the part and all below it.
void insert_canceller(Model& model, BodyPart part, std::string name, BoneIndex source) {
  insert_above(model, model.humanoid[part],
               {.name = std::move(name),
                .position = rest_place(model, part),
                .visible = false,
                .operable = false,
                .append = Append{source, -1}});
}

// It takes over those of the parent's children that are no lower than `height`.
BoneIndex insert_part_below(Model& model, BoneIndex parent, BodyPart part, const glm::vec3& position,
                            float height = -INFINITY) {
  using enum HumanBone;
  for (Bone& bone : model.bones) {
    if (bone.parent == parent && bone.position.y >= height) bone.parent = count_of(model.bones);
  }
  return add_standard_bone(model, part, position, parent, part.bone != kChest);
}

void add_waist(Model& model) {
  using enum HumanBone;
  const glm::vec3 place =
      glm::mix(rest_place(model, kHipsPart), rest_place(model, {kThigh, Side::kLeft}), 0.6f) *
      glm::vec3(0, 1, 1);
  const BoneIndex waist = insert_part_above(model, kHipsPart, {kWaist}, place);
  if (Bone& spine = model.bones[model.humanoid[{kSpine}]]; spine.parent == model.bones[waist].parent)
    spine.parent = waist;
  insert_canceller(model, {kThigh, Side::kLeft}, "腰キャンセル左", waist);
  insert_canceller(model, {kThigh, Side::kRight}, "腰キャンセル右", waist);
}

void add_chest(Model& model) {
  using enum HumanBone;
  const BoneIndex spine = model.humanoid[{kSpine}];
  const auto along = [from = rest_place(model, {kSpine}), to = rest_place(model, {kNeck})](float share) {
    return glm::mix(from, to, share);
  };
  const BoneIndex chest = insert_part_below(model, spine, {kChest}, along(0.35f), along(0.35f).y);
  hand_over_skin(model, spine, chest, along(0.2f), along(0.5f));
  for (RigidBody& body : model.bodies) {
    if (body.bone == spine && body.position.y > along(0.35f).y) body.bone = chest;
  }
}

// Whether anything on the limb between these two joints has skin, such as a twist bone of the model's own.
bool has_skinned_helpers(const Model& model, BoneIndex upper, BoneIndex lower) {
  std::vector<bool> is_helper(model.bones.size());
  for (BoneIndex bone = 0; bone < count_of(model.bones); ++bone)
    is_helper[bone] = is_above(model, upper, bone) && bone != lower && !is_above(model, lower, bone);
  return std::ranges::any_of(model.vertices,
                             [&](const Vertex& vertex) { return is_helper[heaviest_bone(vertex)]; });
}

// The skin goes over to it along the limb, so that a twist does not wring one joint.
void add_twist(Model& model, BodyPart part, BodyPart upper, BodyPart lower) {
  const glm::vec3 start = rest_place(model, upper);
  const glm::vec3 limb = rest_place(model, lower) - start;
  const bool spreads = !has_skinned_helpers(model, model.humanoid[upper], model.humanoid[lower]);
  const BoneIndex twist = insert_part_above(model, lower, part, start + limb / 2.0f);
  model.bones[twist].fixed_axis = direction_of(limb, kAxisX);
  if (spreads) hand_over_skin(model, model.humanoid[upper], twist, start + 0.1f * limb, start + 0.9f * limb);
}

// A VRM says how far its eyes can turn before they roll out of sight.
void add_both_eyes(Model& model) {
  using enum HumanBone;
  const BoneIndex both = add_standard_bone(
      model, {kBothEyes}, rest_place(model, {kHead}) * glm::vec3(1, 1.2f, 1), model.humanoid[{kHead}]);
  if (model.gaze && model.gaze->uses_morphs) return;
  const float ratio = model.gaze ? std::clamp(model.gaze->outer.output / kWidestEyeTurn, 0.0f, 1.0f) : 1;
  for (const Side side : kBothSides) {
    if (const BoneIndex eye = model.humanoid[{kEye, side}]; eye != kNone && !model.bones[eye].append)
      model.bones[eye].append = {both, ratio};
  }
}

struct Addition {
  std::string name;
  std::vector<BodyPart> needs;
  std::function<void(Model&)> add;
};

void list_limb_additions(Side side, std::vector<Addition>& additions) {
  using enum HumanBone;
  const BodyPart shoulder{kShoulder, side};
  const BodyPart arm{kArm, side};
  const BodyPart elbow{kElbow, side};
  const BodyPart wrist{kWrist, side};
  const BodyPart thumb{kThumb2, side};
  const BodyPart goal{kFootGoal, side};
  additions.insert(additions.end(),
                   {{standard_name(shoulder) + "P",
                     {shoulder, arm},
                     [=](Model& model) {
                       const BoneIndex lifter = insert_above(
                           model, model.humanoid[shoulder],
                           {.name = standard_name(shoulder) + "P", .position = rest_place(model, shoulder)});
                       insert_canceller(model, arm, standard_name(shoulder) + "C", lifter);
                     }},
                    {standard_name(kArmTwist, side),
                     {arm, elbow},
                     [=](Model& model) {
                       add_twist(model, {kArmTwist, side}, arm, elbow);
                     }},
                    {standard_name(kWristTwist, side),
                     {elbow, wrist},
                     [=](Model& model) {
                       add_twist(model, {kWristTwist, side}, elbow, wrist);
                     }},
                    {standard_name(kThumb1, side),
                     {wrist, thumb},
                     [=](Model& model) {
                       insert_part_above(model, thumb, {kThumb1, side},
                                         glm::mix(rest_place(model, wrist), rest_place(model, thumb), 0.4f));
                     }},
                    {standard_name(kFootGoalParent, side), {goal}, [=](Model& model) {
                       insert_part_above(model, goal, {kFootGoalParent, side},
                                         across(kAxisY, rest_place(model, goal)), true);
                     }}});
}

std::vector<Addition> all_additions() {
  using enum HumanBone;
  std::vector<Addition> additions{
      {standard_name(kRoot), {{kCentre}}, [](Model& model) { insert_part_below(model, kNone, {kRoot}, {}); }},
      {standard_name(kGroove),
       {{kCentre}},
       [](Model& model) {
         insert_part_below(model, model.humanoid[{kCentre}], {kGroove},
                           rest_place(model, {kCentre}) + 0.2f * kAxisY);
       }},
      {standard_name(kWaist),
       {kHipsPart, {kSpine}, {kThigh, Side::kLeft}, {kThigh, Side::kRight}},
       add_waist},
      {standard_name(kChest), {{kSpine}, {kNeck}}, add_chest},
      {standard_name(kBothEyes), {{kHead}, {kEye, Side::kLeft}}, add_both_eyes}};
  for (const Side side : kBothSides) list_limb_additions(side, additions);
  return additions;
}

// On the floor, straight in front of the ankle.
glm::vec3 tip_of_foot(const Model& model, Side side) {
  using enum HumanBone;
  const BoneIndex ankle = model.humanoid[{kAnkle, side}];
  const glm::vec3 place = model.bones[ankle].position;
  std::vector<bool> is_in_foot(model.bones.size());
  for (BoneIndex bone = 0; bone < count_of(model.bones); ++bone)
    is_in_foot[bone] = bone == ankle || is_above(model, ankle, bone);
  glm::vec3 tip = across(kAxisY, place);
  tip.z -= 0.1f * glm::distance(place, rest_place(model, {kThigh, side}));
  for (const Vertex& vertex : model.vertices) {
    if (is_in_foot[heaviest_bone(vertex)]) tip.z = std::min(tip.z, vertex.position.z);
  }
  return tip;
}

}  // namespace

BoneIndex add_standard_bone(Model& model, BodyPart part, glm::vec3 position, BoneIndex parent,
                            bool is_movable) {
  model.bones.push_back(
      {.name = standard_name(part), .position = position, .parent = parent, .movable = is_movable});
  return model.humanoid[part] = count_of(model.bones) - 1;
}

std::vector<std::string> addable_bones(const Model& model) {
  const NameMap other_spellings = suggest_names(model);
  std::vector<std::string> names;
  for (const Addition& addition : all_additions()) {
    if (index_of(model.bones, addition.name) == kNone && !other_spellings.contains(addition.name) &&
        std::ranges::none_of(addition.needs, [&](BodyPart part) { return model.humanoid[part] == kNone; }))
      names.push_back(addition.name);
  }
  return names;
}

void add_bone_named(Model& model, const std::string& name) {
  for (const Addition& addition : all_additions()) {
    if (addition.name == name) addition.add(model);
  }
}

bool bends_as_a_knee(const AngleLimits& limits) {
  const glm::vec3 range = limits.upper - limits.lower;
  return limits.lower.x < -119.9f * kDegree && limits.upper.x < 15.1f * kDegree &&
         limits.upper.x > -10.1f * kDegree && range.y + range.z < 10.1f * kDegree;
}

IkChain usual_leg_chain(const Model& model, Side side) {
  using enum HumanBone;
  const Side other = side == Side::kLeft ? Side::kRight : Side::kLeft;
  IkChain chain{model.humanoid[{kFootGoal, side}],
                model.humanoid[{kAnkle, side}],
                40,
                2,
                {{model.humanoid[{kKnee, side}], kKneeLimits}, {model.humanoid[{kThigh, side}]}}};
  const auto twin = std::ranges::find(model.ik_chains, model.humanoid[{kFootGoal, other}], &IkChain::goal);
  if (twin == model.ik_chains.end() || twin->links.empty()) return chain;
  const std::optional<AngleLimits>& limits = twin->links.front().limits;
  if (!limits || !bends_as_a_knee(*limits)) return chain;
  chain.links.front().limits = {{limits->lower.x, 0 - limits->upper.y, 0 - limits->upper.z},
                                {limits->upper.x, 0 - limits->lower.y, 0 - limits->lower.z}};
  if (twin->iterations >= chain.iterations / 2 && twin->step_radians >= chain.step_radians / 4) {
    chain.iterations = twin->iterations;
    chain.step_radians = twin->step_radians;
  }
  return chain;
}

void add_leg_ik(Model& model, Side side) {
  using enum HumanBone;
  const auto own_or_new = [&](HumanBone bone, const glm::vec3& position, BoneIndex parent) {
    const BoneIndex own = model.humanoid[{bone, side}];
    return own != kNone ? own : add_standard_bone(model, {bone, side}, position, parent, bone != kToe);
  };
  const auto add_chain = [&](IkChain chain) {
    model.bones[chain.goal].movable = true;
    if (std::ranges::count(model.ik_chains, chain.goal, &IkChain::goal) == 0)
      model.ik_chains.push_back(std::move(chain));
  };
  const BoneIndex ankle = model.humanoid[{kAnkle, side}];
  const BoneIndex base = model.humanoid[{kFootGoalParent, side}];
  const BoneIndex toe = own_or_new(kToe, tip_of_foot(model, side), ankle);
  const BoneIndex goal = own_or_new(kFootGoal, rest_place(model, {kAnkle, side}),
                                    base == kNone ? model.humanoid[{kRoot}] : base);
  IkChain leg = usual_leg_chain(model, side);
  leg.goal = goal;
  add_chain(std::move(leg));
  add_chain({own_or_new(kToeGoal, rest_place(model, {kToe, side}), goal), toe, 3, 4, {{ankle}}});
}

void hand_over_skin(Model& model, BoneIndex from, BoneIndex to, const glm::vec3& start,
                    const glm::vec3& end) {
  const glm::vec3 way = (end - start) / (glm::dot(end - start, end - start) + 1e-12f);
  for (Vertex& vertex : model.vertices) {
    const auto slot = static_cast<int>(std::ranges::find(vertex.bones, from) - vertex.bones.begin());
    if (slot == 4) continue;
    // SDEF is for exactly two bones.
    const auto spare = vertex.skinning == Skinning::kSdef
                           ? 4
                           : static_cast<int>(std::ranges::find(vertex.bones, kNone) - vertex.bones.begin());
    const float share = glm::smoothstep(0.0f, 1.0f, glm::dot(vertex.position - start, way));
    if (share >= (spare == 4 ? 0.5f : 1)) {
      vertex.bones[slot] = to;
    } else if (share > 0 && spare < 4) {
      vertex.bones[spare] = to;
      vertex.weights[spare] = share * vertex.weights[slot];
      vertex.weights[slot] *= 1 - share;
      if (spare >= bone_slots(vertex.skinning))
        vertex.skinning = spare == 1 ? Skinning::kBdef2 : Skinning::kBdef4;
    }
  }
}

}  // namespace odori
