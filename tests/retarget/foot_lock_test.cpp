#include "player/animation/feet/smoothing.h"
#include "player/editor/editor.h"
#include "tests/retarget/bodies.h"
#include "tests/support/editing.h"
#include "tests/support/files.h"

namespace odori::test {
namespace {

using testing::ElementsAre;

const RetargetSettings& locked() {
  static const RetargetSettings retarget{.locks_feet = true};
  return retarget;
}

Motion by_joint_angle(const Model& model, const Motion& motion) {
  return motion_of(baked(entry_of(model, motion), {.physics = Physics::kOff}));
}

struct Footwork {
  glm::vec2 slide{0};  // Of the toe and of the ankle, wherever that stands still on the source.
  float lowest_toe = INFINITY;
  float peak_knee_acceleration = 0;
};

// It knows nothing of the contacts that odori finds.
Footwork measure_footwork(const ModelEntry& source_entry, const ModelEntry& entry) {
  Footwork result;
  for (const std::string side : {"左", "右"}) {
    Dancing source(source_entry);
    Dancing dancing(entry);
    const float ankle_height =
        source.bound_model()
            .prepared->model()
            .bones[index_of(source.bound_model().prepared->model().bones, side + "足首")]
            .position.y;
    std::vector<std::array<glm::vec3, 5>> places;
    for (uint32_t frame = 0; frame <= source.last_frame(); ++frame) {
      const auto [source_toe, toe, knee, source_ankle, ankle] = places.emplace_back(
          std::array{source.place(side + "つま先", frame), dancing.place(side + "つま先", frame),
                     dancing.place(side + "ひざ", frame), source.place(side + "足首", frame),
                     dancing.place(side + "足首", frame)});
      result.lowest_toe = std::min(result.lowest_toe, toe.y);
      if (frame < 2) continue;
      const auto& before = places[frame - 1];
      if (source_toe.y < 0.4f && glm::distance(source_toe, before[0]) < 0.02f)
        result.slide.x += glm::length(across(kAxisY, toe - before[1]));
      if (source_ankle.y < ankle_height + 0.2f && glm::distance(source_ankle, before[3]) < 0.02f)
        result.slide.y += glm::length(across(kAxisY, ankle - before[4]));
      result.peak_knee_acceleration = std::max(result.peak_knee_acceleration,
                                               glm::length(knee - 2.0f * before[2] + places[frame - 2][2]));
    }
  }
  return result;
}

void expect_a_good_lock(const Model& source, const Motion& motion, const Model& model) {
  const Footwork before = measure_footwork(entry_of(source, motion), entry_of(model, motion));
  const Footwork after = measure_footwork(entry_of(source, motion), entry_of(model, motion, locked()));
  EXPECT_LT(after.slide.x, before.slide.x / 5) << model.name;
  EXPECT_LT(after.slide.y, before.slide.y / 5) << model.name;
  EXPECT_GT(after.lowest_toe, -1e-3f) << model.name;
  EXPECT_LE(after.peak_knee_acceleration, before.peak_knee_acceleration) << model.name;
}

TEST(FootLock, StopsADanceByJointAngleFromSlidingOnOtherBodies) {
  const Motion motion = by_joint_angle(usual_body(), demo::make_dance()->motion);
  for (const float scale : {0.6f, 1.25f}) expect_a_good_lock(usual_body(), motion, body_scaled(scale));
}

TEST_F(RealFiles, FeetAreLockedOnThreeBodies) {
  const Model white = load<ModelAsset>(corpus / "models/lat-miku/Lat式ミクVer2.31_White.pmd")->model;
  for (const char* dance : kDances) {
    SCOPED_TRACE(dance);
    const Motion motion = by_joint_angle(white, load<MotionAsset>(corpus / "motions" / dance)->motion);
    for (const char* path :
         {"mokou/mokou_B.pmd", "hzeo-kaito/hzeoV3kaito_F.pmx", "lowpoly-miku-gumi/miku.pmd"})
      expect_a_good_lock(white, motion, load<ModelAsset>(corpus / "models" / path)->model);
  }
}

Motion crouched(Track<BoneKey> foot) {
  return {.bones = {moving_track("センター", {{0, {0, -1, 0}}, {90, {0, -1, 0}}}), std::move(foot)}};
}

Contacts left_contacts(const Motion& motion, float scale = 1) {
  return Dancing(entry_of(body_scaled(scale), motion, locked())).bound_model().feet->contacts[0];
}

TEST(FootLock, FindsTheSameContactsAtAnySize) {
  for (const float scale : {0.1f, 1.0f, 10.0f}) {
    Motion step =
        crouched(moving_track("左足ＩＫ", {{0, {}}, {30, {}}, {35, {1, 1.5f, 0}}, {40, {2, 0, 0}}}));
    for (Track<BoneKey>& track : step.bones) {
      for (BoneKey& key : track.keys) key.value.translation *= scale;
    }
    EXPECT_THAT(left_contacts(step, scale), ElementsAre(FrameRange{0, 30}, FrameRange{40, 90})) << scale;
  }
}

TEST(FootLock, PassesOverATapAndAFootThatIsHeldUp) {
  EXPECT_THAT(left_contacts(crouched(
                  moving_track("左足ＩＫ", {{0, kAxisY}, {30, kAxisY}, {33, {}}, {34, {}}, {37, kAxisY}}))),
              testing::IsEmpty());
}

TEST(FootLock, LetsASlideSurviveHoweverSlow) {
  for (const uint32_t end : {30U, 80U}) {
    Dancing dancing(entry_of(usual_body(),
                             crouched(moving_track("左足ＩＫ", {{0, {}}, {20, {}}, {end, {1.5f, 0, 0}}})),
                             locked()));
    EXPECT_NEAR(dancing.place("左つま先", 90).x - dancing.place("左つま先", 0).x, 1.5, 0.05) << end;
  }
}

TEST(FootLock, LetsAPivotOnTheHeelSurvive) {
  const Motion pivot = crouched({.name = "左足ＩＫ", .keys = {{20}, {26, {turn(-60, kAxisY)}}}});
  Dancing plain(entry_of(usual_body(), pivot));
  Dancing dancing(entry_of(usual_body(), pivot, locked()));
  for (const char* bone : {"左足首", "左つま先"})
    EXPECT_TRUE(near(dancing.place(bone, 60), plain.place(bone, 60), 0.03f));
}

TEST(FootLock, LowersTheHipsRatherThanOverstretch) {
  const Motion wide{.bones = {moving_track("左足ＩＫ", {{0, {3.3f, 0, 0}}, {30, {3.3f, 0, 0}}})}};
  Dancing plain(entry_of(usual_body(), wide));
  Dancing dancing(entry_of(usual_body(), wide, locked()));
  EXPECT_GT(plain.place("左足首", 15).y, 1.6f);
  EXPECT_NEAR(dancing.place("左つま先", 15).y, 0, 0.02);
  EXPECT_LT(dancing.place("センター", 15).y, 7.8f);
}

TEST(FootLock, TakesTheUsersWordForAContact) {
  const Motion slide = crouched(moving_track("左足ＩＫ", {{0, {}}, {20, {}}, {30, {1.5f, 0, 0}}}));
  Dancing dancing(
      entry_of(usual_body(), slide,
               {.locks_feet = true, .contact_edits = {{0, {18, 32}, true}, {1, {40, 49}, false}}}));
  EXPECT_TRUE(near(dancing.place("左つま先", 90), dancing.place("左つま先", 0), 0.01f));
  EXPECT_THAT(
      dancing.bound_model().feet->contacts,
      ElementsAre(ElementsAre(FrameRange{0, 90}), ElementsAre(FrameRange{0, 39}, FrameRange{50, 90})));
}

TEST(FootLock, IsAFunctionOfTheFrameAndCopesWithAPoseOrNoLegs) {
  const ModelEntry entry = entry_of(body_scaled(0.7f), demo::make_dance()->motion, locked());
  Dancing played(entry);
  for (int frame = 0; frame < 100; ++frame) played.pose(frame);
  EXPECT_EQ(played.pose(100.5), Dancing(entry).pose(100.5));

  EXPECT_NEAR(Dancing(entry_of(usual_body(), {.bones = {moving_track("全ての親", {{0, -kAxisY}})}}, locked()))
                  .place("左つま先", 5)
                  .y,
              0, 0.01);
  EXPECT_THAT(Dancing(entry_of(doll_model(), sway_motion(), locked())).warnings, mentions("no two legs"));
}

TEST(Smoothing, BridgesAGapAndKeepsWithinItsBounds) {
  Smoothing line(11, 1, 0);
  line.want_value(0, 0, 1e6);
  line.want_value(10, 5, 1e6);
  EXPECT_NEAR(line.solve()[4], 2, 1e-4);
  std::vector<float> highest(11, INFINITY);
  highest[4] = 1;
  EXPECT_NEAR(line.solve_within(highest, 1)[4], 1, 1e-3);
}

TEST(LiveLock, EntersAndLeavesWithNoJumpInPlaceOrSpeed) {
  constexpr float kTick = 0.001f;
  LiveLock lock;
  std::vector<glm::vec3> path;
  for (int tick = 0; tick < 3000; ++tick) {
    const glm::vec3 animated{2 * kTick * static_cast<float>(tick), 0.1f, 0};
    const bool stands = tick >= 500 && tick < 1400;
    path.push_back(
        lock.follow(animated, stands ? std::optional(across(kAxisY, animated)) : std::nullopt, 10, kTick));
    // A jump of the speed would be 2.
    if (tick < 2) continue;
    ASSERT_LT(glm::length(path[tick] - 2.0f * path[tick - 1] + path[tick - 2]) / kTick, 0.6f) << tick;
  }
  EXPECT_TRUE(near(path[1399], {1, 0, 0}, 1e-3f));
  EXPECT_TRUE(near(path.back(), {5.998f, 0.1f, 0}, 1e-3f));
}

TEST(LiveLock, HoldsTheFeetOfAModelThatIsMovedByHandUntilPulledTooFar) {
  const Model model = usual_body();
  Editor editor(
      scene_of({.models = {entry_of(
                    model, by_joint_angle(model, crouched(moving_track("左足ＩＫ", {{0, {}}}))), locked())}},
               {.physics = Physics::kOff}));
  editor.transport.set_playing(false);
  const auto settled_toe = [&] {
    do editor.advance(1.0 / 60);
    while (editor.is_moving());
    return editor.selected_actor()->pose().place_of(index_of(model.bones, "左つま先"));
  };
  const glm::vec3 standing = settled_toe();
  place_model(editor.edit(), editor.selected_entry()->id, {.position = kAxisX});
  editor.apply();
  EXPECT_TRUE(near(settled_toe(), standing, 0.01f));
  place_model(editor.edit(), editor.selected_entry()->id, {.position = 4.0f * kAxisX});
  editor.apply();
  EXPECT_TRUE(near(settled_toe(), standing + 4.0f * kAxisX, 0.01f));
  place_model(editor.edit(), editor.selected_entry()->id, {.position = 5.0f * kAxisX});
  editor.apply();
  editor.transport.seek(10);
  EXPECT_TRUE(near(settled_toe(), standing + 5.0f * kAxisX, 0.01f)) << "the plan holds again";
}

}  // namespace
}  // namespace odori::test
