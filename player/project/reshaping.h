// The user's changes to a model's own rigid bodies, joints and mesh. They are kept in the scene, and go into
// a mended PMX.
#pragma once

#include <array>
#include <map>

#include "player/animation/bounds.h"

namespace odori {

// A free-form deformation, after Sederberg and Parry, 1986. Its points fill the box round the vertices of its
// materials.
struct Lattice {
  static constexpr glm::ivec3 kSize{5, 3, 3};
  static constexpr int kPoints = 45;

  // Along X first, then Y, then Z.
  static glm::ivec3 cell_of(int point) {
    return {point % kSize.x, point / kSize.x % kSize.y, point / (kSize.x * kSize.y)};
  }
  static int point_at(const glm::ivec3& cell) { return cell.x + kSize.x * (cell.y + kSize.y * cell.z); }

  // If it is mirrored, the point across from this one moves too.
  void move(int point, glm::vec3 shift);

  std::vector<MaterialIndex> materials;
  bool is_mirrored = true;
  std::array<glm::vec3, kPoints> moves{};

  bool operator==(const Lattice&) const = default;
};

// It is empty if the materials have no vertices.
Box box_of(const Lattice& lattice, const Model& model);
// With its move.
glm::vec3 place_of_point(const Lattice& lattice, const Box& box, int point);
VertexMorph morph_of(const Lattice& lattice, const Model& model);

struct Reshaping {
  std::map<BodyIndex, RigidBody> bodies;  // In place of the model's.
  std::map<int32_t, Joint> joints;
  std::vector<Lattice> lattices;

  bool operator==(const Reshaping&) const = default;
};

void reshape_physics(const Reshaping& reshaping, Model& model);
// That, and the lattices.
void reshape_model(const Reshaping& reshaping, Model& model);

}  // namespace odori
