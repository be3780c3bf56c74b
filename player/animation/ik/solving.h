// What the IK solvers share. Each turns the links, starting from their present rotations and within their
// limits, so that the effector nears the goal.
#pragma once

#include "player/animation/bones.h"
#include "player/animation/ik/chains.h"

namespace odori {

// One solve. It updates the links' local transforms and the model transforms along the chain's path, and
// nothing else.
struct Solving {
  using Link = PreparedChain::Link;

  glm::vec3 place_of(BoneIndex bone) const { return pose.place_of(bone); }
  glm::vec3 effector() const { return place_of(chain.effector); }
  float error() const { return glm::distance(effector(), goal); }
  bool has_arrived() const { return error() <= 1e-4f * chain.reach; }
  const glm::quat& rotation_of(const Link& link) const { return pose.local[link.bone].rotation; }
  glm::quat axes_above(const Link& link) const {
    return model_from_parent(skeleton, link.bone, pose).rotation;
  }

  // Every change goes through this.
  void set_rotation(const Link& link, const glm::quat& rotation) {
    if (turns++ >= chain.most_turns) return;
    pose.local[link.bone].rotation = rotation;
    // This is place_bone() along the path, without waiting for each result to come back from memory.
    const auto from_parent = [&](BoneIndex bone, const glm::quat& turn) {
      return WideTransform(turn, skeleton.rest_offsets[bone] + pose.local[bone].translation);
    };
    BoneIndex last = link.bone;
    WideTransform placed =
        WideTransform(model_from_parent(skeleton, last, pose)) * from_parent(last, rotation);
    pose.model_from_bone[last] = placed.narrow();
    for (const BoneIndex bone : std::span(chain.path).subspan(link.place_in_path + 1)) {
      if (skeleton.parents[bone] != last) placed = WideTransform(model_from_parent(skeleton, bone, pose));
      placed = placed * from_parent(bone, pose.local[bone].rotation);
      pose.model_from_bone[bone] = placed.narrow();
      last = bone;
    }
    if (trace) trace->push_back({iteration, link.bone, error()});
  }

  // As far as its fixed axis and its limits allow. `turn` is in the model's axes.
  void turn_within_limits(const Link& link, const glm::quat& turn);

  // Keys may lie outside the limits.
  void enter_limits();

  // A straight limb has no way to shorten that a first-order method can see.
  void bend_if_straight();

  const Skeleton& skeleton;
  const PreparedChain& chain;
  Pose& pose;
  glm::vec3 goal;
  IkTrace* trace = nullptr;
  int32_t iteration = 0;
  int32_t turns = 0;
};

// One file each.
void solve_ccd(Solving& solving);
void solve_two_bone(Solving& solving);  // Turns the first two links.
void solve_fabrik(Solving& solving);
void solve_dls(Solving& solving);

}  // namespace odori
