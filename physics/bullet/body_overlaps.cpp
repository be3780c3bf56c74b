#include "physics/bullet/body_overlaps.h"

#include <algorithm>

#include <BulletCollision/CollisionShapes/btConvexShape.h>
#include <BulletCollision/NarrowPhaseCollision/btGjkEpaPenetrationDepthSolver.h>
#include <BulletCollision/NarrowPhaseCollision/btGjkPairDetector.h>
#include <BulletCollision/NarrowPhaseCollision/btPointCollector.h>

#include "physics/bullet/body.h"
#include "physics/bullet/convert.h"

namespace odori {
namespace {

float depth_between(BulletBody& a, BulletBody& b) {
  const auto shape_of = [](BulletBody& body) {
    return static_cast<const btConvexShape*>(body.rigid().getCollisionShape());
  };
  btVoronoiSimplexSolver simplex;
  btGjkEpaPenetrationDepthSolver penetration;
  btGjkPairDetector::ClosestPointInput input;
  input.m_transformA = a.place();
  input.m_transformB = b.place();
  btPointCollector result;
  btGjkPairDetector(shape_of(a), shape_of(b), &simplex, &penetration)
      .getClosestPoints(input, result, nullptr);
  return result.m_hasResult ? -result.m_distance : 0;
}

}  // namespace

std::vector<BodyOverlap> find_body_overlaps(const Model& model, float least_depth) {
  std::vector<BulletBody> bodies;
  bodies.reserve(model.bodies.size());
  for (const RigidBody& body : model.bodies) bodies.emplace_back(body, 1, to_bullet(rest_transform(body)));

  // Bodies that all lie in one place have pairs by the million, and the first few tell the story.
  constexpr int kMostTested = 20'000;
  int tested = 0;
  std::vector<BodyOverlap> overlaps;
  for (BodyIndex swinging = 0; swinging < count_of(model.bodies) && tested < kMostTested; ++swinging) {
    const RigidBody& a = model.bodies[swinging];
    if (a.mode == BodyMode::kFollowsBone) continue;
    for (BodyIndex other = 0; other < count_of(model.bodies); ++other) {
      const RigidBody& b = model.bodies[other];
      const bool is_new_pair = b.mode == BodyMode::kFollowsBone || other < swinging;
      const bool is_near =
          glm::distance(a.position, b.position) < 1.5f * (glm::length(a.size) + glm::length(b.size));
      if (!is_new_pair || !is_near || !collide(a, b)) continue;
      ++tested;
      if (const float depth = depth_between(bodies[swinging], bodies[other]); depth > least_depth)
        overlaps.push_back({swinging, other, depth});
    }
  }
  std::ranges::stable_sort(overlaps, std::greater{}, &BodyOverlap::depth);
  return overlaps;
}

}  // namespace odori
