#include "physics/choice.h"

#include <algorithm>

#include "physics/bullet/bullet_solver.h"
#include "physics/mixed_solver.h"
#include "physics/settings/edits.h"

namespace odori {

std::vector<PartSolver> assign_parts(const Model& model, const SwingSettings& swing_settings,
                                     Physics physics) {
  const std::vector<BodyIndex> drivers = find_drivers(model);
  std::vector<bool> has_bodies(swing_settings.parts.size());
  for (const SwingBone& bone : swing_settings.bones)
    has_bodies[bone.part] = has_bodies[bone.part] || drivers[bone.bone] != kNone;

  std::vector<PartSolver> solvers;
  for (const Part& part : swing_settings.parts) {
    const bool bullet_can = has_bodies[solvers.size()];
    PartSolver solver = physics == Physics::kOff ? PartSolver::kNeither : part.solver;
    if (solver != PartSolver::kNeither && physics != Physics::kAuto)
      solver = physics == Physics::kBullet ? PartSolver::kBullet : PartSolver::kVerlet;
    if (solver == PartSolver::kAuto) solver = bullet_can ? PartSolver::kBullet : PartSolver::kVerlet;
    solvers.push_back(solver == PartSolver::kBullet && !bullet_can ? PartSolver::kNeither : solver);
  }
  return solvers;
}

std::unique_ptr<Solver> make_solver(const Model& model, const Skin& skin, const SwingSettings& swing_settings,
                                    Physics physics) {
  if (physics == Physics::kOff) return nullptr;
  const std::vector<PartSolver> solvers = assign_parts(model, swing_settings, physics);
  if (std::ranges::count(solvers, PartSolver::kBullet) > 0)
    return make_mixed_solver(model, skin, swing_settings, solvers, physics == Physics::kAuto);
  return make_verlet_share(model, skin, swing_settings, solvers);
}

}  // namespace odori
