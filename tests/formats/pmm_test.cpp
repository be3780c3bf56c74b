#include "formats/mmd/pmm.h"

#include "base/files/file_io.h"
#include "formats/mmd/emm.h"
#include "formats/mmd/vac.h"
#include "tests/support/models.h"
#include "tests/support/pmm_writer.h"
#include "tests/support/samples.h"

namespace odori::test {
namespace {

using testing::HasSubstr;

Pmm read_whole(const Show& show) {
  Warnings warnings;
  Pmm project = read_pmm(show.written(), warnings);
  EXPECT_THAT(warnings, testing::IsEmpty());
  return project;
}

class PmmVersions : public testing::TestWithParam<int> {
 protected:
  Show show = kitchen_sink_show(GetParam());
};
INSTANTIATE_TEST_SUITE_P(Both, PmmVersions, testing::Values(1, 2));

TEST_P(PmmVersions, GiveBackWhatWasWrittenHoweverTheKeysLie) {
  for (show.seed = 0; show.seed < 4; ++show.seed) {
    Pmm project = read_whole(show);
    ASSERT_EQ(project.models.size(), 2U);
    Motion& keys = project.models[0].motion;
    EXPECT_EQ(lacks_track_names(keys), GetParam() == 1);
    EXPECT_TRUE(GetParam() == 2 || name_tracks(doll_model(), keys));
    EXPECT_TRUE(keys.bones == show.models[0].motion.bones);
    EXPECT_TRUE(keys.morphs == show.models[0].motion.morphs);
    EXPECT_TRUE(keys.ik_switches[kFootGoal] == show.models[0].motion.ik_switches[kFootGoal]);
    EXPECT_TRUE(keys.gravity == show.gravity);
    EXPECT_TRUE(project.models[1].links == show.models[1].links);
    EXPECT_TRUE(project.view == show.view);
    EXPECT_TRUE(project.camera_links == show.camera_links);
    EXPECT_TRUE(project.accessories.at(0).motion == show.accessories[0].motion);
    EXPECT_TRUE(project.accessories[0].links == show.accessories[0].links);
    EXPECT_EQ(std::tuple(project.models[1].slot, project.models[1].outline_width,
                         project.accessories.at(1).is_additive, project.sound, project.has_black_background),
              std::tuple(3, 2, true, "song.wav", true));
    EXPECT_TRUE(project.loop == show.loop);
  }
}

TEST_P(PmmVersions, SurviveListsThatLoop) {
  const Pmm whole = read_whole(show);
  show.loops_its_lists = true;
  Warnings warnings;
  EXPECT_TRUE(read_pmm(show.written(), warnings).models.at(0).motion == whole.models[0].motion);
  EXPECT_THAT(warnings, mentions("loop or break off"));
}

// Version 1 may end between any two steps of its tail, and both end with what only MMD's window needs.
TEST_P(PmmVersions, NoticeEveryTruncation) {
  const Bytes file = show.written();
  std::vector<size_t> unnoticed;
  for (size_t size = 0; size < file.size() - (GetParam() == 1 ? 8 : 79); ++size) {
    const Bytes cut(file.begin(), file.begin() + static_cast<ptrdiff_t>(size));
    Warnings warnings;
    if (error_from([&] { read_pmm(cut, warnings); }).empty() && warnings.empty()) unnoticed.push_back(size);
  }
  EXPECT_EQ(unnoticed.size(), GetParam() == 1 ? 9U : 0U);
}

TEST(Pmm, WorksOutTheCountsThatVersion1LeavesOut) {
  for (const int bones : {1, 2, 3, 40}) {
    for (int shape = 0; shape < 64; ++shape) {
      Model model;
      while (count_of(model.bones) < bones) add_bone(model, std::to_string(model.bones.size()), {});
      model.morphs.resize(std::array{0, 1, 2, 70}[shape % 4]);
      model.ik_chains.resize(std::min(std::array{0, 1, 17, 34}[shape / 4 % 4], bones), {.goal = 0});
      Motion motion;
      if ((shape & 16) != 0) motion.bones = {moving_track("0", {{5, kAxisX}})};
      if ((shape & 32) != 0) motion.ik_switches = {{.name = "0", .keys = {{0, false}}}};
      Show show;
      show.version = 1;
      for (int copy = 0; copy < 2; ++copy) show.add_model(model, "a.pmd", motion);
      for (PmmObject& read : read_whole(show).models) {
        EXPECT_EQ(read.motion.ik_switches.size(), model.ik_chains.size()) << bones << ' ' << shape;
        EXPECT_TRUE(name_tracks(model, read.motion)) << bones << ' ' << shape;
      }
    }
  }
}

TEST(Pmm, KeepsPhysicsOffKeysUnlessPhysicsIsAlwaysOn) {
  Show show;
  show.add_model(leg_model(), "a.pmx", {.bones = {{.name = "センター", .keys = {{.physics = false}}}}});
  EXPECT_FALSE(read_whole(show).models[0].motion.bones[0].keys[0].physics);
  show.physics_mode = 1;
  EXPECT_TRUE(read_whole(show).models[0].motion.bones[0].keys[0].physics);
  show.physics_mode = 0;
  EXPECT_FALSE(read_whole(show).has_physics);
}

TEST(Pmm, RefusesCountsOverItsLimits) {
  Show show;
  PmmObject& prop = show.add_accessory("a.x", {});
  for (uint32_t frame = 0; frame <= kLinkLimit.most; ++frame) {
    prop.motion.accessory.push_back({frame});
    prop.links.push_back({frame, kNone, 0, static_cast<BoneIndex>(frame % 2)});
  }
  EXPECT_THAT(error_from([&] { read_whole(show); }), HasSubstr("over the limit of 10000"));
}

TEST_F(RealFiles, ProjectsAreReadAsTheirAuthorsSavedThem) {
  const auto read = [&](const char* name) {
    Warnings warnings;
    Pmm project = read_pmm(read_file(corpus / "projects" / name), warnings);
    EXPECT_THAT(warnings, testing::IsEmpty()) << name;
    return project;
  };
  const Pmm fresh = read("one-miku/t.pmm");
  const Motion& keys = fresh.models.at(0).motion;
  EXPECT_EQ(std::tuple(keys.bones.size(), keys.morphs.size(), key_count(keys.ik_switches)),
            std::tuple(122U, 16U, 7U));
  EXPECT_TRUE(keys.bones[0] == (Track<BoneKey>{"センター", keys.bones[0].stored_name, {{}}}));
  EXPECT_TRUE(keys.gravity.empty() && fresh.models[0].links.empty() && fresh.camera_links.empty());
  EXPECT_TRUE(fresh.view.camera == std::vector<CameraKey>{{}});
  EXPECT_FLOAT_EQ(fresh.view.self_shadow.at(0).value.range, SelfShadow{}.range);
  EXPECT_TRUE(fresh.has_physics && fresh.has_ground_shadow && !fresh.has_black_background);
  EXPECT_TRUE(read("cut-names/ExampleScene.pmm").has_black_background);
  EXPECT_EQ(read("colour-controller/test.pmm").output_size, glm::ivec2(2560, 1440));
  EXPECT_THAT(error_from([&] { read("one-miku/a.pmm"); }), HasSubstr("camera keys"));
}

TEST(Emm, TellsWhatIsHiddenFromWhatOnlyAnEffectLeavesOut) {
  const std::vector<EmmObject> objects = read_emm(as_bytes(kSampleEmm));
  ASSERT_EQ(objects.size(), 3U);
  EXPECT_THAT(objects[0].hidden, testing::ElementsAre(kNone));
  EXPECT_THAT(objects[1].hidden, testing::IsEmpty());
  EXPECT_EQ(objects[1].shaders.at(kNone), R"(D:\表\Toon.fx)");
  EXPECT_TRUE(objects[1].emitters.contains(0));
  EXPECT_THAT(objects[2].hidden, testing::ElementsAre(0));
  EXPECT_THAT(error_from([] { read_emm(as_bytes("hello")); }), HasSubstr("[Object]"));
}

TEST(Vac, TakesAnglesInEitherUnitAndNamesALineThatIsWrong) {
  Warnings unheard;
  EXPECT_TRUE(read_vac(as_bytes(kLeekVac), unheard) ==
              (AccessoryPreset{"prop.x", 0.5f, {-0.5f, -1, 0}, {90, 0, 0}, "頭"}));
  const AccessoryPreset in_radians = read_vac(as_bytes("a.x\na.x\n1\n0,0,0\n0,1.5708,0\n地面"), unheard);
  EXPECT_TRUE(near(in_radians.degrees, {0, 90, 0}, 0.01f));
  EXPECT_EQ(in_radians.bone, "");
  EXPECT_THAT(error_from([&] { read_vac(as_bytes("A\na.x\n1\n0,0\n0,0,0"), unheard); }), HasSubstr("line 4"));
  EXPECT_FALSE(looks_like_vac(as_bytes("Read me\nThe stage is\nstage.x\n1")));
}

}  // namespace
}  // namespace odori::test
