#include "player/runtime/part_use.h"

namespace odori {

PartUse use_of_parts(const Role& role, const Jiggle& jiggle, const SceneSettings& settings) {
  PartUse use{.by_verlet = std::vector<bool>(jiggle.parts.size())};
  const auto add_side = [&](const Contender& side) {
    use.shown = assign_parts(role.rig->model(), jiggle, side.physics);
    for (size_t part = 0; part < use.shown.size(); ++part) {
      if (use.shown[part] == PartSolver::kVerlet && !side.uses_earlier_settings) use.by_verlet[part] = true;
    }
  };
  if (settings.compares) add_side(settings.sides[0]);
  add_side(settings.compares ? settings.sides[1] : Contender{physics_of(role, settings)});
  return use;
}

void swing_with_verlet(Part& part, SceneSettings& settings, std::optional<Physics>& own_physics) {
  Physics& physics = own_physics ? *own_physics : settings.physics;
  if (settings.compares) {
    settings.sides[1] = {Physics::kVerlet};
  } else if (physics != Physics::kAuto) {
    physics = Physics::kVerlet;
  }
  if (part.solver == PartSolver::kNeither || (!settings.compares && physics == Physics::kAuto))
    part.solver = PartSolver::kVerlet;
}

}  // namespace odori
