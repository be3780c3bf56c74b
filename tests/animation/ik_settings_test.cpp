#include "formats/model/standard_names.h"
#include "player/animation/ik/added_chains.h"
#include "player/animation/ik_settings_file.h"
#include "tests/animation/posing.h"
#include "tests/support/samples.h"

namespace odori::test {
namespace {

using testing::HasSubstr;

TEST(RigFile, ReadsVersionOneAndWritesItBack) {
  const Model model = leg_model();
  const SettingsText<IkSettings> text = read_ik_settings(kFirstRig, model);
  IkSettings wanted = ik_settings_of(model);
  wanted.chains[0] = {kFootGoal,         kAnkle, 7,   30 * kDegree, wanted.chains[0].links,
                      ChainSwitch::kOff, 0.5f,   0.1f};
  wanted.chains.push_back(
      {.effector = kKnee,
       .links = {{kHip, AngleLimits{glm::vec3(-10, 0, -90) * kDegree, glm::vec3(20, 0, 45) * kDegree},
                  AxisOrder::kZyx, true}}});
  wanted.names = {{"hips", kCentre}};
  EXPECT_TRUE(text.settings == wanted);
  EXPECT_TRUE(text.warnings.empty());
  EXPECT_TRUE(read_ik_settings(write_ik_settings(wanted, {}, model), model).settings == wanted);
}

TEST(RigFile, LetsAMendedModelShowThrough) {
  Model model = leg_model();
  IkSettings ik_settings = ik_settings_of(model);
  ik_settings.chains[0].blend = 0.5f;
  const std::string text = write_ik_settings(ik_settings, {}, model);
  model.ik_chains[0].iterations = 99;
  EXPECT_EQ(read_ik_settings(text, model).settings.chains[0].iterations, 99);
}

TEST(RigFile, KeepsWhatIsSaidOfBonesThatHaveGone) {
  Model renamed = leg_model();
  for (Bone& bone : renamed.bones) bone.name += "2";
  const SettingsText<IkSettings> text = read_ik_settings(kFirstRig, renamed);
  EXPECT_THAT(text.warnings, mentions("set aside"));
  EXPECT_TRUE(
      read_ik_settings(write_ik_settings(text.settings, text.leftovers, renamed), leg_model()).settings ==
      read_ik_settings(kFirstRig, leg_model()).settings);
}

TEST(RigFile, NamesTheLineAndTheCause) {
  const auto error = [](std::string_view text) {
    return error_from([&] { read_ik_settings(text, leg_model()); });
  };
  EXPECT_THAT(error(R"({"version": 2})"), HasSubstr("version"));
  EXPECT_THAT(error("{\"version\": 1, \"chains\": [\n{\"goal\": \"左足ＩＫ\", \"blend\": 2}]}"),
              testing::AllOf(HasSubstr("line 2"), HasSubstr("blend")));
  EXPECT_THAT(error(R"({"version": 1, "chains": [{"links": []}]})"), HasSubstr("effector"));
  for (size_t size = 0; size < kFirstRig.size(); ++size)
    EXPECT_NE(error(kFirstRig.substr(0, size)), "") << size;
}

TEST(AddedChains, PassOverTwistBones) {
  Model model = leg_model();
  model.bones[kKnee].fixed_axis = kAxisY;
  IkSettings ik_settings;
  const ChainSettings& chain = ik_settings.chains.at(add_chain_to(model, kAnkle, ik_settings));
  EXPECT_THAT(chain.links, testing::ElementsAre(LinkSettings{kHip}, LinkSettings{kCentre}));
}

std::string suggestions_for(std::initializer_list<const char*> names) {
  Model model;
  for (const char* name : names) add_bone(model, name, {});
  std::vector<std::string> by_bone(names.size(), "-");
  for (const auto& [standard, bone] : suggest_names(model)) by_bone[bone] = standard;
  std::string text;
  for (const std::string& name : by_bone) text += (text.empty() ? "" : " ") + name;
  return text;
}

TEST(StandardNames, AreRecognisedAsToolsWriteThem) {
  EXPECT_EQ(suggestions_for({"左足IK", "右つま先IK", "上半身２", "左人指1", "左ひざ"}),
            "左足ＩＫ 右つま先ＩＫ 上半身2 左人指１ -");
  EXPECT_EQ(suggestions_for({"Hip", "Thigh_L", "Knee_L", "Tail"}), "センター 左足 左ひざ -");
  EXPECT_EQ(suggestions_for({"mixamorig:LeftUpLeg", "mixamorig:LeftLeg", "mixamorig:RightHandIndex2"}),
            "左足 左ひざ 右人指２");
  EXPECT_EQ(suggestions_for({"J_Bip_R_UpperArm", "Bip01 L Calf", "forearm.L", "leg_R", "leg IK_R"}),
            "右腕 左ひざ 左ひじ 右足 右足ＩＫ");
}

TEST(StandardNames, BindOnceTheyAreMapped) {
  Model model = leg_model();
  model.bones[kFootGoal].name = "左足IK";
  const Motion motion{.bones = {moving_track("左足ＩＫ", {{0, kAxisY}})}};
  Warnings warnings;
  EXPECT_EQ(bind_tracks(model, motion, warnings).bones[0], kNone);
  EXPECT_EQ(bind_tracks(model, motion, warnings, suggest_names(model)).bones[0], kFootGoal);
}

TEST(AddedChains, EndAtABoneWithALinkAboveItAndOnlyOnce) {
  const Model model = leg_model();
  IkSettings ik_settings = ik_settings_of(model);
  for (const BoneIndex bone : {kNone, BoneIndex{kCentre}, BoneIndex{kFootGoal}})
    EXPECT_FALSE(can_add_chain_to(model, bone, ik_settings)) << bone;
  ASSERT_TRUE(can_add_chain_to(model, kKnee, ik_settings));
  add_chain_to(model, kKnee, ik_settings);
  EXPECT_FALSE(can_add_chain_to(model, kKnee, ik_settings));
}

}  // namespace
}  // namespace odori::test
