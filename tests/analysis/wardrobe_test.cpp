// Hard clothes and hard moments on the built-in dancer, judged on the mesh.
#include "tests/analysis/wardrobe.h"

#include "player/analysis/mesh/mesh_meter.h"
#include "player/analysis/tuning/tuning.h"
#include "player/demo/demo.h"
#include "player/demo/figure.h"
#include "tests/support/acting.h"

namespace odori::test {
namespace {

BoundModel dancing(std::shared_ptr<const ModelAsset> dancer, std::shared_ptr<const MotionAsset> dance) {
  Warnings warnings;
  return bind_model(make_entry(std::move(dancer), {std::move(dance)}), warnings);
}

glm::vec3 place_of_bone(const Actor& actor, std::string_view name) {
  return actor.pose()
      .model_from_bone[demo::bone_named(actor.bound_model().prepared->model(), name)]
      .translation;
}

// Her hips sway and turn for four seconds.
std::shared_ptr<const MotionAsset> twirl() {
  Track<BoneKey> centre{.name = "センター"};
  for (uint32_t beat = 0; beat <= 10; ++beat)
    centre.keys.push_back(
        {12 * beat, {turn(static_cast<float>(beat % 3) * 70, kAxisY), {beat % 2 * 2.0f, -0.5f, 0}}});
  return asset_of(Motion{.bones = {centre}});
}

MeshFaults mean_faults(const BoundModel& bound_model, Physics physics) {
  const ClothMesh mesh(bound_model);
  MeshMeter meter(mesh);
  Actor actor(bound_model, physics);
  MeshFaults mean;
  for (int reading = 1; reading <= 8; ++reading) {
    actor.pose_at(14 * reading);
    const MeshFaults faults = meter.measure(actor.pose()).whole;
    for (size_t index = 0; index < mean.amounts.size(); ++index)
      mean.amounts[index] += faults.amounts[index] / 8;
  }
  return mean;
}

TEST(Wardrobe, VerletCreasesAndCrumplesEachOutfitLessThanBullet) {
  for (const Outfit outfit : {Outfit::kGown, Outfit::kSlitSkirt, Outfit::kWideSleeves}) {
    const BoundModel bound_model = dancing(dancer_in(outfit), twirl());
    const MeshFaults bullet = mean_faults(bound_model, Physics::kBullet);
    const MeshFaults verlet = mean_faults(bound_model, Physics::kVerlet);
    for (const MeshFault fault : {MeshFault::kCrumpled, MeshFault::kCreased})
      EXPECT_LE(verlet[fault], bullet[fault]) << static_cast<int>(outfit);
    EXPECT_LE(verlet[MeshFault::kThroughBody], bullet[MeshFault::kThroughBody] + 0.1f)
        << static_cast<int>(outfit);
  }
}

TEST(Wardrobe, AGownStaysABellWithItsLiningInsideAndItsSashOutside) {
  Actor actor(dancing(dancer_in(Outfit::kGown), twirl()), Physics::kVerlet);
  const Model& model = actor.bound_model().prepared->model();
  const float modelled = model.bones[demo::bone_named(model, "スカート6_6")].position.z;
  for (int frame = 0; frame <= 120; frame += 5) {
    actor.pose_at(frame);
    const auto at = [&](const char* name) { return place_of_bone(actor, name); };
    // Chain 0 of each is at the front, and these are at the back.
    const glm::vec3 middle = (at("スカート0_6") + at("スカート6_6")) / 2.0f;
    EXPECT_NEAR(glm::distance(at("スカート0_6"), middle) / modelled, 1, 0.2f) << frame;
    const auto how_far_back = [&](const glm::vec3& place, const glm::vec3& upper, const glm::vec3& lower) {
      const glm::vec3 across = at("スカート7_4") - at("スカート5_4");
      const glm::vec3 normal = glm::normalize(glm::cross(across, lower - upper));
      return glm::dot(place - upper, normal) * glm::sign(glm::dot(normal, upper - middle));
    };
    EXPECT_LT(how_far_back(at("裏地4_5"), at("スカート6_5"), at("スカート6_6")), -0.1f) << frame;
    EXPECT_GT(how_far_back(at("帯0_4"), at("スカート6_4"), at("スカート6_5")), 0) << frame;
  }
}

TEST(Wardrobe, ASleeveHangsFromARaisedArm) {
  Actor actor(dancing(dancer_in(Outfit::kWideSleeves),
                      asset_of(Motion{.bones = {turned_track("左腕", turn(65, kAxisZ))}})),
              Physics::kVerlet);
  actor.pose_at(30);
  EXPECT_LT(glm::normalize(place_of_bone(actor, "左袖1_4") - place_of_bone(actor, "左袖1_1")).y, -0.9f);
}

TEST(Wardrobe, ASkirtThatAKneeHasGoneThroughComesBackOverItWithoutAJump) {
  for (const Physics physics : {Physics::kAuto, Physics::kBullet, Physics::kVerlet}) {
    const Motion kick{.bones = {moving_track("左足ＩＫ", {{20, {0, 0, 0}}, {21, {0, 6.5f, -3}}})}};
    Actor actor(dancing(demo::make_dancer(), asset_of(kick)), physics);
    glm::vec3 hem(0);
    for (int frame = 23; frame <= 150; ++frame) {
      actor.pose_at(frame);
      const glm::vec3 before = std::exchange(hem, place_of_bone(actor, "スカートB3"));
      EXPECT_TRUE(frame == 23 || near(hem, before, 2)) << frame;
      EXPECT_TRUE(frame < 45 || hem.y > place_of_bone(actor, "左ひざ").y - 0.5f)
          << frame << " " << static_cast<int>(physics);
    }
    EXPECT_THAT(actor.blow_ups(), testing::IsEmpty());
  }
}

TEST(Tuning, GetsRidOfClippingAndKeepsTheSwing) {
  ModelEntry entry = make_entry(dancer_in(Outfit::kSlitSkirt), {demo::make_dance()});
  SwingSettings weak = *entry.swing_settings;
  for (SwingBone& bone : weak.bones) bone.values.collision = 0.35f;
  entry.swing_settings = std::make_shared<SwingSettings>(weak);
  Progress progress;
  const Tuning tuning =
      tune_swing(entry, {.fitted = {300, 360}, .checked = {400, 490}, .generations = 4}, progress);
  EXPECT_NEAR(progress.share(), 1, 0.05);
  EXPECT_LT(tuning.whole.after.crossings(), 0.8f * tuning.whole.before.crossings());
  EXPECT_NEAR(tuning.whole.after.swing / tuning.whole.before.swing, 1, 0.25f);
}

}  // namespace
}  // namespace odori::test
