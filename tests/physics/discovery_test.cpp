#include "physics/settings/discovery.h"

#include "physics/settings/edits.h"
#include "physics/verlet/overlaps.h"
#include "tests/support/files.h"
#include "tests/support/models.h"
#include "tests/support/skirt.h"

namespace odori::test {
namespace {

using testing::ElementsAre;

SwingSettings discover(const Model& model) { return discover_swing_settings(model, Skin(model)); }

std::vector<std::string> part_names(const SwingSettings& swing_settings) {
  std::vector<std::string> names(swing_settings.parts.size());
  std::ranges::transform(swing_settings.parts, names.begin(), &Part::name);
  return names;
}

TEST(Discovery, BodiesGiveBonesLinksCollidersAndExclusions) {
  Model model = skirt_model();
  model.bodies[3].mask = 0x7FFE;
  const SwingSettings swing_settings = discover(model);
  EXPECT_THAT(swing_settings.parts, ElementsAre(Part{"skirt", PartKind::kSkirt}));
  EXPECT_EQ(swing_settings.bones.size(), 48U);
  EXPECT_EQ(swing_settings.links.size(), 48U);
  ASSERT_EQ(swing_settings.colliders.size(), 5U) << "three bodies, and a capsule fitted to each leg";
  EXPECT_FALSE(swing_settings.colliders[0].tip);
  EXPECT_EQ(swing_settings.colliders[1],
            (Collider{kLeftThigh, {0, 0, 0}, glm::vec3(0, -6, 0), 0.8f, {}, {kFirstPanel}}));
  EXPECT_THAT(swing_settings.floor_excludes, ElementsAre(kFirstPanel));
}

TEST(Discovery, StartingValuesFollowDampingLimitsAndSpringsOverMass) {
  const auto values_with = [](auto change) {
    Model model = doll_model();
    change(model.bodies.back(), model.joints.back());
    return discover(model).bones.back().values;
  };
  const SwingValues usual =
      values_with([](RigidBody&, Joint& joint) { joint.angular_spring = glm::vec3(50); });
  EXPECT_GT(values_with([](RigidBody& body, Joint&) { body.linear_damping = 0.99f; }).damping, usual.damping);
  EXPECT_GT(values_with([](RigidBody& body, Joint&) { body.angular_damping = 1; }).flutter_damping,
            usual.flutter_damping);
  EXPECT_LT(values_with([](RigidBody&, Joint& joint) {
              joint.angular_lower = joint.angular_upper = {};
            }).max_swing_degrees,
            45);
  const SwingValues heavy = values_with([](RigidBody& body, Joint& joint) {
    joint.angular_spring = glm::vec3(50);
    body.mass = 10;
  });
  EXPECT_THAT(heavy.bend_stiffness, testing::AllOf(testing::Gt(0), testing::Lt(usual.bend_stiffness)));
}

TEST(Discovery, AnUnlinkedSkirtGetsARingExceptWhereItsMeshIsSlit) {
  const SkirtPlan plan{.chains = 8, .rows = 2, .side_joints = false};
  Model model = skirt_model(plan);
  EXPECT_EQ(discover(model).links.size(), 16U);
  const auto first = static_cast<VertexIndex>(model.vertices.size() - 16);
  for (VertexIndex chain = 0; chain < 7; ++chain)
    model.indices.insert(model.indices.end(),
                         {first + 2 * chain, first + 2 * chain + 1, first + 2 * chain + 2});
  EXPECT_EQ(discover(model).links.size(), 14U);
}

TEST(Discovery, WithNoBodiesTheUsualNamesSwing) {
  for (const auto& [name, part] :
       std::vector<std::pair<std::string, std::string>>{{"髪", "hair"},
                                                        {"左髪", "left twin tail"},
                                                        {"前髪", "fringe"},
                                                        {"ｽｶｰﾄ前", "skirt"},
                                                        {"右袖", "right sleeve"},
                                                        {"髪リボン", "ribbon"},
                                                        {"ネクタイ", "tie"},
                                                        {"しっぽ", "tail"},
                                                        {"J_Sec_HairBack", "back hair"},
                                                        {"Skirt_F", "skirt"},
                                                        {"ＳＫＩＲＴ", "skirt"},
                                                        {"内skirt", "skirt"},
                                                        {"FSkirt", "skirt"},
                                                        {"ribbon.L.", "left ribbon"},
                                                        {"PonyTail", "ponytail"},
                                                        {"Tail_", "tail"},
                                                        {"S_antenna", "antenna"}}) {
    const SwingSettings swing_settings = discover(bodiless_model(name));
    EXPECT_THAT(part_names(swing_settings), ElementsAre(part)) << name;
    EXPECT_EQ(swing_settings.bones.size(), 4U) << name;
  }
  for (const char* name : {"腕", "detail", "chair", "Tier", "髪親", "胸"})
    EXPECT_TRUE(discover(bodiless_model(name)).bones.empty()) << name;
}

TEST(Discovery, WithNoBodiesCollidersAreFittedToTheMesh) {
  Model model = skirt_model();
  model.bodies.clear();
  model.joints.clear();
  const SwingSettings swing_settings = discover(model);
  EXPECT_EQ(swing_settings.links.size(), 48U);
  ASSERT_EQ(swing_settings.colliders.size(), 2U);
  for (const Collider& thigh : swing_settings.colliders) {
    EXPECT_NEAR(thigh.radius, 0.8, 0.05);
    EXPECT_TRUE(near(thigh.offset, {0, -0.5f, 0}, 0.2f));
    EXPECT_TRUE(near(thigh.tip.value_or(glm::vec3(0)), {0, -5.5f, 0}, 0.2f));
    EXPECT_TRUE(thigh.excludes.empty());
  }
}

TEST(Discovery, ABoneThatLiesInAColliderAtRestIsNamed) {
  Model model = doll_model();
  model.bodies.push_back({.bone = 5, .size = glm::vec3(0.5f), .position = {0.3f, 14.5f, 1}});
  const Skin skin(model);
  const SwingSettings swing_settings = discover(model);
  const std::vector<Overlap> overlaps =
      find_overlaps(model, skin, arrange_chains(model, skin, swing_settings), swing_settings);
  ASSERT_EQ(overlaps.size(), 1U);
  EXPECT_EQ(model.bones[overlaps[0].bone].name, "髪1");
  EXPECT_NEAR(overlaps[0].depth, 0.6, 0.02);
}

TEST(Edits, APartsSliderKeepsItsCurve) {
  SwingSettings swing_settings = discover(bodiless_model());
  const SwingKey& stiffness = swing_keys().front();
  const float ratio =
      swing_settings.bones.front().values.stiffness / swing_settings.bones.back().values.stiffness;
  set_mean_value(bones_of_part(swing_settings, 0), stiffness, 0.5f, swing_settings);
  EXPECT_FLOAT_EQ(mean_value(swing_settings, bones_of_part(swing_settings, 0), stiffness), 0.5f);
  EXPECT_GT(ratio, 1.5f);
  EXPECT_FLOAT_EQ(
      swing_settings.bones.front().values.stiffness / swing_settings.bones.back().values.stiffness, ratio);
}

TEST(Edits, RowsRunFromRootToTipAndAPresetCanBeTakenBack) {
  const Model model = skirt_model();
  const Skin skin(model);
  const SwingSettings defaults = discover(model);
  const Chains chains = arrange_chains(model, skin, defaults);
  const auto rows = rows_of_part(defaults, chains, 0);
  EXPECT_THAT(rows, testing::AllOf(testing::SizeIs(4), testing::Each(testing::SizeIs(12))));
  EXPECT_EQ(rows.back().front(), kFirstPanel + 3);

  SwingSettings swing_settings = defaults;
  apply_preset(chains, 1, 0, PartKind::kTail, swing_settings);
  EXPECT_EQ(swing_settings.bones[3].values, preset_values(PartKind::kTail, 1, 1));
  restore_part(defaults, 0, swing_settings);
  EXPECT_TRUE(swing_settings == defaults);
}

TEST(Edits, RemovingBonesLeavesNoLooseEndsAndAddingThemBringsTheirLinksBack) {
  const Model model = skirt_model();
  const SwingSettings defaults = discover(model);
  SwingSettings swing_settings = defaults;
  remove_swing_bones({{kFirstPanel + 2, kFirstPanel + 3}}, swing_settings);
  EXPECT_EQ(swing_settings.links.size(), 44U);
  add_swing_bones(model, Skin(model), defaults, kFirstPanel + 2, swing_settings);
  EXPECT_THAT(swing_settings.bones, testing::UnorderedElementsAreArray(defaults.bones));
  EXPECT_EQ(swing_settings.links.size(), 48U);
  remove_swing_bones(bones_of_part(swing_settings, 0), swing_settings);
  EXPECT_TRUE(swing_settings.parts.empty() && swing_settings.links.empty());
}

TEST(Edits, TheFirstBoneToSwingBringsFittedColliders) {
  const Model model = bodiless_model("触角");
  SwingSettings swing_settings;
  add_swing_bones(model, Skin(model), {}, 2, swing_settings);
  EXPECT_THAT(part_names(swing_settings), ElementsAre("触角"));
  EXPECT_EQ(swing_settings.bones.size(), 4U);
  EXPECT_THAT(swing_settings.colliders, ElementsAre(testing::Field(&Collider::bone, 1)));
}

TEST_F(RealFiles, LatWhiteHasTheSamePartsWithAndWithoutItsBodies) {
  Model model = std::get<0>(load_asset(corpus / "models/lat-miku/Lat式ミクVer2.31_White.pmd"))->model;
  const std::vector<std::string> expected{"left twin tail", "right twin tail", "fringe", "skirt", "tie"};
  EXPECT_THAT(part_names(discover(model)), testing::UnorderedElementsAreArray(expected));
  model.bodies.clear();
  model.joints.clear();
  EXPECT_THAT(part_names(discover(model)), testing::IsSupersetOf(expected));
}

}  // namespace
}  // namespace odori::test
