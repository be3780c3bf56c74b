// Rigid bodies and joints.
#pragma once

#include <string>

#include "player/demo/mesh_builder.h"

namespace odori::demo {

// Collision groups. The skirt's guard stands in for the skirt, for hair to slide on.
enum class Group : uint8_t { kHead, kTrunk, kHips, kArms, kLegs, kSkirtGuard, kSwinging };

uint16_t mask_of(std::initializer_list<Group> groups);

// Colliders on the head, trunk, arms and legs.
void add_colliders(Model& model);

struct ChainStyle {
  ShapeKind shape = ShapeKind::kCapsule;
  Spline<glm::vec2> radii;  // From the root at 0 to the tip at 1. A box is wide by x and thick by y.
  uint16_t mask = 0;
  float mass = 1;  // Of the first link; each further one has 0.7 of the last.
  float damping = 0.9f;
  Spline<glm::vec3> freedom;  // Radians that a link may swing the way it leans, back, and sideways.
  Spline<float> spring;       // For each unit of the link's mass.
};

struct Chain {
  std::vector<BodyIndex> bodies;
  std::vector<SkinStop> stops;  // For skin_along(), from the root at 0 to the tip at 1.
};

// Simulated bones along `path` from 0 to 1, hanging from `parent`, which must have a collider.
Chain add_chain(Model& model, const std::string& name, BoneIndex parent,
                const std::function<glm::vec3(float)>& path, int links, const ChainStyle& style);

// Keeps two neighbouring bodies from parting by more than `play`.
void add_side_link(Model& model, BodyIndex a, BodyIndex b, float play);

}  // namespace odori::demo
