#include "formats/mmd/vmd.h"

#include <cmath>

#include "base/code_page.h"
#include "tests/support/models.h"

namespace odori::test {
namespace {

constexpr size_t kFirstCurveByte = 50 + 4 + 15 + 4 + 28;

Motion read_clean_vmd(const Bytes& file) {
  Warnings warnings;
  Motion motion = read_vmd(file, warnings);
  EXPECT_THAT(warnings, testing::IsEmpty());
  return motion;
}

Motion motion_with_every_section() {
  const Curve curve{1, 2, 3, 4};
  return {.model_name = "人形",
          .bones = {{"a",
                     "a",
                     {{7,
                       {{0, 0, 1, 0}, {1, 2, 3}},
                       {curve, {5, 6, 7, 8}, {9, 10, 11, 12}},
                       {13, 14, 15, 16},
                       false}}}},
          .morphs = {{"あ", "\x82\xA0", {{0, 0.25f}, {3, -1}}}},
          .ik_switches = {{"ik", "ik", {{0, true}, {9, false}}}},
          .visibility = {{0, false}, {9, true}},
          .camera = {{2, {-30, {1, 2, 3}, {4, 5, 6}, 27, true}, {curve, {}, {}}, {}, {5, 6, 7, 8}, {}}},
          .light = {{4, {{0.1f, 0.2f, 0.3f}, {1, 0, 0}}}},
          .self_shadow = {{5, {2, 0.05f}}}};
}

TEST(Vmd, RoundTripsAllSixSections) {
  EXPECT_TRUE(read_clean_vmd(write_vmd(motion_with_every_section())) == motion_with_every_section());
}

TEST(Vmd, LaysOutCurvesAndThePhysicsSwitchAsMmdDoes) {
  const Bytes file = write_vmd(motion_with_every_section());
  EXPECT_THAT(ByteView(file).subspan(kFirstCurveByte, 20),
              testing::ElementsAre(1, 5, 0x63, 0x0F, 2, 6, 10, 14, 3, 7, 11, 15, 4, 8, 12, 16, 5, 9, 13, 2));
}

TEST(Vmd, OldCurveBytesThatSpellPhysicsOffAreNotASwitch) {
  BoneKey key{.rotation_curve = {.x1 = 0x0F}};
  key.translation_curves[2].x1 = 0x63;
  Bytes old_file = write_vmd({.bones = {{.name = "a", .keys = {key}}}});
  old_file[kFirstCurveByte + 2] = 0x63;
  old_file[kFirstCurveByte + 3] = 0x0F;
  EXPECT_EQ(read_clean_vmd(old_file).bones[0].keys[0], key);

  key.physics = false;
  EXPECT_EQ(read_clean_vmd(write_vmd({.bones = {{.name = "a", .keys = {key}}}})).bones[0].keys[0], key);
}

TEST(Vmd, AModelNameInAnotherCodePageIsNoObstacle) {
  Bytes file = write_vmd(sway_motion());
  std::ranges::copy(encode("初音未来头发", CodePage::kGbk) + "\xFF\x80", file.begin() + 30);
  Warnings warnings;
  EXPECT_EQ(read_vmd(file, warnings).bones.at(0).name, "センター");
  EXPECT_THAT(warnings, testing::IsEmpty());
}

TEST(Vmd, ReadsVersion1) {
  ByteWriter file;
  file.write_field("Vocaloid Motion Data file", 30);
  file.write_cp932("ミク", 10);
  file.write(0, 0, 1, 12, -20.0f, glm::vec3(1, 2, 3), glm::vec3(0), std::array<uint8_t, 4>{1, 2, 3, 4});
  const Motion motion = read_clean_vmd(file.finish());
  EXPECT_EQ(motion.model_name, "ミク");
  ASSERT_EQ(motion.camera.size(), 1U);
  EXPECT_EQ(motion.camera[0].value, (Camera{-20, {1, 2, 3}, {0, 0, 0}, 45}));
  EXPECT_EQ(motion.camera[0].fov_curve, (Curve{.x1 = 1, .y1 = 3, .x2 = 2, .y2 = 4}));
}

TEST(Vmd, SortsKeysAndKeepsTheLaterOfTwoOnOneFrame) {
  const Motion motion =
      read_clean_vmd(write_vmd({.morphs = {{.name = "a", .keys = {{9, 1}, {2, 2}, {9, 3}}}}}));
  EXPECT_THAT(motion.morphs[0].keys, testing::ElementsAre(MorphKey{2, 2}, MorphKey{9, 3}));
}

TEST(Vmd, AZeroQuaternionIsNoRotation) {
  EXPECT_EQ(
      read_clean_vmd(write_vmd({.bones = {turned_track("a", {0, 0, 0, 0})}})).bones[0].keys[0].value.rotation,
      kNoRotation);
}

TEST(Vmd, DropsAndNamesBadKeys) {
  Warnings warnings;
  const Motion motion =
      read_vmd(write_vmd({.bones = {moving_track("腕", {{0, kAxisX}, {5, {NAN, 0, 0}}, {UINT32_MAX, kAxisX}}),
                                    moving_track("", {{0, kAxisX}})}}),
               warnings);
  EXPECT_EQ(key_count(motion.bones), 1U);
  EXPECT_THAT(warnings,
              testing::AllOf(mentions("bone \"腕\" (frame 5)"), mentions("nine hours"), mentions("no name")));
}

TEST(Vmd, PlaysADanceThatCarriesCameraKeysWithoutDeclaringThem) {
  for (const uint32_t first_frame : {0, 2, 1080}) {
    Motion motion = sway_motion();
    for (uint32_t key = 0; key < 20; ++key) motion.camera.push_back({.frame = first_frame + key});
    Bytes file = write_vmd(motion);
    file[50 + 4 + 4 * 111 + 4 + 3 * 23] = 0;
    Warnings warnings;
    const Motion read = read_vmd(file, warnings);
    EXPECT_EQ(key_count(read.bones) + key_count(read.morphs), 7U);
    EXPECT_FALSE(has_view_keys(read)) << first_frame;
    EXPECT_THAT(warnings, mentions("loaded without"));
  }
}

TEST(Vmd, EveryTruncationFailsOrWarnsExceptBetweenSections) {
  const Bytes file = write_vmd(motion_with_every_section());
  std::vector<size_t> silent;
  for (size_t size = 0; size < file.size(); ++size) {
    const Bytes cut(file.data(), file.data() + size);
    Warnings warnings;
    if (error_from([&] { read_vmd(cut, warnings); }).empty() && warnings.empty()) silent.push_back(size);
  }
  EXPECT_THAT(silent, testing::ElementsAre(165, 215, 280, 312, 325));
}

}  // namespace
}  // namespace odori::test
