#pragma once

#include <optional>
#include <span>
#include <vector>

#include "formats/model/bone_order.h"
#include "formats/model/model.h"
#include "player/animation/ik/angle_limits.h"

namespace odori {

// CCD is what MMD does.
enum class IkSolver : uint8_t { kCcd, kTwoBone, kFabrik, kDls };
inline constexpr std::array<std::string_view, 4> kIkSolverWords{"ccd", "two-bone", "fabrik", "dls"};
inline constexpr std::array kIkSolverTitles{"CCD", "Two-bone", "FABRIK", "DLS"};

// An IK chain with everything that a solve would otherwise work out again.
struct PreparedChain {
  struct Link {
    BoneIndex bone = kNone;
    size_t place_in_path = 0;
    glm::vec2 most_half_turn{1, 0};  // Cosine and sine of half the step limit.
    std::optional<PreparedLimits> limits;
    std::optional<glm::vec3> fixed_axis;
    glm::vec3 bend_axis = -kAxisX;  // In the parent's axes. Turning about it bends the joint the natural way.
  };

  int32_t index = 0;  // Into IkSettings::chains.
  BoneIndex goal = kNone;
  BoneIndex effector = kNone;
  int32_t iterations = 0;
  bool after_physics = false;
  BoneIndex root = kNone;  // The highest link that carries the effector, else that itself.
  float reach = 0;         // From there to the effector, with the chain straight.
  float blend = 1;
  float softening = 0;
  IkSolver solver = IkSolver::kCcd;
  std::optional<glm::vec3> pin;    // The goal of a chain with no bone for one, relative to Pose::placement.
  int32_t most_turns = INT32_MAX;  // For looking at a solve that is half done.
  std::vector<Link> links;
  std::vector<BoneIndex> path;      // The links, the effector and the bones between them, parents first.
  std::vector<BoneStep> followers;  // What must be posed again once the links have turned.
};

// The read-only structure of a model's bones, in the file's numbering.
struct Skeleton {
  std::vector<BoneIndex> parents;                           // kNone for a root.
  std::vector<glm::vec3> rest_positions;                    // In model space.
  std::vector<glm::vec3> rest_offsets;                      // From the parent.
  std::vector<Append> appends;                              // With no source for most bones.
  std::vector<BoneStep> steps;                              // Poses every bone.
  std::vector<PreparedChain> chains;                        // In the order of solving.
  std::vector<std::vector<BoneStep>> constraint_followers;  // By the model's constraints.
};

Skeleton build_skeleton(const Model& model);

// In the order of solving, where those that were added come last.
std::vector<PreparedChain> prepare_chains(const Model& model, const Skeleton& skeleton,
                                          const IkSettings& ik_settings);
PreparedChain prepare_chain(const Model& model, const Skeleton& skeleton, const ChainSettings& chain,
                            int32_t index);

bool can_move(const PreparedChain& chain, BoneIndex bone);

// `index` is into IkSettings::chains.
const PreparedChain& chain_at(const Skeleton& skeleton, int32_t index);

// The steps that give a different result once the local transforms of `changed` have been replaced.
std::vector<BoneStep> steps_affected_by(const Skeleton& skeleton, std::span<const BoneIndex> changed);

}  // namespace odori
