#include "player/doctor/rig_under_test.h"

#include "player/animation/bones.h"
#include "player/animation/ik/chains.h"

namespace odori {

Pose pose_for_test(const Model& model, const Skeleton& skeleton, const ManualPose& test) {
  Pose pose(model);
  for (const auto& [bone, offset] : test.bones) pose.own[bone] = offset;
  pose_forward(skeleton, pose);
  solve_chains(skeleton, Phase::kBeforePhysics, pose);
  solve_chains(skeleton, Phase::kAfterPhysics, pose);
  return pose;
}

Pose RigUnderTest::posed(const ManualPose& test) const { return pose_for_test(model, skeleton, test); }

BoneIndex RigUnderTest::mirror_of(BoneIndex bone) const {
  if (bone == kNone) return kNone;
  std::string mirrored = name(bone);
  for (const auto& [from, to] : {std::pair<std::string_view, const char*>("左", "右"), {"右", "左"}}) {
    if (const size_t at = mirrored.find(from); at != std::string::npos)
      return index_of(model.bones, mirrored.replace(at, from.size(), to));
  }
  return kNone;
}

bool RigUnderTest::has_swapped_goals() const {
  return std::ranges::all_of(body.sides, [&](const BodySide& side) {
    const int32_t chain = chain_with_goal(model, side.foot_goal);
    const BoneIndex ankle = other_than(side).ankle;
    return side.has_leg() && chain != kNone && model.ik_chains[chain].effector == ankle &&
           glm::distance(rest(side.foot_goal), rest(ankle)) <
               glm::distance(rest(side.foot_goal), rest(side.ankle));
  });
}

}  // namespace odori
