#include "player/runtime/part_use.h"

#include "tests/support/acting.h"

namespace odori::test {
namespace {

TEST(PartUse, VerletSwingsAPartOnceItIsAskedToWhateverSwungItBefore) {
  for (const Physics physics : {Physics::kAuto, Physics::kBullet, Physics::kOff}) {
    for (const PartSolver solver : {PartSolver::kBullet, PartSolver::kNeither}) {
      for (const bool compares : {false, true}) {
        Role role = make_role(asset_of(doll_model()));
        Jiggle jiggle = *role.jiggle;
        jiggle.parts[0].solver = solver;
        SceneSettings settings;
        settings.physics = physics;
        settings.compares = compares;
        settings.sides = {Contender{Physics::kOff}, Contender{physics}};
        ASSERT_FALSE(use_of_parts(role, jiggle, settings).by_verlet[0]);

        swing_with_verlet(jiggle.parts[0], settings, role.physics);
        const PartUse use = use_of_parts(role, jiggle, settings);
        EXPECT_TRUE(use.by_verlet[0]);
        EXPECT_EQ(use.shown[0], PartSolver::kVerlet);
      }
    }
  }
}

}  // namespace
}  // namespace odori::test
