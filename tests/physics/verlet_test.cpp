#include "physics/settings/discovery.h"
#include "physics/verlet/verlet_solver.h"
#include "tests/physics/bench.h"

namespace odori::test {
namespace {

using Change = std::function<void(SwingSettings&)>;

// Nothing but gravity, a little drag and the lengths.
constexpr SwingValues kLimp{.stiffness = 0,
                            .parent_follow = 0,
                            .max_swing_degrees = 180,
                            .bend_stiffness = 0,
                            .flutter_damping = 0,
                            .joint_firmness = 0};

template <typename Value>
SwingValues limp_but(float SwingValues::*field, Value value) {
  SwingValues values = kLimp;
  values.*field = static_cast<float>(value);
  return values;
}

Bench::MakeSolver verlet_with(const SwingValues& values, const Change& change = {}) {
  return [=](const Model& model) {
    const Skin skin(model);
    SwingSettings swing_settings = discover_swing_settings(model, skin);
    for (SwingBone& bone : swing_settings.bones) bone.values = values;
    if (change) change(swing_settings);
    return make_verlet_solver(model, skin, swing_settings);
  };
}

// The end of a chain of one-unit bones that lay along `direction`.
glm::vec3 tip_after(int steps, int links, glm::vec3 direction, const SwingValues& values,
                    const Change& change = {}) {
  Bench bench(chain_model(links, direction), verlet_with(values, change));
  bench.step(steps);
  return bench.last_bone() * direction;
}

TEST(Verlet, AChainHangsStraightAndKeepsItsLength) {
  EXPECT_TRUE(near(tip_after(900, 6, kAxisX, kLimp), {0, 4, 0}, 0.03f));
  EXPECT_TRUE(near(tip_after(900, 6, kAxisX, limp_but(&SwingValues::gravity, -1)), {0, 16, 0}, 0.03f));
}

TEST(Verlet, APendulumHasThePeriodThatItsLengthGives) {
  const glm::vec3 direction = turn(5, kAxisZ) * -kAxisY;
  const auto sideways_after = [&](float periods) {
    const auto steps =
        static_cast<int>(std::lround(periods * 2 * kPi / std::sqrt(kMmdGravity) * kStepsPerSecond));
    return tip_after(steps, 1, direction, limp_but(&SwingValues::damping, 0)).x / direction.x;
  };
  EXPECT_GT(sideways_after(5), 0.45f);
  EXPECT_NEAR(sideways_after(5.25f), 0, 0.06);
  EXPECT_LT(sideways_after(5.5f), -0.45f);
}

TEST(Verlet, EachSpringHoldsItUpMoreAsItGetsStiffer) {
  for (const auto field : {&SwingValues::stiffness, &SwingValues::bend_stiffness}) {
    const auto height = [&](double value) { return tip_after(600, 2, kAxisX, limp_but(field, value)).y; };
    EXPECT_GT(height(0.4), height(0) + 0.3f);
    EXPECT_GT(height(1), height(0.4) + 0.3f);
    EXPECT_GT(height(1), 9.8f);
  }
}

TEST(Verlet, EachDampingEndsASwingSooner) {
  for (const auto field : {&SwingValues::damping, &SwingValues::flutter_damping}) {
    const auto widest_late_swing = [&](double value) {
      SwingValues values = limp_but(&SwingValues::damping, 0);
      values.*field = static_cast<float>(value);
      float widest = 0;
      for (int steps = 60; steps < 100; steps += 4)
        widest = std::max(widest, std::abs(tip_after(steps, 1, kAxisX, values).x));
      return widest;
    };
    EXPECT_GT(widest_late_swing(0), 0.8f);
    EXPECT_LT(widest_late_swing(0.45), 0.25f);
  }
}

TEST(Verlet, TheConeLimitsTheSwingButYieldsToACollider) {
  SwingValues values = limp_but(&SwingValues::max_swing_degrees, 30);
  EXPECT_TRUE(near(tip_after(300, 1, kAxisX, values), 10.0f * kAxisY + turn(-30, kAxisZ) * kAxisX, 0.01f));

  values.max_swing_degrees = 1;
  values.lift = 1;
  const glm::vec3 centre{0.25f, 9, 0};
  const glm::vec3 tip = tip_after(300, 1, -kAxisY, values, [&](SwingSettings& swing_settings) {
    swing_settings.colliders = {{.bone = 0, .offset = centre - 10.0f * kAxisY, .radius = 0.5f}};
  });
  EXPECT_GT(glm::distance(tip, centre), 0.45f);
}

TEST(Verlet, AOneWayHingeKeepsItsSide) {
  const auto drop = [](float lower, float upper) {
    Model model = chain_model(1, kAxisX);
    model.joints[0].angular_lower = {0, 0, lower};
    model.joints[0].angular_upper = {0, 0, upper};
    Bench bench(model, verlet_with({.stiffness = 0, .max_swing_degrees = 90, .bend_stiffness = 0}));
    bench.step(300);
    return 10 - (bench.last_bone() * kAxisX).y;
  };
  EXPECT_GT(drop(0, 1), 0.8f);
  EXPECT_LT(drop(-1, 0), 0.1f);
}

TEST(Verlet, ABoneTurnsWithoutTwisting) {
  Bench bench(chain_model(3, kAxisX), verlet_with(kLimp));
  bench.step(600);
  EXPECT_TRUE(near(bench.last_bone().rotation, turn(-90, kAxisZ), 0.01f));
}

TEST(Verlet, EveryShapeHoldsAChainUpUnlessItExcludesIt) {
  const glm::vec3 under{1, -1.2f, 0};
  for (Collider collider :
       {Collider{0, under, {}, 1}, Collider{0, under - kAxisZ, under + kAxisZ, 1},
        Collider{.bone = 0, .offset = under, .radius = 0, .box = {{glm::vec3(1), {0, 0, 90}}}}}) {
    const auto tip = [&] {
      return tip_after(600, 3, kAxisX, kLimp,
                       [&](SwingSettings& swing_settings) { swing_settings.colliders = {collider}; });
    };
    EXPECT_GT(tip().x, 1.5f);
    collider.excludes = {1, 2, 3};
    EXPECT_LT(std::abs(tip().x), 0.002f);
  }
}

TEST(Verlet, TheMiddleOfALongBoneCollidesToo) {
  const glm::vec3 tip = tip_after(600, 1, 5.0f * kAxisX, kLimp, [](SwingSettings& swing_settings) {
    swing_settings.colliders = {{0, {2.3f, -0.6f, -2}, glm::vec3(2.3f, -0.6f, 2), 0.4f}};
  });
  EXPECT_GT(tip.x, 4.9f);
}

TEST(Verlet, TheFloorStopsItUnlessSwitchedOff) {
  const auto lowest = [](bool floor) {
    return tip_after(600, 12, kAxisX, kLimp,
                     [&](SwingSettings& swing_settings) { swing_settings.floor = floor; })
        .y;
  };
  EXPECT_NEAR(lowest(true), 0.1, 0.05);
  EXPECT_LT(lowest(false), -1.9f);
}

TEST(Verlet, WindBlowsFromWhereItSays) {
  const auto tip = [](float from) {
    return tip_after(600, 1, -kAxisY, kLimp, [&](SwingSettings& swing_settings) {
      swing_settings.wind = {1, from, 0};
    });
  };
  const float lean = std::sqrt(0.5f);
  EXPECT_TRUE(near(tip(0), {0, 10 - lean, lean}, 0.01f));
  EXPECT_TRUE(near(tip(90), {-lean, 10 - lean, 0}, 0.01f));
}

TEST(Verlet, ParentFollowIsHowMuchMovementAndTurningIsInherited) {
  const auto lag = [](float follow, const Transform& each_step) {
    SwingValues values = limp_but(&SwingValues::parent_follow, follow);
    values.gravity = 0;
    Bench bench(chain_model(2, kAxisZ), verlet_with(values));
    for (int step = 0; step < 3; ++step) {
      bench.root = each_step * bench.root;
      bench.step();
    }
    return glm::distance(bench.last_bone() * kAxisZ, bench.root * glm::vec3(0, 10, 2));
  };
  for (const Transform& each_step : {Transform{.translation = 0.1f * kAxisX}, Transform{turn(3, kAxisY)}}) {
    EXPECT_GT(lag(0, each_step), 0.25f);
    EXPECT_NEAR(lag(0.5f, each_step), lag(0, each_step) / 2, 0.03);
    EXPECT_LT(lag(1, each_step), 1e-4f);
  }
}

TEST(Verlet, ATeleportAddsNoVelocity) {
  Bench moved(chain_model(4, kAxisX), verlet_with(kLimp));
  Bench still(chain_model(4, kAxisX), verlet_with(kLimp));
  for (int step = 0; step < 40; ++step) {
    if (step == 10) moved.root = {turn(170, kAxisY), {100, 0, 0}};
    moved.step();
    still.step();
    ASSERT_TRUE(near(moved.last_bone().translation, moved.root * still.last_bone().translation, 0.01f))
        << step;
  }
}

TEST(Verlet, ARunawayOrANaNIsPutBackAndReported) {
  for (const float strength : {1e9f, std::numeric_limits<float>::quiet_NaN()}) {
    Bench bench(chain_model(3), verlet_with(kLimp));
    bench.impulses = {{.body = 2, .linear = strength * kAxisX}};
    bench.step();
    EXPECT_EQ(bench.solver().blow_ups().size(), 3U);
    bench.impulses.clear();
    bench.step(5);
    EXPECT_TRUE(near(bench.last_bone().translation, {0, 8, 0}, 0.01f));
    EXPECT_TRUE(bench.solver().blow_ups().empty());
  }
}

TEST(Verlet, ABoneWithNoPhysicsWeightFollowsItsKeys) {
  Bench bench(chain_model(3, kAxisX), verlet_with(kLimp));
  bench.physics_weights[1] = 0;
  bench.step(600);
  EXPECT_TRUE(near(bench.last_bone().translation, {1, 9, 0}, 0.02f));
}

TEST(Verlet, ABranchRidesOnTheBoneThatItForksFrom) {
  Model model = chain_model(3, kAxisX);
  const BoneIndex twig = add_bone(model, "枝", {0.5f, 10, 1}, 1);
  Bench bench(model, verlet_with(kLimp, [&](SwingSettings& swing_settings) {
                swing_settings.bones.push_back({twig, 0, kLimp});
              }));
  bench.step(600);
  EXPECT_TRUE(near(bench.last_bone().translation, {0, 9.5f, 1}, 0.02f));
}

TEST(Verlet, NewSettingsKeepPlacesAndSpeeds) {
  Bench edited(chain_model(4, kAxisX), verlet_with(kLimp));
  Bench untouched(chain_model(4, kAxisX), verlet_with(kLimp));
  edited.step(10);
  ASSERT_TRUE(edited.replace_solver(verlet_with(limp_but(&SwingValues::radius, 0.3))));
  edited.step(10);
  untouched.step(20);
  EXPECT_TRUE(near(edited.last_bone().translation, untouched.last_bone().translation));
}

TEST(Verlet, GrowingTheModelLeavesHairBehindForAMoment) {
  Bench bench(chain_model(3), verlet_with(kLimp));
  bench.root.translation = 5.0f * kAxisX;
  bench.reset();
  bench.scale = 1.1f;
  bench.step();
  EXPECT_LT(bench.last_bone().translation.x, 4.9f);
}

TEST(Verlet, AResetRepeatsARunToTheBit) {
  Bench bench(chain_model(12, kAxisX), verlet_with(kLimp));
  bench.step(50);
  const std::vector<Transform> first = bench.bones();
  bench.root.translation.x = 2;
  bench.step(30);
  bench.root = {};
  bench.reset();
  bench.step(50);
  EXPECT_TRUE(bench.bones() == first);
}

}  // namespace
}  // namespace odori::test
