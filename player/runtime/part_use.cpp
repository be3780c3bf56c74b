#include "player/runtime/part_use.h"

namespace odori {

PartUse use_of_parts(const ModelEntry& entry, const SwingSettings& swing_settings,
                     const SceneSettings& settings) {
  PartUse use{.by_verlet = std::vector<bool>(swing_settings.parts.size())};
  const auto add_side = [&](const CompareSide& side) {
    use.shown = assign_parts(entry.prepared->model(), swing_settings, side.physics);
    for (size_t part = 0; part < use.shown.size(); ++part) {
      if (use.shown[part] == PartSolver::kVerlet && !side.uses_earlier_settings) use.by_verlet[part] = true;
    }
  };
  if (settings.compares) add_side(settings.sides[0]);
  add_side(settings.compares ? settings.sides[1] : CompareSide{physics_of(entry, settings)});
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
