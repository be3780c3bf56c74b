#include "base/translation.h"
#include "formats/model/standard_bones.h"
#include "player/doctor/rig_under_test.h"

namespace odori {
namespace {

// By bone: whether it moves when `leader` turns, be it as a child, by an append, or in a chain whose goal
// does.
std::vector<bool> followers_of(const RigUnderTest& rig, BoneIndex leader) {
  std::vector<bool> follows(rig.model.bones.size());

  for (const BoneStep step : steps_affected_by(rig.skeleton, {&leader, 1})) follows[step.bone] = true;
  for (const PreparedChain& chain : rig.skeleton.chains) {
    if (!follows[chain.goal]) continue;
    for (const PreparedChain::Link& link : chain.links) follows[link.bone] = true;
    for (const BoneStep step : chain.followers) follows[step.bone] = true;
  }
  return follows;
}

bool has_skin_of_its_own(const RigUnderTest& rig, BoneIndex bone, BoneIndex next) {
  const std::vector<bool> follows = followers_of(rig, bone);
  std::vector<bool> follows_next(follows.size());
  if (next != kNone) {
    for (const BoneStep step : steps_affected_by(rig.skeleton, {&next, 1})) follows_next[step.bone] = true;
  }
  return std::ranges::any_of(rig.model.vertices, [&](const Vertex& vertex) {
    for (int slot = 0; slot < 4; ++slot) {
      const BoneIndex carrier = vertex.bones[slot];
      if (vertex.weights[slot] > 0 && follows[carrier] && !follows_next[carrier]) return true;
    }
    return false;
  });
}

// The bone that has most of the vertices around `place`, or kNone if there are hardly any.
BoneIndex owner_of_skin_at(const RigUnderTest& rig, const glm::vec3& place, float radius) {
  constexpr int kFewest = 4;
  std::vector<int> counts(rig.model.bones.size());
  for (const Vertex& vertex : rig.model.vertices) {
    if (glm::distance(vertex.position, place) < radius) ++counts[heaviest_bone(vertex)];
  }
  const auto most = std::ranges::max_element(counts);
  return *most < kFewest ? kNone : static_cast<BoneIndex>(most - counts.begin());
}

// `next` is the joint where its skin ends. With none, the skin lies around the bone, which `before` leads to.
void examine_limb(const RigUnderTest& rig, BoneIndex before, BoneIndex bone, BoneIndex next,
                  Findings& findings) {
  if (bone == kNone || (next == kNone && before == kNone) || has_skin_of_its_own(rig, bone, next)) return;
  const glm::vec3 start = rig.rest(bone);
  const glm::vec3 end = next == kNone ? start + 0.4f * (start - rig.rest(before)) : rig.rest(next);
  const float length = glm::distance(start, rig.rest(next == kNone ? before : next));
  const BoneIndex owner = owner_of_skin_at(rig, (start + end) / 2.0f, 0.4f * length);
  if (owner == kNone || std::ranges::count(findings, owner, &Finding::bone) > 0) return;
  const std::string& name = rig.name(bone);
  TestPose pose{tr_format("a bend of {}", name),
                {.bones = {{bone, {glm::angleAxis(-50 * kDegree, kAxisX)}}}, .ignores_motion = true}};
  for (const BodySide& side : rig.body.sides) {
    if (side.foot_goal != kNone && side.has_leg() &&
        (bone == side.thigh || bone == side.knee || bone == side.ankle)) {
      pose = {tr("a lift of the foot"), {.ignores_motion = true}};
      pose.pose.bones[side.foot_goal] = {glm::angleAxis(-40 * kDegree, kAxisX),
                                         0.4f * leg_length(rig.model, side) * kAxisY};
    }
  }
  findings.push_back(
      {Fault::kNoWeights, Severity::kWarning, bone,
       tr_format("No skin is weighted to {0}, or to a bone that copies it. The skin around it follows {1}, "
                 "and stays behind when {0} turns.",
                 name, rig.name(owner)),
       tr_format(
           "Weight that skin to {0}, or let the bone that has it take on the rotation of {0} by an append.",
           name),
       pose});
  // Skin on the bone above is cut at the joint. Any other belongs to a helper, of which only its author knows
  // the use.
  const BoneIndex copy = index_of(rig.model.bones, name + "D");
  const BoneIndex carrier = copy == kNone ? bone : copy;
  const glm::vec3 blend = 0.08f * length * direction_of(end - start);
  if (is_above(rig.model, owner, carrier))
    findings.back().cure = [=](Model& model) {
      hand_over_skin(model, owner, carrier, start - blend, start + blend);
    };
}

}  // namespace

void examine_weights(const RigUnderTest& rig, Findings& findings) {
  for (const BodySide& side : rig.body.sides) {
    for (const auto& [first, second, third] :
         {std::array{side.thigh, side.knee, side.ankle}, std::array{side.arm, side.elbow, side.wrist}}) {
      if (first == kNone || second == kNone || third == kNone) continue;
      examine_limb(rig, kNone, first, second, findings);
      examine_limb(rig, first, second, third, findings);
      examine_limb(rig, second, third, kNone, findings);
    }
  }
  if (rig.is_character())
    examine_limb(rig, rig.body.bone(HumanBone::kCentre), rig.body.bone(HumanBone::kHead), kNone, findings);
}

}  // namespace odori
