#include "player/ui/viewport/ik_overlay.h"

#include "player/animation/bones.h"
#include "player/ui/widgets/theme.h"

namespace odori {
namespace {

// Each free axis has a fan, from the least angle to the greatest. The bone lies in it at its present angle.
void draw_limits(const PreparedLimits& limits, const glm::quat& rotation, const Transform& above,
                 const glm::vec3& bone, float radius, const OverlayCanvas& canvas) {
  const glm::vec3 angles = limit_angles(rotation, limits);
  const std::array<LimitHit, 3> hits = limits_hit(rotation, limits);
  const glm::vec3& joint = above.translation;
  for (int index = 0; index < 3; ++index) {
    const float lower = limits.radians.lower[index];
    const float upper = limits.radians.upper[index];
    if (lower == upper) continue;
    const glm::vec3 axis = above.rotation * gimbal_axis(index, angles, limits);
    const glm::vec3 aside = across(axis, direction_of(bone));
    const bool is_twist = glm::length(aside) < 0.3f;
    const glm::vec3 spoke =
        is_twist ? 0.45f * radius * (rotation_between(kAxisX, axis) * kAxisY) : radius * direction_of(aside);
    const auto spoke_at = [&](float angle) { return glm::angleAxis(angle - angles[index], axis) * spoke; };
    canvas.fan(joint, spoke_at(lower), axis, upper - lower, kAxisColours[index]);
    if (is_twist) canvas.line(joint, joint + spoke, kAxisColours[index], 0.07f);
    if (hits[index] == LimitHit::kNeither) continue;
    const glm::vec3 end = joint + 1.15f * spoke_at(hits[index] == LimitHit::kLower ? lower : upper);
    canvas.line(joint, end, kSelectionColour, 0.2f);
    canvas.dot(end, kSelectionColour, 0.2f);
  }
}

// Each is thinner than the one before, so that all show where they agree.
void draw_ghosts(const IkBench& bench, const ChainStudy& study, const OverlayCanvas& canvas) {
  float width = 0.2f + 0.18f * static_cast<float>(bench.ghosts.count());
  for (size_t solver = 0; solver < study.runs.size(); ++solver) {
    if (!bench.ghosts[solver]) continue;
    const std::vector<glm::vec3>& joints = study.runs[solver].joints;
    for (size_t joint = 1; joint < joints.size(); ++joint)
      canvas.line(joints[joint - 1], joints[joint], faded(kSolverColours[solver], 190), width);
    for (const glm::vec3& joint : joints) canvas.dot(joint, kSolverColours[solver], width * 0.6f);
    width -= 0.18f;
  }
}

}  // namespace

void draw_ik_chains(const Skeleton& skeleton, const Pose& pose, const OverlayCanvas& canvas, Picker& picker) {
  constexpr ImU32 kOffColour = IM_COL32(150, 150, 160, 255);
  for (const PreparedChain& chain : skeleton.chains) {
    const bool is_on = is_switched_on(chain, pose);
    const ImU32 link_colour = is_on ? kIkLinkColour : kOffColour;
    glm::vec3 previous = pose.place_of(chain.effector);
    if (is_on) canvas.line(previous, goal_of(chain, pose), kIkGoalColour, 0.06f);
    for (const PreparedChain::Link& link : chain.links) {
      const glm::vec3 place = pose.place_of(link.bone);
      canvas.line(std::exchange(previous, place), place, link_colour, 0.14f);
      canvas.dot(place, link_colour, 0.2f);
      picker.offer_bone(link.bone, place);
    }
  }
  for (const PreparedChain& chain : skeleton.chains) {
    const bool is_added = chain.goal == kNone;
    canvas.square(goal_of(chain, pose), is_added || is_switched_on(chain, pose) ? kIkGoalColour : kOffColour,
                  0.36f);
    picker.offer_bone(is_added ? chain.effector : chain.goal, goal_of(chain, pose));
  }
}

void draw_studied_chain(const IkBench& bench, const Skeleton& skeleton, const Pose& pose,
                        const OverlayCanvas& canvas) {
  const ChainStudy* study = bench.study();
  if (!study) return;
  const PreparedChain& chain = chain_at(skeleton, bench.chain);
  if (chain.links.empty()) return;
  canvas.halo(pose.place_of(chain.root), chain.reach,
              study->is_out_of_reach() ? faded(kSelectionColour, 200) : IM_COL32(130, 130, 150, 130), 0.06f);
  draw_ghosts(bench, *study, canvas);
  BoneIndex below = chain.effector;
  for (const PreparedChain::Link& link : chain.links) {
    const glm::vec3 joint = pose.place_of(link.bone);
    const glm::vec3 bone = pose.place_of(std::exchange(below, link.bone)) - joint;
    if (!link.limits) continue;
    draw_limits(*link.limits, pose.local[link.bone].rotation,
                {model_from_parent(skeleton, link.bone, pose).rotation, joint}, bone,
                std::max(0.4f * glm::length(bone), 0.08f * chain.reach), canvas);
  }
}

}  // namespace odori
