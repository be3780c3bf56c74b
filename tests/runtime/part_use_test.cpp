#include "player/runtime/part_use.h"

#include "tests/support/acting.h"

namespace odori::test {
namespace {

TEST(PartUse, VerletSwingsAPartOnceItIsAskedToWhateverSwungItBefore) {
  for (const Physics physics : {Physics::kAuto, Physics::kBullet, Physics::kOff}) {
    for (const PartSolver solver : {PartSolver::kBullet, PartSolver::kNeither}) {
      for (const bool compares : {false, true}) {
        ModelEntry entry = make_entry(asset_of(doll_model()));
        SwingSettings swing_settings = *entry.swing_settings;
        swing_settings.parts[0].solver = solver;
        SceneSettings settings;
        settings.physics = physics;
        settings.compares = compares;
        settings.sides = {CompareSide{Physics::kOff}, CompareSide{physics}};
        ASSERT_FALSE(use_of_parts(entry, swing_settings, settings).by_verlet[0]);

        swing_with_verlet(swing_settings.parts[0], settings, entry.physics);
        const PartUse use = use_of_parts(entry, swing_settings, settings);
        EXPECT_TRUE(use.by_verlet[0]);
        EXPECT_EQ(use.shown[0], PartSolver::kVerlet);
      }
    }
  }
}

}  // namespace
}  // namespace odori::test
