#include "player/analysis/thinning.h"
#include "tests/retarget/bodies.h"
#include "tests/support/files.h"

namespace odori::test {
namespace {

constexpr FrameRange kOpening{0, 120};

// The furthest that any bone of a bake, played with this physics, is from the live one.
float replay_error(const ModelEntry& entry, const BakePlan& plan, Physics replayed_with = Physics::kOff) {
  Dancing live(entry, plan.physics);
  Dancing replay(entry_of(entry.prepared->model(), motion_of(baked(entry, plan))), replayed_with);
  const FrameRange frames = plan.frames.value_or(FrameRange{0, live.last_frame()});
  float worst = 0;
  for (int64_t frame = frames.first; frame <= frames.last; ++frame) {
    const auto at = static_cast<Frame>(frame);
    for (BoneIndex bone = 0; bone < count_of(entry.prepared->model().bones); ++bone)
      worst = std::max(worst, glm::distance(live.pose(at).place_of(bone), replay.pose(at).place_of(bone)));
  }
  return worst;
}

ModelEntry usual_dance(RetargetSettings retarget = {}) {
  return entry_of(usual_body(), demo::make_dance()->motion, std::move(retarget));
}

TEST(Bake, GivesTheSwingOfEitherSolverBackWithPhysicsOffOrOn) {
  for (const Physics physics : {Physics::kBullet, Physics::kVerlet}) {
    for (const Physics replayed_with : {Physics::kOff, Physics::kBullet})
      EXPECT_LT(replay_error(usual_dance(), {.physics = physics, .frames = kOpening}, replayed_with), 0.012f);
  }
}

TEST(Bake, HoldsTheFitAndTheLocks) {
  const ModelEntry entry =
      entry_of(body_scaled(0.7f), demo::make_dance()->motion, {.fits = true, .locks_feet = true});
  EXPECT_LT(replay_error(entry, {.physics = Physics::kOff}), 0.012f);
  EXPECT_LT(replay_error(entry, {.physics = Physics::kOff, .frames = FrameRange{300, 400}}), 0.012f);
}

TEST(Bake, FitsACurveToAnEasedMove) {
  BoneSamples samples;
  for (int frame = 0; frame <= 40; ++frame) {
    const float eased = glm::smoothstep(0.0f, 40.0f, static_cast<float>(frame));
    samples.values.push_back({turn(60 * eased, kAxisY), {eased, eased * eased * 0.001f, 0}});
  }
  const std::vector<BoneKey> keys = thin_to_keys(samples, 0.02f, {});
  EXPECT_EQ(keys.size(), 2U);
  EXPECT_LE(worst_error_of(keys, samples), 0.02f);
}

TEST(Bake, StaysWithinWhatMmdHoldsAndSaysWhatThatCost) {
  Motion dance = demo::make_dance()->motion;
  std::vector<MorphKey>& lips = dance.morphs.at(0).keys = {};
  for (uint32_t frame = 0; frame < 800; ++frame)
    lips.push_back({frame, 0.5f + 0.5f * std::sin(0.1f * static_cast<float>(frame))});
  const ModelEntry entry = entry_of(usual_body(), dance);
  BakePlan plan{
      .physics = Physics::kVerlet, .frames = kOpening, .most_bone_keys = 1500, .most_morph_keys = 500};
  const Bake bake = baked(entry, plan);
  EXPECT_LE(key_count(motion_of(bake).bones), 1500U);
  EXPECT_LE(key_count(motion_of(bake).morphs), 500U);
  EXPECT_THAT(bake.warnings,
              testing::AllOf(mentions("within 1500 bone keys"), mentions("within 500 morph keys")));
  EXPECT_LT(bake.worst_error, 0.5f);
  plan.limits_keys = false;
  EXPECT_GT(baked(entry, plan).keys, 1500U);
}

TEST(Bake, OfOnePartLeavesTheOthersToMmd) {
  BakePlan plan{.physics = Physics::kVerlet, .frames = kOpening, .parts = {{"skirt"}}};
  const Bake bake = baked(usual_dance(), plan);
  const ModelEntry entry = usual_dance();
  const Motion motion = motion_of(bake);
  for (const SwingBone& bone : entry.swing_settings->bones)
    EXPECT_EQ(index_of(motion.bones, entry.prepared->model().bones[bone.bone].name) != kNone,
              entry.swing_settings->parts[bone.part].name == "skirt");
  EXPECT_LT(bake.worst_error, 0.012f);
  plan.parts = {{"cape"}};
  EXPECT_THAT(error_from([&] { baked(entry, plan); }), testing::HasSubstr("no part called \"cape\""));
}

TEST(Bake, KeepsAFixToAChainThoughIkIsLeftToMmd) {
  Model model = usual_body();
  model.ik_chains[0].links[0].limits = {-kKneeLimits.upper, -kKneeLimits.lower};
  ModelEntry entry = entry_of(model, demo::make_dance()->motion);
  entry.ik_settings = std::make_shared<IkSettings>(ik_settings_of(usual_body()));
  const Bake bake = baked(entry, {.physics = Physics::kOff, .keeps_ik = true});
  EXPECT_LT(bake.worst_error, 0.05f);
  EXPECT_THAT(bake.warnings, mentions("in another way than you have set"));
}

TEST(Bake, SwitchesIkOffAndKeysNoDBone) {
  const Motion motion = motion_of(baked(usual_dance(), {.physics = Physics::kOff}));
  EXPECT_EQ(motion.ik_switches.size(), 4U);
  for (const Track<SwitchKey>& track : motion.ik_switches)
    EXPECT_THAT(track.keys, testing::ElementsAre(SwitchKey{0, false}));
  EXPECT_EQ(index_of(motion.bones, "左ひざD"), kNone);
  for (const Track<BoneKey>& track : motion.bones)
    EXPECT_TRUE(std::ranges::all_of(track.keys, &BoneKey::physics));
}

TEST(Bake, KeepsMorphsAndTheAuthorsCurves) {
  const Motion dance = demo::make_dance()->motion;
  const Motion motion = motion_of(baked(usual_dance(), {.physics = Physics::kOff}));
  for (const Track<MorphKey>& track : dance.morphs)
    EXPECT_EQ(motion.morphs.at(index_of(motion.morphs, track.name)).keys, track.keys);
  const auto curves_of = [](const Motion& of) {
    std::vector<Curve> curves;
    for (const BoneKey& key : of.bones.at(index_of(of.bones, "頭")).keys)
      curves.push_back(key.rotation_curve);
    return std::vector(curves.begin() + 1, curves.end());
  };
  EXPECT_EQ(curves_of(motion), curves_of(dance));
}

TEST(Bake, CanLeaveIkToThePlayer) {
  const ModelEntry entry = entry_of(body_scaled(0.7f), demo::make_dance()->motion, {.fits = true});
  const BakePlan plan{.physics = Physics::kOff, .keeps_ik = true};
  for (const Track<SwitchKey>& track : motion_of(baked(entry, plan)).ik_switches) EXPECT_FALSE(moves(track));
  EXPECT_LT(replay_error(entry, plan), 0.03f);
}

TEST(Bake, DoesNotAddABoneMorphTwice) {
  Model model = leg_model();
  model.morphs.push_back({.name = "lean", .effect = BoneMorph{{{kHip, {turn(30, kAxisZ), kAxisX}}}}});
  Motion motion = sway_motion();
  motion.morphs = {{.name = "lean", .keys = {{0, 0}, {60, 1}}}};
  EXPECT_LT(replay_error(entry_of(model, motion), {}), 0.012f);
}

TEST(Bake, ThinsToItsToleranceAndSaysHowCloseItCame) {
  const Bake fine = baked(usual_dance(), {.frames = kOpening});
  const BakePlan plan{.tolerance = 0.3f, .frames = kOpening};
  const Bake coarse = baked(usual_dance(), plan);
  EXPECT_LT(coarse.keys, fine.keys * 2 / 3);
  EXPECT_LT(coarse.worst_error, 0.3f);
  EXPECT_NEAR(coarse.worst_error, replay_error(usual_dance(), plan), 1e-5);
}

TEST(Bake, ReportsNamesThatCollideAndStillPlaysThem) {
  Model model = doll_model();
  const auto links = std::span(model.bones).last(3);
  links[0].name = "とても長いポニーテール1";
  links[1].name = "とても長いポニーテール2";
  links[2].name = "头发";
  const ModelEntry entry = entry_of(model, sway_motion());
  const Warnings warnings = baked(entry, {}).warnings;
  EXPECT_THAT(warnings, testing::Contains(
                            testing::ContainsRegex("15 bytes.*とても長いポニーテール2 to とても長いポ~10")));
  EXPECT_THAT(warnings, testing::Contains(testing::ContainsRegex("cannot be spelt.*头发")));
  EXPECT_LT(replay_error(entry, {}), 0.012f);
}

TEST_F(RealFiles, BakesReplayWithinTwoHundredths) {
  const Motion dance = load<MotionAsset>(corpus / "motions/wavefile/wavefile_v2.vmd")->motion;
  for (const char* path :
       {"lat-miku/Lat式ミクVer2.31_White.pmd", "gene/Gene_light.pmx", "hzeo-kaito/hzeoV3kaito_F.pmx"})
    EXPECT_LT(replay_error(entry_of(load<ModelAsset>(corpus / "models" / path)->model, dance,
                                    {.fits = true, .locks_feet = true}),
                           {.frames = FrameRange{0, 600}}),
              0.02f)
        << path;
}

}  // namespace
}  // namespace odori::test
