// The innermost step of Bullet's solver, four floats at a time. Most builds of Bullet do it one float at a
// time.
#pragma once

#include <BulletDynamics/ConstraintSolver/btSolverConstraint.h>

namespace odori {

// Each gives both bodies the impulse that satisfies one row, as far as its limits allow, and returns that
// impulse. No body may have linear or angular factors.
btScalar solve_bounded_row(btSolverBody& a, btSolverBody& b, const btSolverConstraint& row);
// A contact has only a lower limit.
btScalar solve_contact_row(btSolverBody& a, btSolverBody& b, const btSolverConstraint& row);

}  // namespace odori
