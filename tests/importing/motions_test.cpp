#include "formats/mmd/pmd.h"
#include "tests/importing/imports.h"

namespace odori::test {
namespace {

using Bvh = Importing;
using Fbx = Importing;
using Retargeting = Importing;

struct Family {
  const char* name;
  Naming naming;
  BvhStyle style;
  float units_a_metre = 100;
  bool has_bones_along_x = false;
};

std::ostream& operator<<(std::ostream& out, const Family& family) { return out << family.name; }

constexpr const char* kCmuArm = "{}Shoulder {}Arm {}ForeArm {}Hand";
constexpr auto kFamilies = std::to_array<Family>({
    {"Cmu",
     {"Left", "Right", "", "Hips LowerBack Spine Spine1", "Neck Neck1 Head", kCmuArm,
      "{}HipJoint {}UpLeg {}Leg {}Foot {}ToeBase"},
     {.start = 0.5, .adds_t_pose = true},
     18},
    {"Mixamo", kMixamoNaming},
    {"BandaiNamco",
     {"L", "R", "joint_Root", "Hips Spine Chest", "Neck Head", "Shoulder_{} UpperArm_{} LowerArm_{} Hand_{}",
      "UpperLeg_{} LowerLeg_{} Foot_{} Toes_{}"},
     {.places_every_joint = true},
     100,
     true},
    {"Mocopi",
     {"l", "r", "", "root torso_1 torso_2 torso_3 torso_4 torso_5 torso_6 torso_7", "neck_1 neck_2 head",
      "{}_shoulder {}_up_arm {}_low_arm {}_hand", "{}_up_leg {}_low_leg {}_foot {}_toes"},
     {.rate = 50, .places_every_joint = true}},
    {"Lafan",
     {"Left", "Right", "", "Hips Spine Spine1 Spine2", "Neck Head", kCmuArm, "{}UpLeg {}Leg {}Foot {}Toe"},
     {},
     100,
     true},
    {"Rokoko",
     {"Left", "Right", "Root", "Hips Spine1 Spine2 Spine3 Spine4", "Neck Head", kCmuArm,
      "{}Thigh {}Shin {}Foot {}Toe"}},
    {"Xsens",
     {"Left", "Right", "", "Hips Chest Chest2 Chest3 Chest4", "Neck Head",
      "{}Collar {}Shoulder {}Elbow {}Wrist", "{}Hip {}Knee {}Ankle {}Toe"},
     {.mixes_rotation_orders = true},
     1},
    {"Poser",
     {"l", "r", "", "hip abdomen chest", "neck head", "{}Collar {}Shldr {}ForeArm {}Hand",
      "{}Buttock {}Thigh {}Shin {}Foot {}Toe"},
     {.frames = 241, .rate = 120},
     39},
    {"Nameless", {"1", "2", "", "a b c", "d e", "f{} g{} h{} i{}", "j{} k{} m{} n{}"}},
});

// NOLINTNEXTLINE(misc-multiple-inheritance): it is how GoogleTest gives a fixture parameters.
class EachFamily : public Importing, public testing::WithParamInterface<Family> {};

TEST_P(EachFamily, MovesTheLimbsOfAnMmdModelAndAVrmAsItsOwn) {
  Performer performer(GetParam().naming);
  performer.units_a_metre = GetParam().units_a_metre;
  if (GetParam().has_bones_along_x) performer.lay_bones_along_x();
  const Asset motion = open(write_bvh(performer, GetParam().style));
  for (const Asset& model : std::vector<Asset>{demo::make_dancer(), open(avatar())}) {
    const ModelEntry entry = cast(model, motion);
    EXPECT_LT(limb_error(entry, performer, GetParam().style.start), 3);
    // A limb may point the right way and yet be wrung round.
    const Pose pose = Dancing(entry).pose(30 - 30 * GetParam().style.start);
    for (const char* name : {"左足", "右ひざ", "左足首"})
      EXPECT_LT(degrees_between(
                    pose.model_from_bone.at(index_of(entry.prepared->model().bones, name)).rotation * kAxisX,
                    kAxisX),
                10)
          << name;
    const glm::vec3 crook =
        pose.model_from_bone.at(index_of(entry.prepared->model().bones, "左腕捩")).rotation * -kAxisZ;
    const glm::vec3 upper = performer.place_at("leftLowerArm", 1) - performer.place_at("leftUpperArm", 1);
    const glm::vec3 lower = performer.place_at("leftHand", 1) - performer.place_at("leftLowerArm", 1);
    EXPECT_LT(degrees_between(crook, into_mmd(across(glm::normalize(upper), lower))), 10);
  }
}

INSTANTIATE_TEST_SUITE_P(Bvh, EachFamily, testing::ValuesIn(kFamilies),
                         [](const auto& test) { return std::string(test.param.name); });

TEST_F(Bvh, StandsUpAndFacesTheFrontWhateverItsAxes) {
  Performer performer(kMixamoNaming);
  for (const glm::quat axes : {turn(90, kAxisX), turn(180, kAxisY), turn(90, kAxisX) * turn(50, kAxisY)}) {
    performer.file_from_body = axes;
    EXPECT_LT(limb_error(cast(demo::make_dancer(), open(write_bvh(performer))), performer), 3);
  }
}

TEST_F(Bvh, AnAddedTPoseIsSkipped) {
  Dancing dancer(cast(demo::make_dancer(),
                      open(write_bvh(Performer(kMixamoNaming), {.start = 1, .adds_t_pose = true}))));
  const glm::vec3 first = dancer.place("左手首", 0);
  EXPECT_TRUE(near(first, dancer.place("左手首", 1), 0.05f));
}

TEST_F(Bvh, PlaysTheFramesThatItHasAndNamesWhatIsWrong) {
  const std::string text = write_bvh(Performer(kMixamoNaming), {.frames = 5});
  const auto with = [&](const std::string& from, const std::string& to) {
    return std::string(text).replace(text.find(from), from.size(), to);
  };
  EXPECT_THAT(warnings_of(with("Frames: 5", "Frames: 9")), mentions("after 5 of its 9 frames"));
  EXPECT_THAT(complaint_of(with("Zrotation", "Wrotation")),
              testing::HasSubstr("line 5: \"Wrotation\" is not a channel"));
  EXPECT_THAT(complaint_of(with("0.033333", "0")), testing::HasSubstr("frame time"));
  EXPECT_THAT(complaint_of(with("Frames: 5", "Frames: 999999")),
              testing::HasSubstr("seconds in one clip are over the limit"));
  EXPECT_THAT(
      complaint_of(std::string("HIERARCHY ROOT a { CHANNELS 1 Xposition } MOTION Frames: 1 Frame Time: 1 0")),
      testing::HasSubstr("no human body"));
}

TEST_F(Fbx, EveryFormGivesADancerWithItsOwnClipThoughItHasPivots) {
  Performer performer(kMixamoNaming);
  performer.units_a_metre = 100;
  performer.lay_bones_along_x();
  for (const FbxStyle& style : {FbxStyle{}, {.version = 7400}, {.is_text = true}}) {
    const ModelEntry entry = assemble_project({{open(write_fbx(performer, style))}}).models.at(0);
    EXPECT_LT(limb_error(entry, performer), 1);
    const Model& model = entry.prepared->model();
    EXPECT_NEAR(model.bones.at(index_of(model.bones, "頭")).position.y, 1.41f * 12.5f, 0.05f);
    EXPECT_EQ(model.indices.size(), 6 * performer.joints.size());
    EXPECT_TRUE(near(
        std::get<VertexMorph>(model.morphs.at(index_of(model.morphs, "jawOpen")).effect).entries.at(0).offset,
        {0, -0.25f, 0}));
    EXPECT_NE(index_of(model.morphs, "あ"), kNone);
  }
}

TEST_F(Fbx, AWrongSizeAndUpAxisArePutRight) {
  Performer performer(kMixamoNaming);
  performer.file_from_body = turn(90, kAxisX);
  for (const float units : {1.0f, 10'000.0f}) {
    performer.units_a_metre = units;
    const Model model = model_of(write_fbx(performer));
    EXPECT_TRUE(near(model.bones.at(index_of(model.bones, "頭")).position, {0, 18.8f, 0}, 0.2f));
    EXPECT_GT(model.bones.at(index_of(model.bones, "左手首")).position.x, 5);
  }
}

TEST_F(Fbx, IsADanceWithoutAMeshOrAfterAnotherDancer) {
  const Performer performer(kMixamoNaming);
  for (const bool has_mesh : {false, true}) {
    const Project project =
        assemble_project({{demo::make_dancer(), open(write_fbx(performer, {.has_mesh = has_mesh}))}});
    ASSERT_EQ(project.models.size(), 1U);
    EXPECT_LT(limb_error(project.models[0], performer), 3);
  }
}

TEST_F(Fbx, AnOldOneIsNamed) {
  for (const bool is_text : {false, true})
    EXPECT_THAT(
        complaint_of(write_fbx(Performer(kMixamoNaming), {.version = 6100, .is_text = is_text, .frames = 1})),
        testing::HasSubstr("before 2011"));
}

TEST_F(Retargeting, ScalesTravelToTheLegsAndLeavesNoFootPinnedOrOffTheFloor) {
  Performer performer(kMixamoNaming);
  performer.speed = 1;
  for (const Asset& motion : {open(write_bvh(performer)), open(vrma_of(performer))}) {
    for (const float scale : {0.4f, 1.5f}) {
      Dancing still(entry_of(body_scaled(scale), {}));
      Dancing dancer(without_foot_locks(cast(asset_of(body_scaled(scale)), motion)));
      const glm::vec3 ankle = still.place("左足首", 0);
      const float leg = glm::distance(ankle, still.place("左足", 0));
      EXPECT_NEAR(dancer.place("左足首", 30).z - dancer.place("左足首", 0).z, -leg / 0.76f, 0.12f * leg);
      for (const Frame frame : {0, 30}) EXPECT_NEAR(dancer.place("左足首", frame).y, ankle.y, 0.03f * leg);
    }
  }
}

TEST_F(Retargeting, PlantsTheFeetByDefault) {
  Performer performer(kMixamoNaming);
  performer.speed = 0.015f;
  const ModelEntry entry = cast(demo::make_dancer(), open(write_bvh(performer)));
  const auto slide_of = [](Dancing dancer) {
    const glm::vec3 start = dancer.place("左足首", 15);
    return glm::distance(start, dancer.place("左足首", 45));
  };
  EXPECT_GT(slide_of(Dancing(without_foot_locks(entry))), 0.15f);
  EXPECT_LT(slide_of(Dancing(entry)), 0.02f);
  EXPECT_FALSE(cast(demo::make_dancer(), demo::make_dance()).retarget.locks_feet);
}

TEST_F(Retargeting, WorksOnAPmd) {
  const Performer performer(kMixamoNaming);
  Warnings lost;
  EXPECT_LT(limb_error(cast(open(write_pmd(usual_body(), lost)), open(write_bvh(performer))), performer), 3);
}

TEST_F(Retargeting, BakesToAVmdWithOrWithoutFootGoals) {
  Performer performer(kMixamoNaming);
  performer.speed = 0.3f;
  const ModelEntry entry = cast(demo::make_dancer(), open(write_bvh(performer)));
  for (const bool keeps_ik : {false, true}) {
    const Motion motion = motion_of(baked(entry, {.physics = Physics::kOff, .keeps_ik = keeps_ik}));
    const ModelEntry replay = cast(demo::make_dancer(), asset_of(motion));
    EXPECT_LT(gap_between(entry, replay, {20, 30, 40}), keeps_ik ? 0.1f : 0.012f);
    EXPECT_EQ(Dancing(replay).pose(0).ik_enabled.at(0), keeps_ik);
  }
}

}  // namespace
}  // namespace odori::test
