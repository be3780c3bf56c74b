// What odori does in Bullet's place, held against Bullet's own way.
#include <random>

#include <BulletCollision/NarrowPhaseCollision/btGjkEpaPenetrationDepthSolver.h>
#include <BulletCollision/NarrowPhaseCollision/btGjkPairDetector.h>
#include <BulletCollision/NarrowPhaseCollision/btPointCollector.h>
#include <btBulletDynamicsCommon.h>
#include <gtest/gtest.h>

#include "physics/bullet/row_solver.h"
#include "physics/bullet/separation.h"

namespace odori::test {
namespace {

class BulletShortcuts : public testing::Test {
 protected:
  float number(float least, float most) { return std::uniform_real_distribution(least, most)(random_); }
  btVector3 vector(float least = -1, float most = 1) {
    return {number(least, most), number(least, most), number(least, most)};
  }
  btTransform place() { return btTransform(btQuaternion(vector(), number(0, 6)), vector(-1.5f, 1.5f)); }

 private:
  std::mt19937 random_{1};
};

TEST_F(BulletShortcuts, NeverPartShapesThatTouchAndPartMostOthers) {
  constexpr float kGap = 0.02f;
  int apart = 0;
  int parted = 0;
  for (int round = 0; round < 2000; ++round) {
    btBoxShape box(vector(0.01f, 1.5f));
    btCapsuleShape capsule(number(0.05f, 1), number(0, 3));
    btSphereShape sphere(number(0.05f, 1));
    btConvexShape* rounded = round % 4 == 0 ? static_cast<btConvexShape*>(&sphere) : &capsule;
    std::array<btCollisionObject, 2> objects;
    objects[0].setCollisionShape(&box);
    objects[1].setCollisionShape(rounded);
    btGjkPairDetector::ClosestPointInput input;
    objects[0].setWorldTransform(input.m_transformA = place());
    objects[1].setWorldTransform(input.m_transformB = place());
    btVoronoiSimplexSolver simplex;
    btGjkEpaPenetrationDepthSolver depths;
    btPointCollector nearest;
    btGjkPairDetector(&box, rounded, &simplex, &depths).getClosestPoints(input, nearest, nullptr);

    apart += nearest.m_distance > kGap;
    if (!are_plainly_apart(objects[round % 2], objects[1 - round % 2], kGap)) continue;
    ++parted;
    EXPECT_GT(nearest.m_distance, kGap - 1e-4f) << round;
  }
  EXPECT_GT(parted, apart * 8 / 10);
}

TEST_F(BulletShortcuts, SolveARowAsBulletDoes) {
  btSequentialImpulseConstraintSolver bullet;
  btRigidBody original(1, nullptr, nullptr);
  for (int round = 0; round < 200; ++round) {
    std::array<btSolverBody, 2> ours{};
    for (btSolverBody& body : ours) {
      body.m_originalBody = &original;
      body.m_linearFactor = body.m_angularFactor = {1, 1, 1};
      body.m_invMass = body.m_linearFactor * number(0.1f, 2);
      body.m_deltaLinearVelocity = vector();
      body.m_deltaAngularVelocity = vector();
    }
    btSolverConstraint row{};
    for (btVector3* part : {&row.m_contactNormal1, &row.m_contactNormal2, &row.m_relpos1CrossNormal,
                            &row.m_relpos2CrossNormal, &row.m_angularComponentA, &row.m_angularComponentB})
      *part = vector();
    for (btScalar* part : {&row.m_rhs, &row.m_cfm, &row.m_jacDiagABInv, &row.m_upperLimit})
      *part = number(0.1f, 1);
    row.m_lowerLimit = number(-1, 0);
    row.m_appliedImpulse = number(-0.5f, 0.5f);

    std::array<btSolverBody, 2> theirs = ours;
    const btSolverConstraint their_row = row;
    const bool is_contact = round % 2 == 0;
    (is_contact ? solve_contact_row : solve_bounded_row)(ours[0], ours[1], row);
    (is_contact ? bullet.getScalarConstraintRowSolverLowerLimit()
                : bullet.getScalarConstraintRowSolverGeneric())(theirs[0], theirs[1], their_row);
    EXPECT_NEAR(row.m_appliedImpulse, their_row.m_appliedImpulse, 1e-5f);
    for (size_t body = 0; body < ours.size(); ++body) {
      EXPECT_LT(ours[body].m_deltaLinearVelocity.distance(theirs[body].m_deltaLinearVelocity), 1e-5f);
      EXPECT_LT(ours[body].m_deltaAngularVelocity.distance(theirs[body].m_deltaAngularVelocity), 1e-5f);
    }
  }
}

}  // namespace
}  // namespace odori::test
