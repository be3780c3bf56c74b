#include "physics/bullet/bullet_solver.h"
#include "tests/physics/bench.h"

namespace odori::test {
namespace {

class BulletBench : public Bench {
 public:
  explicit BulletBench(Model description, const BulletSettings& settings = {})
      : Bench(std::move(description),
              [&](const Model& model) { return make_bullet_solver(model, settings); }) {}
};

// A loose body at (0, 10, 0), over a box whose top is at 5.
Model falling_model(ShapeKind shape = ShapeKind::kSphere) {
  Model model;
  const BoneIndex bone = add_bone(model, "ball", {0, 10, 0});
  model.bodies.push_back(
      {.bone = bone, .group = 2, .shape = ShapeKind::kBox, .size = {5, 1, 5}, .position = {0, 4, 0}});
  model.bodies.push_back({.bone = bone,
                          .shape = shape,
                          .size = {0.5f, 1, 0.5f},
                          .position = {0, 10, 0},
                          .mode = BodyMode::kDrivesBone});
  return model;
}

glm::vec3 last_body_after(int steps, Model model, const BulletSettings& settings = {}) {
  BulletBench bench(std::move(model), settings);
  bench.step(steps);
  return bench.last_body();
}

TEST(Bullet, GravityIs98) {
  Model model = falling_model();
  model.bodies[1].linear_damping = 0;
  EXPECT_NEAR(last_body_after(10, model).y, 10 - 98.0 / 3600 * 55, 1e-3);
}

TEST(Bullet, EachShapeComesToRestAtItsOwnHeight) {
  EXPECT_NEAR(last_body_after(120, falling_model(ShapeKind::kSphere)).y, 5.5, 0.05);
  EXPECT_NEAR(last_body_after(120, falling_model(ShapeKind::kBox)).y, 6, 0.05);
  Model lying = falling_model(ShapeKind::kCapsule);
  lying.bodies[1].size.x = 0.25f;
  lying.bodies[1].rotation.z = kPi / 2;
  EXPECT_NEAR(last_body_after(120, lying).y, 5.25, 0.05);
}

TEST(Bullet, APairCollidesOnlyIfBothMasksAgree) {
  for (const auto& [body, group] : {std::pair{0, 0}, {1, 2}}) {
    Model model = falling_model();
    model.bodies[body].mask ^= 1 << group;
    EXPECT_NEAR(last_body_after(120, model).y, 0.5, 0.05);
  }
}

TEST(Bullet, TheFloorCanBeMaskedOrSwitchedOff) {
  Model model = falling_model();
  model.bodies[0].mask = 0;
  EXPECT_LT(last_body_after(60, model, {.floor = false}).y, -5);
  model.bodies[1].mask = 0x7FFF;
  EXPECT_LT(last_body_after(60, model).y, -5);
}

TEST(Bullet, ListsTheBonesThatItDrives) {
  Model model = chain_model(2);
  model.bodies[2].mode = BodyMode::kTurnsBone;
  model.bodies.push_back({.mode = BodyMode::kDrivesBone});
  const BulletBench bench(model);
  ASSERT_EQ(bench.solver().bones().size(), 2U);
  EXPECT_FALSE(bench.solver().bones()[0].rotation_only);
  EXPECT_TRUE(bench.solver().bones()[1].rotation_only);
}

TEST(Bullet, AChainSwingsDownAndKeepsItsLength) {
  BulletBench bench(chain_model(4, kAxisX));
  bench.step(600);
  EXPECT_TRUE(near(bench.last_bone().translation, {0, 7, 0}, 0.05f));
  EXPECT_TRUE(near(bench.last_bone().rotation, turn(-90, kAxisZ), 0.05f));
}

TEST(Bullet, AngularLimitsLockLimitOrFree) {
  const auto droop_with = [](float lower, float upper) {
    Model model = chain_model(1, kAxisX);
    model.joints[0].angular_lower.z = lower;
    model.joints[0].angular_upper.z = upper;
    const glm::vec3 body = last_body_after(600, model);
    return std::atan2(10 - body.y, body.x);
  };
  EXPECT_NEAR(droop_with(0, 0), 0, 0.02);
  EXPECT_NEAR(droop_with(-0.1f, 0.4f), 0.4, 0.02) << "turning the second body by -0.4 reads as +0.4";
  EXPECT_NEAR(droop_with(0.1f, -0.1f), kPi / 2, 0.05);
}

TEST(Bullet, ASpringHoldsABodyUpOnlyInASpringJoint) {
  Model model = chain_model(1, kAxisX);
  model.joints[0].angular_spring.z = 500;
  EXPECT_NEAR(last_body_after(600, model).y, 10 - 0.5 * std::sin(49.0 / 500), 0.02);
  model.joints[0].kind = JointKind::k6Dof;
  EXPECT_NEAR(last_body_after(600, model).y, 9.5, 0.02);
}

TEST(Bullet, HugeMassesAndSpringsSwingAsOrdinaryOnesDo) {
  const auto rest_with = [](float scale) {
    Model model = chain_model(3, kAxisX);
    for (RigidBody& body : model.bodies) body.mass = scale;
    model.joints[0].angular_spring.z = 2000 * scale;
    return last_body_after(900, model);
  };
  EXPECT_TRUE(near(rest_with(1e12f), rest_with(1), 0.05f));
}

TEST(Bullet, ABodyThatRestsOnALockOrALimitDoesNotTwitch) {
  Model on_angle = chain_model(1, kAxisX);
  on_angle.joints[0].angular_upper.z = 0.4f;
  Model on_distance = chain_model(1);
  on_distance.joints[0].linear_lower.y = -0.5f;
  for (const Model& model : {chain_model(2), on_angle, on_distance}) {
    BulletBench bench(model);
    bench.step(200);
    const glm::vec3 resting = bench.last_body();
    for (int step = 0; step < 200; ++step) {
      bench.step();
      ASSERT_TRUE(near(bench.last_body(), resting, 1e-3f)) << step;
    }
  }
}

TEST(Bullet, ThePmx21JointsEachAllowTheirOwnMovement) {
  const auto rest_with = [](JointKind kind, glm::vec3 angular_lower, float angular_upper,
                            glm::vec3 rotation = {}) {
    Model model = chain_model(1, kAxisX);
    model.joints[0] = {.kind = kind,
                       .body_a = 0,
                       .body_b = 1,
                       .position = {0, 10, 0},
                       .rotation = rotation,
                       .linear_lower = {0, 0, 0},
                       .linear_upper = {kind == JointKind::kSlider ? 2 : 0, 0, 0},
                       .angular_lower = angular_lower,
                       .angular_upper = {angular_upper, 0, 0}};
    return last_body_after(600, model) - glm::vec3(0, 10, 0);
  };
  const glm::vec3 drooped = glm::angleAxis(-0.5f, kAxisZ) * kAxisX / 2.0f;
  EXPECT_TRUE(near(rest_with(JointKind::kPointToPoint, {}, 0), {0, -0.5f, 0}, 0.03f));
  EXPECT_TRUE(near(rest_with(JointKind::kHinge, {-0.5f, 0, 0}, 0.5f), drooped, 0.04f));
  EXPECT_TRUE(near(rest_with(JointKind::kConeTwist, glm::vec3(0.5f), 0), drooped, 0.03f));
  EXPECT_TRUE(near(rest_with(JointKind::kSlider, {}, 0, {0, 0, -kPi / 2}), {0.5f, -2, 0}, 0.05f));
}

TEST(Bullet, ABoneWhosePhysicsIsOffFollowsItsKeysAndSwingsAgainAfterwards) {
  BulletBench bench(chain_model(1, kAxisX));
  bench.step(30);
  bench.physics_weights[1] = 0;
  bench.step(30);
  EXPECT_TRUE(near(bench.last_bone().rotation, kNoRotation));
  bench.physics_weights[1] = 1;
  bench.step(600);
  EXPECT_TRUE(near(bench.last_bone().rotation, turn(-90, kAxisZ), 0.05f));
}

TEST(Bullet, ATeleportAddsNoVelocity) {
  BulletBench bench(chain_model(5));
  bench.step(120);
  const glm::vec3 hanging = bench.last_body();
  bench.root = {turn(180, kAxisY), {100, 0, 0}};
  for (int step = 0; step < 30; ++step) {
    bench.step();
    ASSERT_TRUE(near(bench.last_body(), bench.root * hanging, 0.01f)) << step;
  }
}

TEST(Bullet, ASprintIsNoTeleport) {
  BulletBench bench(chain_model(5));
  for (int step = 0; step < 6; ++step) {
    bench.root.translation.x += 10.0f / 12;
    bench.step();
  }
  EXPECT_LT(bench.last_body().x, bench.root.translation.x - 2);
}

TEST(Bullet, ImpulsesPushAndStop) {
  Model model = falling_model();
  model.bodies[1].linear_damping = 0;
  model.bodies[1].rotation.y = kPi / 2;
  BulletBench bench(model, {.gravity = 0});
  bench.impulses = {{.body = 1, .in_body_axes = true, .linear = {0, 0, 60}}};
  bench.step();
  bench.impulses = {{.body = 1}};
  bench.step(10);
  EXPECT_TRUE(near(bench.last_body(), {1, 10, 0}));
}

TEST(Bullet, AResetRepeatsARunBitForBit) {
  Model model = chain_model(12, glm::normalize(glm::vec3(1, 0, 0.3f)));
  model.bodies.push_back({.bone = 0, .size = {2, 0, 0}, .position = {1, 5, 0}});
  BulletBench bench(model);
  bench.step(200);
  const Transform first = bench.last_bone();
  bench.reset();
  bench.step(200);
  EXPECT_EQ(bench.last_bone(), first);
}

TEST(Bullet, RecoversFromAnExplosion) {
  Model model = chain_model(3);
  model.bodies[2].mass = 1e-20f;
  BulletBench bench(model);
  bench.impulses = {{.body = 2, .linear = glm::vec3(1e30f), .angular = glm::vec3(1e30f)}};
  bench.step();
  EXPECT_TRUE(near(bench.last_bone().translation, {0, 8, 0}));
}

}  // namespace
}  // namespace odori::test
