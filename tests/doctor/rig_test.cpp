#include <cstring>

#include "tests/doctor/breakages.h"
#include "tests/support/files.h"
#include "tests/support/model_entries.h"

namespace odori::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class BrokenDancer : public testing::TestWithParam<Breakage> {};

TEST_P(BrokenDancer, GetsThatFindingAlone) {
  for (const std::string side : {"左", "右"}) {
    Dancer dancer{side};
    GetParam().apply(dancer);
    EXPECT_THAT(summaries(examine_rig(dancer.entry()), dancer.model),
                ElementsAre(GetParam().verdict + (" " + side) + GetParam().bone));
  }
}

INSTANTIATE_TEST_SUITE_P(Faults, BrokenDancer, testing::ValuesIn(kBreakages),
                         testing::PrintToStringParamName());

std::vector<std::string> diagnose(const Dancer& dancer) {
  return summaries(examine_rig(dancer.entry()), dancer.model);
}

TEST(Doctor, FindsNothingOnTheBuiltInDancer) { EXPECT_THAT(diagnose({}), IsEmpty()); }

TEST(Doctor, TellsTwoFaultsOfOneLegApart) {
  Dancer dancer;
  dancer.chain().effector = dancer.bone("つま先");
  dancer.chain().links[0].limits.reset();
  EXPECT_THAT(diagnose(dancer),
              ElementsAre("error ik-wrong-effector 左足ＩＫ", "error knee-limit-missing 左ひざ"));
}

TEST(Doctor, AFixChangesOnlyWhatItsAdviceSaysAndTwoAddUp) {
  Dancer dancer;
  dancer.chain().effector = dancer.bone("つま先");
  dancer.chain().links[0].limits.reset();
  dancer.chain().iterations = 30;
  const Findings findings = examine_rig(dancer.entry());
  ASSERT_EQ(findings.size(), 2U);
  const IkSettings broken = ik_settings_of(dancer.model);
  IkSettings fixed = broken;
  findings[0].fix.apply_to(fixed);
  dancer.chain().effector = dancer.bone("足首");
  EXPECT_EQ(fixed, ik_settings_of(dancer.model));
  findings[1].fix.apply_to(fixed);
  dancer.chain().links[0].limits = kKneeLimits;
  EXPECT_EQ(fixed, ik_settings_of(dancer.model));
  for (const Finding& finding : findings) finding.fix.take_from(fixed);
  EXPECT_EQ(fixed, broken);
}

TEST(Doctor, AcceptsSkinThatFollowsThroughAChainOfItsOwn) {
  Dancer dancer;
  const BoneIndex goal = add_bone(dancer.model, "shin goal", dancer.at("足首").position, dancer.bone("足首"));
  dancer.at("ひざD").append.reset();
  dancer.model.bones[goal].layer = 2;
  dancer.model.ik_chains.push_back({goal, dancer.bone("足首D"), 10, 1, {{dancer.bone("ひざD")}}});
  EXPECT_THAT(diagnose(dancer), IsEmpty());
}

TEST(Doctor, FindsAChainThatCannotMove) {
  Dancer dancer;
  const BoneIndex goal = add_bone(dancer.model, "hand goal", dancer.at("手首").position);
  dancer.model.ik_chains.push_back(
      {goal, dancer.bone("手首"), 10, 1, {{dancer.bone("ひじ"), AngleLimits{}}}});
  EXPECT_THAT(diagnose(dancer), ElementsAre("warning ik-chain-stuck hand goal"));
}

TEST(Doctor, AcceptsAnUnusualChainThatWorks) {
  Dancer dancer;
  dancer.chain().iterations = 30;
  dancer.chain().effector = add_bone(dancer.model, "helper", dancer.at("足首").position, dancer.bone("ひざ"));
  EXPECT_THAT(diagnose(dancer), IsEmpty());
}

TEST(Doctor, FindsSidesThatAreMixedUp) {
  Dancer dancer;
  std::swap(dancer.at("足ＩＫ").name, dancer.model.bones[index_of(dancer.model.bones, "右足ＩＫ")].name);
  EXPECT_THAT(diagnose(dancer), ElementsAre("error sides-swapped 左足ＩＫ"));

  dancer = {};
  dancer.at("ひざD").append = {index_of(dancer.model.bones, "右ひざ")};
  EXPECT_THAT(diagnose(dancer), testing::Contains("warning append-wrong-side 左ひざD"));
}

