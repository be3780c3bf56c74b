#include "physics/settings/jiggle_file.h"

#include "physics/settings/discovery.h"
#include "physics/settings/edits.h"
#include "tests/support/files.h"
#include "tests/support/models.h"
#include "tests/support/samples.h"
#include "tests/support/skirt.h"

namespace odori::test {
namespace {

using testing::HasSubstr;

class JiggleFile : public testing::Test {
 protected:
  SwingSettingsText read(std::string_view text) const { return read_jiggle(text, model, defaults); }
  std::string write(const SwingSettingsText& text) const {
    return write_jiggle(text.settings, text.leftovers, model, defaults);
  }
  std::string complaint_about(std::string_view text) const {
    return error_from([&] { read(text); });
  }

  Model model = skirt_model({.chains = 4, .rows = 2});
  SwingSettings defaults = discover_swing_settings(model, Skin(model));
};

TEST_F(JiggleFile, GravityThatVersionOneGivesStillActsInFull) {
  const auto hold = [&](int version, const char* key) {
    return read(fmt::format(R"({{"version": {}, "bones": [{{"name": "スカート_0_0", "{}": 0.5}}]}})", version,
                            key))
        .settings.bones.front()
        .values.shape_hold;
  };
  EXPECT_EQ(hold(1, "gravity"), 0);
  EXPECT_EQ(hold(1, "damping"), 1);
  EXPECT_EQ(hold(2, "gravity"), 1);
  EXPECT_EQ(hold(2, "holdShape"), 0.5f);
}

TEST_F(JiggleFile, ReadsEveryKeyOfVersionOne) {
  const SwingSettingsText text = read(kFirstJiggle);
  const SwingSettings& swing_settings = text.settings;
  const BoneIndex head = count_of(model.bones) - 1;
  EXPECT_THAT(text.warnings, testing::IsEmpty());
  EXPECT_EQ(swing_settings.wind, (Wind{0.5f, 90, 0.25f}));
  EXPECT_EQ(swing_settings.bullet, (BulletSettings{2, 2, 20, false, 3}));
  EXPECT_FALSE(swing_settings.floor);
  EXPECT_EQ(swing_settings.floor_excludes, std::vector{head});
  EXPECT_EQ(swing_settings.parts.front(), (Part{"mine", PartKind::kTail, PartSolver::kVerlet}));
  EXPECT_EQ(swing_settings.bones.front(),
            (SwingBone{head, 0, {0.1f, 0.2f, 0.3f, 0.4f, 0.5f, 6, 0.7f, 0.8f, 0.9f, 1, 0.5f, 0.25f, 2}}));
  EXPECT_EQ(swing_settings.bones.size(), 8U);
  EXPECT_EQ(swing_settings.links.front(), (RingLink{head, kFirstPanel, 0.5f}));
  EXPECT_THAT(swing_settings.colliders,
              testing::ElementsAre(Collider{kLeftThigh, {1, 2, 3}, glm::vec3(4, 5, 6), 7, {}, {head}},
                                   Collider{kRightThigh, {}, {}, 0, {{{1, 2, 3}, {0, 90, 0}}}}));
  EXPECT_TRUE(read(write(text)).settings == swing_settings);
}

TEST_F(JiggleFile, WhatItLeavesOutIsAsDiscovered) {
  EXPECT_TRUE(read(R"({"version": 1})").settings == defaults);
  SwingSettings expected = defaults;
  expected.bones[0].values.damping = 1;
  EXPECT_TRUE(read(R"({"bones": [{"name": "スカート_0_0", "damping": 1}]})").settings == expected);
}

TEST_F(JiggleFile, OddAndRepeatedNamesSurvive) {
  model.bones[kFirstPanel].name = "a \"b\" \\ // {}\n";
  for (int bone = 1; bone < 4; ++bone) model.bones[kFirstPanel + bone].name = bone == 2 ? "x #2" : "x";
  SwingSettings swing_settings = defaults;
  for (SwingBone& bone : swing_settings.bones) bone.values.gravity = static_cast<float>(bone.bone) / 7;
  EXPECT_TRUE(read(write({swing_settings})).settings == swing_settings);
}

TEST_F(JiggleFile, EntriesForVanishedBonesAreSetAsideAndComeBack) {
  SwingSettings swing_settings = defaults;
  swing_settings.bones[1].values.stiffness = 0.9f;
  const std::string original = write({swing_settings});
  const Model whole = model;
  model.bones[kFirstPanel + 1].name = "スカート_new";
  model.bones[kLeftThigh].name = "leg";

  const SwingSettingsText changed = read(original);
  EXPECT_THAT(changed.warnings, mentions("no bone スカート_1_0, 左足; what is said of them is set aside"));
  EXPECT_EQ(find_swing_bone(changed.settings, kFirstPanel + 1)->values, defaults.bones[1].values)
      << "a new bone gets defaults";
  EXPECT_EQ(changed.settings.links.size(), defaults.links.size());
  const std::string saved = write(changed);

  model = whole;
  const SwingSettings back = read(saved).settings;
  EXPECT_THAT(back.bones, testing::UnorderedElementsAreArray(swing_settings.bones));
  EXPECT_THAT(back.colliders, testing::UnorderedElementsAreArray(swing_settings.colliders));
}

TEST_F(JiggleFile, AComplaintGivesTheLineAndTheCause) {
  for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
           {"", "line 1: this is not JSON"},
           {"[]", "line 1: the file must be an object"},
           {"{\"a\": 1}", "has no \"version\""},
           {"{\n\"version\": 1\n\"bones\": []}", "line 3: a comma or a bracket is missing"},
           {"{\"bones\": [\n{\"name\": \"頭\"},\n]}", "line 3: a comma or a bracket too many"},
           {"{\"version\": 3}", "needs a newer odori"},
           {"{\"version\": 1,\n\"version\": 1}", "line 2: \"version\" is given twice"},
           {"{\"bones\": [{\"name\": \"頭\",\n\n\"stiffness\": 7\n}]}",
            "line 3: \"stiffness\" is 7, but must be from 0 to 1"},
           {"{\"bones\": [{\"name\": \"頭\", \"radius\": \"1\"}]}", "\"radius\" must be a number"},
           {"{\"bones\": [{\"name\": \"頭\", \"radius\": 1e999}]}", "line 1: number overflow"},
           {"{\"bones\": [\n{}]}", R"(line 2: an item of "bones" has no "name")"},
           {"{\"bones\": [{\"name\": \"頭\"},\n{\"name\": \"頭\"}]}",
            "line 2: \"name\" is \"頭\", which is listed already"},
           {"{\"colliders\": [{\"bone\": \"頭\", \"tip\": [1, 2]}]}", "\"tip\" must be three numbers"},
           {R"({"version": 1, "bullet": {"rate": 90}})", "\"rate\" must be a multiple of 60"},
           {R"({"version": 1, "parts": [{"name": "a", "solver": "havok"}]})",
            "one of: auto, bullet, verlet, none"},
           {std::string(100'000, '['), "over the limit of 16"}}) {
    EXPECT_THAT(complaint_about(text), HasSubstr(cause));
  }
}

TEST_F(JiggleFile, AMisspeltKeyIsAWarning) {
  EXPECT_THAT(read("{\"bones\": [{\"name\": \"頭\",\n\"stifness\": 1}], \"extra\": {\"a\": 1}}").warnings,
              testing::ElementsAre("\"stifness\" on line 2, \"extra\" on line 2: no such setting; ignored"));
}

TEST_F(JiggleFile, EveryTruncationIsRefused) {
  const std::string whole = write({defaults});
  for (size_t size = 0; size < whole.size() - 1; size += 37)
    EXPECT_THAT(complaint_about(whole.substr(0, size)), HasSubstr("line ")) << size;
}

TEST_F(RealFiles, EveryModelsSettingsSurviveTheirFile) {
  for (const auto& path : find({".pmd", ".pmx"})) {
    const auto asset = std::get<0>(load_asset(path));
    const SwingSettings swing_settings = discover_swing_settings(asset->model, Skin(asset->model));
    const SwingSettingsText text =
        read_jiggle(write_jiggle(swing_settings, {}, asset->model, swing_settings), asset->model, {});
    EXPECT_TRUE(text.settings == swing_settings) << path;
    EXPECT_THAT(text.warnings, testing::IsEmpty()) << path;
  }
}

}  // namespace
}  // namespace odori::test
