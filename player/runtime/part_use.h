// Which solver swings each part of a dancer, once the part, the dancer and the scene have all had their say.
#pragma once

#include "player/runtime/scene.h"

namespace odori {

// By part.
struct PartUse {
  std::vector<PartSolver> shown;  // On the last side.
  std::vector<bool> by_verlet;    // On any side that has these settings.
};

// With `swing_settings` in place of the model entry's own.
PartUse use_of_parts(const ModelEntry& entry, const SwingSettings& swing_settings,
                     const SceneSettings& settings);

// Makes the least change after which Verlet swings the part. `own_physics` is that of its model entry.
void swing_with_verlet(Part& part, SceneSettings& settings, std::optional<Physics>& own_physics);

}  // namespace odori