TEST(Doctor, ComparesLeftWithRight) {
  Dancer dancer;
  dancer.at("ひざ").position.y += 1.5f;
  EXPECT_THAT(diagnose(dancer), ElementsAre(testing::StartsWith("warning legs-differ")));
}

TEST(Doctor, FindsDBonesThatAreLeftBehind) {
  Dancer dancer{"右"};
  for (const char* goal : {"足ＩＫ", "つま先ＩＫ"}) dancer.at(goal).layer = 2;
  EXPECT_THAT(diagnose(dancer), ElementsAre("error deform-order 右足D", "error deform-order 右ひざD",
                                            "warning deform-order 右足首D"));

  dancer = {};
  dancer.at("ひざD").layer = 0;
  EXPECT_THAT(diagnose(dancer), ElementsAre("warning deform-order 左ひざD"));
}

TEST(Doctor, FindsASkirtWithoutSideLinks) {
  Dancer dancer;
  Model& model = dancer.model;
  std::erase_if(model.joints, [&](const Joint& joint) {
    return !is_above(model, model.bodies[joint.body_a].bone, model.bodies[joint.body_b].bone);
  });
  EXPECT_THAT(diagnose(dancer), ElementsAre(testing::StartsWith("warning skirt-without-side-links")));
}

TEST(Doctor, ExaminesTheLegsOfAModelWithGameNames) {
  Dancer dancer;
  dancer.chain().links[0].limits.reset();
  for (const auto& [side, letter] : {std::pair("左", "L"), std::pair("右", "R")}) {
    dancer.side = side;
    for (const auto& [name, other] : {std::pair("足", "Thigh_"),
                                      {"ひざ", "Calf_"},
                                      {"足首", "Foot_"},
                                      {"足ＩＫ", "ik_foot_"},
                                      {"腕", "UpperArm_"}})
      dancer.at(name).name = other + std::string(letter);
  }
  ModelEntry entry = dancer.entry();
  const Findings findings = examine_rig(entry);
  ASSERT_THAT(summaries(findings, dancer.model),
              ElementsAre("error name-not-standard UpperArm_R", "error knee-limit-missing Calf_L"));
  EXPECT_EQ(findings[0].fix.names.size(), 10U);

  IkSettings mapped = *entry.ik_settings;
  findings[0].fix.apply_to(mapped);
  entry.ik_settings = std::make_shared<IkSettings>(mapped);
  EXPECT_THAT(summaries(examine_rig(entry), dancer.model),
              testing::Contains("note name-not-standard UpperArm_R"));
}

TEST_F(RealFiles, NoModelGetsAnError) {
  for (const std::filesystem::path& path : find({".pmd", ".pmx"})) {
    const ModelEntry entry = make_entry(std::get<std::shared_ptr<const ModelAsset>>(load_asset(path)));
    EXPECT_THAT(summaries(examine_rig(entry), entry.prepared->model()),
                testing::Each(testing::Not(testing::StartsWith("error"))))
        << path;
  }
}

TEST_F(RealFiles, FaultsAreFoundOnEveryCharacterToo) {
  int characters = 0;
  for (const std::filesystem::path& path : find({".pmd", ".pmx"})) {
    const Dancer sound{"右", std::get<std::shared_ptr<const ModelAsset>>(load_asset(path))->model};
    if (sound.model.vertices.size() < 500 || sound.bone("足ＩＫ") == kNone) continue;
    ++characters;
    for (const std::string_view name :
         {"EffectorIsTheKnee", "LinksReversed", "LinkIsAnArm", "OneIteration", "TinyStep", "NoKneeLimit",
          "KneeLimitReversed", "KneeBehind", "HalfWidthIk"}) {
      const Breakage& breakage = *std::ranges::find(kBreakages, name, &Breakage::name);
      Dancer dancer = sound;
      breakage.apply(dancer);
      EXPECT_THAT(diagnose(dancer), testing::Contains(testing::EndsWith(std::strchr(breakage.verdict, ' ') +
                                                                        std::string(" 右") + breakage.bone)))
          << path << name;
    }
  }
  EXPECT_GT(characters, 0);
}

}  // namespace
}  // namespace odori::test
