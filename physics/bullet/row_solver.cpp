// Projected Gauss-Seidel (Catto, "Iterative dynamics with temporal coherence", 2005).
#include "physics/bullet/row_solver.h"

#include <algorithm>

#include "physics/wide.h"

namespace odori {
namespace {

Row row_in(const btVector3& vector) { return Row::load_unaligned(vector.m_floats); }

Row speeds_along(const btSolverBody& body, const btVector3& linear, const btVector3& angular) {
  return row_in(linear) * row_in(body.m_deltaLinearVelocity) +
         row_in(angular) * row_in(body.m_deltaAngularVelocity);
}

void give_impulse(btSolverBody& body, const btVector3& direction, const btVector3& spin, float impulse) {
  if (body.m_invMass.x() == 0) return;
  (row_in(body.m_deltaLinearVelocity) + row_in(direction) * row_in(body.m_invMass) * impulse)
      .store_unaligned(body.m_deltaLinearVelocity.m_floats);
  (row_in(body.m_deltaAngularVelocity) + row_in(spin) * impulse)
      .store_unaligned(body.m_deltaAngularVelocity.m_floats);
}

[[gnu::always_inline]] inline float solve_row(btSolverBody& a, btSolverBody& b, const btSolverConstraint& row,
                                              float most) {
  const glm::vec3 speeds = vector_in(speeds_along(a, row.m_contactNormal1, row.m_relpos1CrossNormal) +
                                     speeds_along(b, row.m_contactNormal2, row.m_relpos2CrossNormal));
  const float given = row.m_appliedImpulse;
  const float wanted = row.m_rhs - given * row.m_cfm - (speeds.x + speeds.y + speeds.z) * row.m_jacDiagABInv;
  const float impulse = std::min(std::max(wanted, row.m_lowerLimit - given), most - given);
  row.m_appliedImpulse = given + impulse;
  give_impulse(a, row.m_contactNormal1, row.m_angularComponentA, impulse);
  give_impulse(b, row.m_contactNormal2, row.m_angularComponentB, impulse);
  return impulse;
}

}  // namespace

btScalar solve_bounded_row(btSolverBody& a, btSolverBody& b, const btSolverConstraint& row) {
  return solve_row(a, b, row, row.m_upperLimit);
}

btScalar solve_contact_row(btSolverBody& a, btSolverBody& b, const btSolverConstraint& row) {
  return solve_row(a, b, row, SIMD_INFINITY);
}

}  // namespace odori
