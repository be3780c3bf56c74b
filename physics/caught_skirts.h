#pragma once

#include <span>
#include <vector>

#include "physics/settings/chains.h"

namespace odori {

// Tells when a leg has gone right through a skirt. Bullet then holds the cloth behind the leg for good.
class CaughtSkirts {
 public:
  // `model` and `chains` must outlive it.
  CaughtSkirts(const Model& model, const Chains& chains, const SwingSettings& swing_settings);

  // `model_from_bone` is by bone, with the swing in it.
  bool is_pierced(PartIndex part, std::span<const Transform> model_from_bone) const;

 private:
  // The cloth between two linked rods, and the bones at the ends of a thigh or a shin that should stay inside
  // it.
  struct Risk {
    std::array<SegmentIndex, 2> rods{};
    std::array<BoneIndex, 2> limb{};
  };

  bool crosses_rods(const Risk& risk, std::span<const Transform> model_from_bone) const;
  bool crosses_mesh(const Risk& risk, std::span<const Transform> model_from_bone) const;

  const Model& model_;
  const Chains& chains_;
  std::vector<std::vector<size_t>> triangles_;  // By segment: where each of its own starts in Model::indices.
  std::vector<std::vector<Risk>> risks_;        // By part.
};

}  // namespace odori
