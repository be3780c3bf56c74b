#include <fmt/ranges.h>

#include "formats/mmd/pmx.h"
#include "formats/mmd/vmd.h"
#include "player/project/saving/scene_file.h"
#include "player/runtime/scene.h"
#include "tests/support/files.h"
#include "tests/support/models.h"

namespace odori::test {
namespace {

// Scenes of two dolls, of which the second sways, and whatever a test adds.
struct ParentLinks : testing::Test {
  ParentLinks() {
    folder.write("doll.pmx", write_pmx(doll_model()));
    folder.write("mic.pmx", write_pmx(scenery_model(1)));
    folder.write("sway.vmd", write_vmd(sway_motion()));
  }

  // `first` comes before the dolls in the file, so it is posed before them unless its links say otherwise.
  // The scene is saved and read again on the way.
  Project read(const std::string& first) const {
    const std::filesystem::path path =
        folder.write("show.odori", R"({"format": "odori scene", "version": 1, "models": [)" + first + R"(,
      {"file": "doll.pmx", "position": [20, 0, 0]}, {"file": "doll.pmx", "motions": ["sway.vmd"]}]})");
    folder.write("show.odori", write_scene(read_scene(path).scene, path));
    const SceneReading reading = read_scene(path);
    EXPECT_THAT(reading.warnings, testing::IsEmpty());
    return reading.scene.project;
  }

  static glm::vec3 place_in(const Scene& scene, size_t model, BoneIndex bone) {
    return scene.actors()[model].pose().place_of(bone);
  }

  TemporaryFolder folder;
  BoneIndex head = index_of(doll_model().bones, "頭");
  BoneIndex hair_tip = count_of(doll_model().bones) - 1;
};

TEST_F(ParentLinks, PassAPropFromOneDancerToAnotherAndLetItGo) {
  Scene scene(read(R"({"file": "mic.pmx", "scenery": true, "follows": {"model": 1, "bone": "頭"},
                       "links": [{"from": 60}, {"from": 20, "model": 2, "bone": "頭"}]})"),
              {});
  for (const auto& [frame, holder] : {std::pair(19.5, 1), {20, 2}, {59, 2}}) {
    scene.pose_at(frame);
    EXPECT_TRUE(near(place_in(scene, 0, 0), place_in(scene, holder, head))) << frame;
  }
  scene.pose_at(60);
  EXPECT_TRUE(near(place_in(scene, 0, 0), {0, 0, 0}));
}

TEST_F(ParentLinks, LetWhatSwingsOnAPropFeelItsCarrier) {
  Scene scene(read(R"({"file": "doll.pmx", "scenery": true, "follows": {"model": 2, "bone": "センター"}})"),
              {});
  scene.pose_at(25);
  const auto hair_of = [&](size_t model) {
    return place_in(scene, model, hair_tip) - place_in(scene, model, head);
  };
  ASSERT_GT(std::abs(hair_of(2).x), 0.3f) << "or there is nothing to feel";
  EXPECT_TRUE(near(hair_of(0), hair_of(2), 0.05f));
}

TEST_F(ParentLinks, HangOneBoneFromABoneThatSwings) {
  const std::string tip = doll_model().bones.back().name;
  Scene scene(
      read(R"({"file": "doll.pmx", "links": [{"ownBone": "頭", "model": 2, "bone": ")" + tip + R"("}]})"),
      {});
  scene.pose_at(25);
  EXPECT_TRUE(near(place_in(scene, 0, head), place_in(scene, 2, hair_tip), 1e-3f));
  EXPECT_TRUE(near(place_in(scene, 0, kCentre), {0, 8, 0}));
}

using MotionSources = ParentLinks;

TEST_F(MotionSources, CanStartLater) {
  Scene scene(read(R"({"file": "doll.pmx", "motions": [{"file": "sway.vmd", "start": 30}]})"), {});
  EXPECT_EQ(scene.last_frame(), 120);
  scene.pose_at(20);
  const glm::vec3 swayed = place_in(scene, 2, kCentre);
  EXPECT_TRUE(near(place_in(scene, 0, kCentre), {0, 8, 0}));
  scene.pose_at(50);
  EXPECT_TRUE(near(place_in(scene, 0, kCentre), swayed));
}

TEST_F(MotionSources, HoldTheirFirstFrameUntilTheyStart) {
  folder.write("step.vmd", write_vmd({.bones = {moving_track("センター", {{0, {4, 0, 0}}, {10, {6, 0, 0}}}),
                                                moving_track("頭", {{10, kAxisZ}})}}));
  Scene scene(read(R"({"file": "doll.pmx", "motions": [{"file": "step.vmd", "start": 50}]})"), {});
  for (const auto& [frame, x, z] : {std::tuple(0, 4, 0.0f), {25, 4, 0}, {50, 4, 0}, {55, 5, 0.5f}}) {
    scene.pose_at(frame);
    EXPECT_NEAR(place_in(scene, 0, kCentre).x, x, 1e-4f) << frame;
    EXPECT_NEAR(place_in(scene, 0, head).z - doll_model().bones[head].position.z, z, 1e-4f) << frame;
  }
}

TEST_F(MotionSources, CannotCopyKeysWithoutLimit) {
  folder.write("long.vmd", write_vmd({.morphs = {{.name = "あ", .keys = [] {
                                                    std::vector<MorphKey> keys(100'000);
                                                    for (uint32_t frame = 0; MorphKey & key : keys)
                                                      key.frame = frame++;
                                                    return keys;
                                                  }()}}}));
  const std::vector<std::string> motions(50, R"({"file": "long.vmd", "start": 1})");
  EXPECT_THAT(error_from([&] {
                read(fmt::format(R"({{"file": "doll.pmx", "motions": [{}]}})", fmt::join(motions, ",")));
              }),
              testing::HasSubstr("over the limit"));
}

}  // namespace
}  // namespace odori::test
