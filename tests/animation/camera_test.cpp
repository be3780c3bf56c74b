#include "player/animation/camera/camera.h"

#include "player/animation/camera/light_angles.h"
#include "player/animation/camera/view_keys.h"
#include "tests/support/models.h"

namespace odori::test {
namespace {

std::vector<CameraKey> panning_keys(std::initializer_list<std::pair<uint32_t, float>> places) {
  std::vector<CameraKey> keys;
  for (const auto& [frame, x] : places) keys.push_back({frame, {.target = {x, 0, 0}}});
  return keys;
}

glm::vec2 on_screen(const Camera& camera, glm::vec3 point) {
  const glm::vec4 clip = projection_matrix(camera, 2) * view_matrix(camera) * glm::vec4(point, 1);
  return glm::vec2(clip) / clip.w;
}

TEST(Camera, PutsTheEyeWhereMmdDoes) {
  EXPECT_TRUE(
      near(world_from_eye({.rotation = {-0.3f, 0.5f, 0}}).translation, {20.611f, 23.298f, -37.727f}, 1e-3f));
}

TEST(Camera, KeepsItsDirectionAtAndBeyondZeroDistance) {
  for (const float distance : {0.0f, 5.0f}) EXPECT_GT(on_screen({.distance = distance}, {1, 10, 20}).x, 0);
}

TEST(Camera, FieldOfViewIsVerticalAndOrthographicWidthIsTheDistance) {
  EXPECT_NEAR(on_screen({.distance = -10, .fov_degrees = 90}, {0, 20, 0}).y, 1, 1e-5);
  EXPECT_NEAR(on_screen({.distance = -10, .orthographic = true}, {5, 10, 30}).x, 1, 1e-5);
}

TEST(Camera, LooksAtATarget) {
  for (const glm::vec3 eye : {glm::vec3(3, 20, -9), {-4, 0, 8}, {1, 30, 3}}) {
    EXPECT_TRUE(near(world_from_eye(camera_looking_at(eye, {1, 2, 3}, 30)).translation, eye));
  }
}

TEST(CameraKeys, SpinsOfSeveralTurnsAreNotWrapped) {
  EXPECT_FLOAT_EQ(sample_camera({{0}, {10, {.rotation = {0, 20, 0}}}}, 5).rotation.y, 10);
}

TEST(CameraKeys, ACutShowsNoPictureInBetween) {
  const auto keys = panning_keys({{0, 0}, {172, 1}, {173, 41}, {200, 42}});
  EXPECT_EQ(sample_camera(keys, 172.5).target.x, 1);
  EXPECT_EQ(sample_camera(keys, 173).target.x, 41);
}

TEST(CameraKeys, ACameraKeyedOnEveryFrameIsSmoothExceptAtJumps) {
  const auto keys = panning_keys({{0, 0}, {1, 0.1f}, {2, 0.2f}, {3, 3}, {4, 3.1f}});
  EXPECT_FLOAT_EQ(sample_camera(keys, 1.5).target.x, 0.15f);
  EXPECT_EQ(sample_camera(keys, 2.5).target.x, 0.2f);
  EXPECT_EQ(sample_camera(keys, 1.5, Cuts::kAlways).target.x, 0.1f);
}

TEST(LightKeys, BlendLinearlyWhileSelfShadowHolds) {
  const Light light = sample_light({{0, {{0, 0, 0}, kAxisX}}, {1, {{1, 1, 1}, kAxisY}}}, 0.5);
  EXPECT_EQ(light, (Light{glm::vec3(0.5f), {0.5f, 0.5f, 0}}));
  EXPECT_EQ(sample_light({}, 3), Light{});
  EXPECT_EQ(sample_self_shadow({{10, {.mode = 0}}}, 9.9).mode, 1);
  EXPECT_EQ(sample_self_shadow({{10, {.mode = 0}}}, 10).mode, 0);
}

TEST(LightAngles, SayWhereARayComesFrom) {
  const LightAngles usual = angles_of_light({-0.5f, -1, 0.5f});
  EXPECT_NEAR(usual.degrees_right, 45, 0.01);
  EXPECT_NEAR(usual.degrees_up, 54.74, 0.01);
  EXPECT_LT(glm::distance(ray_of_light(usual), glm::normalize(glm::vec3(-0.5f, -1, 0.5f))), 1e-6);
}

}  // namespace
}  // namespace odori::test
