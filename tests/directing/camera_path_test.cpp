#include <random>

#include "tests/directing/show.h"

namespace odori::test {
namespace {

glm::vec3 eye_at(const CameraPath& path, Frame at) { return world_from_eye(path.camera(at)).translation; }

TEST(CameraPath, WithNoEasingItsSpeedIsEvenAndItGoesThroughEveryKey) {
  std::mt19937 random(3);
  std::uniform_real_distribution<float> number(-1, 1);
  for (int trial = 0; trial < 20; ++trial) {
    std::vector<PathKey> keys(5);
    float around = 0;
    for (uint32_t frame = 0; PathKey & key : keys) {
      around += 50 + 40 * number(random);
      key = {.frame = frame,
             .eye = turn(around, kAxisY) * glm::vec3(0, 15 + 10 * number(random), 40 + 20 * number(random)),
             .easing = 0};
      frame += 75;
    }
    const CameraPath path(keys);
    std::vector<float> speeds(300);
    for (int frame = 0; frame < 300; ++frame)
      speeds[frame] = glm::distance(eye_at(path, frame), eye_at(path, frame + 1));
    EXPECT_LT(std::ranges::max(speeds) / std::ranges::min(speeds), 1.02f) << trial;
    for (size_t key = 0; key < keys.size(); ++key)
      EXPECT_TRUE(near(eye_at(path, path.frame_of(key)), keys[key].eye, 0.01f));
  }
}

TEST(CameraPath, EasesAtKeysThatKeepTheirFramesAndJumpsAtACut) {
  const std::vector<PathKey> keys{
      {.frame = 10, .eye = {0, 10, -40}, .easing = 1},
      {.frame = 50, .eye = {40, 10, -40}, .arrival = KeyArrival::kOnTime, .easing = 1},
      {.frame = 200, .eye = {40, 30, -40}},
      {.frame = 230, .eye = {0, 5, -9}, .arrival = KeyArrival::kByCut}};
  const CameraPath path(keys);
  EXPECT_TRUE(near(eye_at(path, 0), keys[0].eye, 1e-3f));
  EXPECT_TRUE(near(eye_at(path, 50), keys[1].eye, 1e-3f));
  EXPECT_LT(glm::distance(eye_at(path, 49), keys[1].eye), 0.1f);
  EXPECT_GT(glm::distance(eye_at(path, 30), eye_at(path, 31)), 1.8f);
  EXPECT_TRUE(near(eye_at(path, 229.9), keys[2].eye, 1e-3f));
  EXPECT_TRUE(near(eye_at(path, 230), keys[3].eye, 1e-3f));
}

TEST(CameraPath, ZoomsAndRollsWhileItStandsStill) {
  const std::vector<PathKey> keys{{.frame = 0, .easing = 0},
                                  {.frame = 100, .fov_degrees = 50, .roll_degrees = 30, .easing = 0}};
  const Camera half_way = CameraPath(keys).camera(50);
  EXPECT_NEAR(half_way.fov_degrees, 40, 0.1f);
  EXPECT_NEAR(half_way.rotation.z, 15 * kDegree, 0.01f);
  EXPECT_TRUE(near(world_from_eye(half_way).translation, keys[0].eye, 1e-3f));
}

TEST(CameraPath, TheViewIsKeyedAgainAndRestsWhereItIsKeyedTwice) {
  Editor editor(demo_show());
  const auto key_at = [&](Frame frame, float turned) {
    editor.transport.seek(frame);
    editor.viewpoint.place({.rotation = {-0.2f, turned, 0}});
    key_the_view(editor);
  };
  key_at(200, 1);
  key_at(0, 0);
  key_at(200, 0.5f);
  ASSERT_EQ(editor.project().camerawork.path.size(), 2U);
  EXPECT_EQ(present_path_key(editor), 1U);
  EXPECT_EQ(editor.viewpoint.mode(), CameraMode::kPath);
  EXPECT_TRUE(near(editor.viewpoint.aim(editor.scene(), 200, 1).rotation, {-0.2f, 0.5f, 0}, 1e-3f));
  key_at(260, 0.5f);
  key_at(400, 2);
  for (const Frame resting : {200, 230, 260})
    EXPECT_TRUE(near(editor.viewpoint.aim(editor.scene(), resting, 1).rotation, {-0.2f, 0.5f, 0}, 1e-3f));
  EXPECT_TRUE(saved_and_read(editor.project()).camerawork == editor.project().camerawork);
}

}  // namespace
}  // namespace odori::test
