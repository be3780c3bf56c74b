#include <cstring>

#include "tests/doctor/broken_dancer.h"
#include "tests/support/files.h"
#include "tests/support/model_entries.h"

namespace odori::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

struct Breakage {
  const char* name;
  const char* verdict;  // Severity and code.
  const char* bone;     // Without its side.
  void (*apply)(Dancer&);
};

// NOLINTNEXTLINE(readability-identifier-naming): GoogleTest looks for this name.
void PrintTo(const Breakage& breakage, std::ostream* out) { *out << breakage.name; }

void give_skin_to(Dancer& dancer, const std::string& from, const std::string& to) {
  for (Vertex& vertex : dancer.model.vertices)
    std::ranges::replace(vertex.bones, dancer.bone(from), dancer.bone(to));
}

void put_hair_in_the_head(Dancer& dancer) {
  std::vector<RigidBody>& bodies = dancer.model.bodies;
  RigidBody& head = *std::ranges::find(bodies, index_of(dancer.model.bones, "頭"), &RigidBody::bone);
  RigidBody& hair = *std::ranges::find(bodies, dancer.bone("横髪1"), &RigidBody::bone);
  hair.position = head.position + 0.3f * (hair.position - head.position);
  hair.mask |= 1 << head.group;
  head.mask |= 1 << hair.group;
}

constexpr auto kBreakages = std::to_array<Breakage>({
    {"EffectorIsTheToe", "error ik-wrong-effector", "足ＩＫ",
     [](Dancer& d) { d.chain().effector = d.bone("つま先"); }},
    {"EffectorIsTheKnee", "error ik-wrong-effector", "足ＩＫ",
     [](Dancer& d) { d.chain().effector = d.bone("ひざ"); }},
    {"EffectorIsADBone", "error ik-wrong-effector", "足ＩＫ",
     [](Dancer& d) { d.chain().effector = d.bone("足首D"); }},
    {"ToeEffectorIsTheAnkle", "warning ik-wrong-effector", "つま先ＩＫ",
     [](Dancer& d) { d.chain("つま先ＩＫ").effector = d.bone("足首"); }},
    {"LinksReversed", "warning ik-link-order", "足ＩＫ",
     [](Dancer& d) { std::ranges::reverse(d.chain().links); }},
    {"LinkIsAnArm", "error ik-link-not-ancestor", "足ＩＫ",
     [](Dancer& d) { d.chain().links[1].bone = d.bone("腕"); }},
    {"LinkIsADBone", "error ik-link-not-ancestor", "足ＩＫ",
     [](Dancer& d) { d.chain().links[0].bone = d.bone("ひざD"); }},
    {"AnkleHangsFromThigh", "error ik-link-not-ancestor", "ひざ",
     [](Dancer& d) { d.at("足首").parent = d.bone("足"); }},
    {"ThighIsNoLink", "error ik-link-missing", "足", [](Dancer& d) { d.chain().links.pop_back(); }},
    {"OneIteration", "error ik-few-iterations", "足ＩＫ", [](Dancer& d) { d.chain().iterations = 1; }},
    {"FiveIterations", "warning ik-few-iterations", "足ＩＫ", [](Dancer& d) { d.chain().iterations = 5; }},
    {"TinyStep", "error ik-small-step", "足ＩＫ", [](Dancer& d) { d.chain().step_radians = 0.01f; }},
    {"NoKneeLimit", "error knee-limit-missing", "ひざ", [](Dancer& d) { d.chain().links[0].limits.reset(); }},
    {"KneeLimitReversed", "error knee-limit-reversed", "ひざ",
     [](Dancer& d) {
       d.chain().links[0].limits = {-kKneeLimits.upper, -kKneeLimits.lower};
     }},
    {"KneeLimitOnZ", "error knee-limit-wrong", "ひざ",
     [](Dancer& d) {
       d.chain().links[0].limits = {{0, 0, -kPi}, {0, 0, 0}};
     }},
    {"KneeBehind", "warning knee-behind-line", "ひざ",
     [](Dancer& d) {
       d.at("ひざ").position.z = (d.at("足").position.z + d.at("足首").position.z) / 2 + 0.5f;
     }},
    {"ThighHeld", "error thigh-limit", "足", [](Dancer& d) { d.chain().links[1].limits = AngleLimits{}; }},
    {"LegOnUpperBody", "warning leg-parent", "足",
     [](Dancer& d) { d.at("足").parent = index_of(d.model.bones, "上半身"); }},
    {"GoalOnTheFloor", "warning ik-goal-misplaced", "足ＩＫ",
     [](Dancer& d) { d.at("足ＩＫ").position.y = 0; }},
    {"NameUsedTwice", "warning name-repeated", "ひざ",
     [](Dancer& d) { d.at("足先EX").name = d.side + "ひざ"; }},
    {"GoalRidesOnCentre", "warning ik-goal-parent", "足ＩＫ",
     [](Dancer& d) { d.at("足ＩＫ").parent = index_of(d.model.bones, "センター"); }},
    {"ToeGoalStays", "warning ik-goal-parent", "つま先ＩＫ",
     [](Dancer& d) { d.at("つま先ＩＫ").parent = kNone; }},
    {"NoChain", "error leg-without-ik", "足ＩＫ",
     [](Dancer& d) { std::erase(d.model.ik_chains, IkChain(d.chain())); }},
    {"ThighOnAFixedAxis", "warning leg-fails-pose", "足ＩＫ",
     [](Dancer& d) { d.at("足").fixed_axis = kAxisY; }},
    {"HalfWidthIk", "error name-wrong-width", "足IK",
     [](Dancer& d) { d.at("足ＩＫ").name = d.side + "足IK"; }},
    {"OtherSpelling", "error name-not-standard", "肘", [](Dancer& d) { d.at("ひじ").name = d.side + "肘"; }},
    {"UnknownGoalName", "error name-not-standard", "Bone42",
     [](Dancer& d) { d.at("足ＩＫ").name = d.side + "Bone42"; }},
    {"SkinLeftOnTheThigh", "warning bone-without-weights", "ひざ",
     [](Dancer& d) { give_skin_to(d, "ひざD", "足D"); }},
    {"DBoneCopiesNothing", "warning bone-without-weights", "ひざ",
     [](Dancer& d) { d.at("ひざD").append.reset(); }},
    {"HairInTheHead", "warning bodies-overlap", "横髪1", put_hair_in_the_head},
});

class BrokenDancer : public testing::TestWithParam<Breakage> {};

TEST_P(BrokenDancer, GetsThatFindingAloneAndItsFixMendsIt) {
  for (const std::string side : {"左", "右"}) {
    Dancer dancer{side};
    GetParam().apply(dancer);
    const Findings findings = examine_rig(dancer.entry());
    ASSERT_THAT(summaries(findings, dancer.model),
                ElementsAre(GetParam().verdict + (" " + side) + GetParam().bone));

    const Fix& fix = findings[0].fix;
    if (fix.is_empty()) continue;
    for (const auto& [name, bone] : fix.names) dancer.model.bones[bone].name = name;
    for (const auto& [index, chain] : fix.chains) {
      IkChain& mended =
          dancer.model.ik_chains[index] = {chain.goal, chain.effector, chain.iterations, chain.step_radians};
      for (const LinkSettings& link : chain.links) mended.links.push_back({link.bone, link.limits});
    }
    EXPECT_THAT(summaries(examine_rig(dancer.entry()), dancer.model), IsEmpty());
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
