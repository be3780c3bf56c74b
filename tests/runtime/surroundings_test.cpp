#include "tests/support/acting.h"
#include "tests/support/editing.h"

namespace odori::test {
namespace {

// A bar that sticks out sideways from (0, 10, 0), and falls unless something holds it up.
Model bar_model() {
  Model model;
  add_chain(model, add_bone(model, "根", {0, 10, 0}), 3, kAxisX);
  return model;
}

// A table top at a height of 9.
Model table_model(uint16_t mask = 0xFFFF) {
  Model model = scenery_model(1);
  model.bodies.push_back(
      {.bone = 0, .mask = mask, .shape = ShapeKind::kBox, .size = {3, 1, 3}, .position = {3.5f, 8, 0}});
  return model;
}

Project bar_beside(Model table, Physics physics, MotionList motions = {}) {
  Project project = assemble_project({{asset_of(bar_model()), asset_of(std::move(table))}});
  project.models[1].motions = std::move(motions);
  project.settings.physics = physics;
  for (ModelEntry& entry : project.models) entry.adjustments.placement = {};
  return project;
}

float height_of_bar(Scene& scene, Frame frame) {
  scene.pose_at(frame);
  return scene.actors()[0].pose().model_from_bone.back().translation.y;
}

class OtherModels : public testing::TestWithParam<Physics> {};
INSTANTIATE_TEST_SUITE_P(Surroundings, OtherModels, testing::Values(Physics::kBullet, Physics::kVerlet));

TEST_P(OtherModels, ClothLiesOnAnotherModelsColliderIfItsMaskAllows) {
  Scene resting(bar_beside(table_model(), GetParam()));
  EXPECT_GT(height_of_bar(resting, 30), 9);
  Scene passing(bar_beside(table_model(0x8000), GetParam()));
  EXPECT_LT(height_of_bar(passing, 30), 8.3f);
}

TEST_P(OtherModels, AColliderThatComesFromFarAwayPushesClothAndOneThatStaysAwayChangesNothing) {
  const Motion approach{
      .bones = {moving_track("床", {{0, {40, 0, 0}}, {30, {40, 0, 0}}, {110, {-1, 0, 0}}})}};
  Scene scene(bar_beside(table_model(), GetParam(), {asset_of(approach)}));
  Actor alone(bound_model_of(bar_model(), {}), GetParam());
  EXPECT_EQ(height_of_bar(scene, 30), tip_at(alone, 30).y);
  scene.pose_at(130);
  const glm::vec3 pushed = scene.actors()[0].pose().model_from_bone.back().translation;
  EXPECT_LT(pushed.x, -0.5f);
  scene.pose_at(5);
  EXPECT_EQ(height_of_bar(scene, 130), pushed.y);
}

TEST_P(OtherModels, MayBringManyMoreCollidersThanTheModelHasBodies) {
  Model table = table_model();
  table.bodies.resize(300, table.bodies.front());
  Scene scene(bar_beside(table, GetParam()));
  EXPECT_GT(height_of_bar(scene, 1), 9);
}

TEST_P(OtherModels, MovingTheOtherModelLetsTheClothFall) {
  Project project = bar_beside(table_model(), GetParam());
  Scene scene(project);
  EXPECT_GT(height_of_bar(scene, 30), 9);
  project.models[1].adjustments.placement.position.z = 20;
  scene.adjust(project);
  EXPECT_LT(height_of_bar(scene, 30), 8.3f);
}

}  // namespace
}  // namespace odori::test
