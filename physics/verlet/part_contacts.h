#pragma once

#include <vector>

#include "physics/verlet/rods.h"

namespace odori {

// Keeps parts out of each other, such as two twin tails, a scarf and a skirt. Each rod stands for a capsule
// about as thick as its mesh.
class PartContacts {
 public:
  PartContacts(const SwingRig& rig, const RodLayout& layout);

  // Chooses the pairs of rods that may meet in this step.
  void begin_step(const Rods& rods);

  // Once a substep.
  void push_apart(Rods& rods) const;

 private:
  struct Capsule {
    int32_t head = 0;  // Particles.
    int32_t tail = 0;
    float reach = 0;  // From its middle.
    float give = 1;   // 0 for a skirt, which other parts must not press into the legs.
  };

  struct Pair {
    std::array<int32_t, 2> capsules{};
    float spacing = 0;  // The sum of their radii, or less if they are nearer than that at rest.
  };

  // Up to a batch of them.
  void push_apart(std::span<const Pair> pairs, std::span<Row> particles) const;

  float unit_;
  std::vector<Capsule> capsules_;
  std::vector<glm::vec3> middles_;  // By capsule.
  std::vector<Pair> pairs_;
  std::vector<Pair> candidates_;
};

}  // namespace odori
