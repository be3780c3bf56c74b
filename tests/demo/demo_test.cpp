#include "player/demo/demo.h"

#include "formats/mmd/pmx.h"
#include "physics/bullet/bullet_solver.h"
#include "player/demo/spline.h"
#include "player/media/textures.h"
#include "player/project/opening/loaded_assets.h"
#include "player/runtime/scene.h"
#include "tests/support/files.h"
#include "tests/support/models.h"

namespace odori::test {
namespace {

Scene demo_scene(Physics physics, const Motion& motion = demo::make_dance()->motion) {
  return {assemble_project({{demo::make_dancer(), asset_of(motion)}}), {physics}};
}

const Transform& bone_in(const Scene& scene, const std::string& name) {
  const Actor& actor = scene.actors().front();
  return actor.pose().model_from_bone.at(index_of(actor.bound_model().prepared->model().bones, name));
}

TEST(Spline, PassesThroughItsKnotsWithoutOvershooting) {
  const demo::Spline<float> spline{{0, 0}, {1, 5}, {2, 5}, {2.1f, 1}};
  EXPECT_EQ(spline(1), 5);
  EXPECT_EQ(spline(1.5f), 5);
  for (int step = 0; step <= 25; ++step) EXPECT_LE(spline(static_cast<float>(step) / 10), 5);
}

TEST(Spline, ALoopHasNoKinkAtItsSeam) {
  demo::Spline<float> spline{{0, 0}, {1, 2}, {3, -1}};
  spline.close_loop(4);
  EXPECT_NEAR(spline(4) - spline(3.99f), spline(0.01f) - spline(0), 1e-3);
}

TEST(Dancer, NeedsNoRepairAndIsWhatItsFileGivesBack) {
  const auto dancer = demo::make_dancer();
  Warnings warnings;
  EXPECT_TRUE(read_pmx(write_pmx(dancer->model), warnings) == dancer->model);
  EXPECT_THAT(decode_textures(*dancer).images, testing::Each(testing::Property(&Mipmaps::empty, false)));
  EXPECT_THAT(warnings, testing::IsEmpty());
}

TEST(Dancer, HasTheStandardAndSemiStandardRig) {
  const auto dancer = demo::make_dancer();
  const Model& model = dancer->model;
  for (const char* bone : {"全ての親", "センター", "グルーブ", "腰", "腰キャンセル左", "下半身", "上半身",
                           "上半身2", "首", "頭", "両目"}) {
    EXPECT_NE(index_of(model.bones, bone), kNone) << bone;
  }
  for (const std::string bone :
       {"目",     "肩P",    "肩",     "肩C",        "腕",     "腕捩",   "ひじ",  "手捩",  "手首",
        "親指０", "親指２", "人指１", "中指２",     "薬指３", "小指３", "足",    "ひざ",  "足首",
        "つま先", "足IK親", "足ＩＫ", "つま先ＩＫ", "足D",    "ひざD",  "足首D", "足先EX"}) {
    const glm::vec3 left = model.bones.at(index_of(model.bones, "左" + bone)).position;
    EXPECT_TRUE(near(model.bones.at(index_of(model.bones, "右" + bone)).position, left * glm::vec3(-1, 1, 1)))
        << bone;
  }
  for (const char* morph : {"あ", "い", "う", "え", "お", "まばたき", "笑い"}) {
    EXPECT_FALSE(std::get<VertexMorph>(model.morphs.at(index_of(model.morphs, morph)).effect).entries.empty())
        << morph;
  }
  EXPECT_GE(make_bullet_solver(model)->bones().size(), 40U);
  EXPECT_NEAR(
      std::ranges::max(model.vertices, {}, [](const Vertex& vertex) { return vertex.position.y; }).position.y,
      20, 1.1);
}

TEST(Dancer, EyesFollowTheirControlAndTheSkinFollowsTheLegs) {
  Scene scene = demo_scene(Physics::kOff, {.bones = {turned_track("両目", turn(10, kAxisY)),
                                                     moving_track("右足IK親", {{0, {0, 3, -1}}})}});
  scene.pose_at(0);
  EXPECT_TRUE(near(bone_in(scene, "左目").rotation, turn(10, kAxisY)));
  EXPECT_TRUE(near(bone_in(scene, "右足首D").translation, {-0.8f, 4.15f, -0.85f}, 0.01f));
}

TEST(Dancer, TrianglesFaceTheWayOfTheirNormals) {
  const auto dancer = demo::make_dancer();
  const Model& model = dancer->model;
  for (size_t first = 0; const Material& material : model.materials) {
    float facing = 0;
    float area = 0;
    for (const size_t end = first + material.index_count; first < end; first += 3) {
      const auto corner = [&](size_t offset) { return model.vertices[model.indices[first + offset]]; };
      const glm::vec3 normal =
          glm::cross(corner(1).position - corner(0).position, corner(2).position - corner(0).position);
      area += glm::length(normal);
      facing += glm::dot(normal, corner(0).normal) > 0 ? glm::length(normal) : 0;
    }
    EXPECT_GT(facing, 0.97f * area) << material.english_name;
  }
}

TEST(Dancer, PmdAndPmxCopiesPoseAlike) {
  const TemporaryFolder folder;
  for (const auto& [name, contents] : demo::make_files()) folder.write(name, contents);
  // With keys on the bones that the dance leaves alone.
  const Motion more{.bones = {turned_track("腰", turn(15, kAxisZ)), turned_track("左肩P", turn(20, kAxisZ)),
                              turned_track("右腕捩", turn(50, kAxisX))}};
  const auto scene_of = [&](const char* model) {
    return Scene(assemble_project({{load_asset(folder.path() / model),
                                    load_asset(folder.path() / "dance.vmd"), asset_of(more)}}),
                 {Physics::kOff});
  };
  Scene pmd = scene_of("dancer.pmd");
  Scene pmx = scene_of("dancer.pmx");
  EXPECT_THAT(pmd.warnings(), testing::IsEmpty());
  for (int frame = 0; frame < pmx.last_frame(); frame += 37) {
    pmd.pose_at(frame);
    pmx.pose_at(frame);
    for (size_t bone = 0; const Transform& expected : pmx.actors()[0].pose().model_from_bone) {
      const Transform& found = pmd.actors()[0].pose().model_from_bone.at(bone++);
      ASSERT_TRUE(near(found.translation, expected.translation, 1e-3f)) << frame << " " << bone;
      ASSERT_TRUE(near(found.rotation, expected.rotation)) << frame << " " << bone;
    }
  }
}

TEST(Dance, LoopsAfterThirtySecondsWithNoJumpInPlaceOrSpeed) {
  Scene scene = demo_scene(Physics::kOff);
  EXPECT_NEAR(scene.last_frame() / kFramesPerSecond, 30, 1);
  EXPECT_TRUE(loops_seamlessly(scene.actors()[0].bound_model(), scene.last_frame()));
  for (const char* bone : {"頭", "左手首", "右手首", "左足首", "右足首"}) {
    const auto place_at = [&](Frame frame) {
      scene.pose_at(frame);
      return bone_in(scene, bone).translation;
    };
    const auto jolt = [&](Frame before, Frame at, Frame after) {
      return glm::length(place_at(before) - 2.0f * place_at(at) + place_at(after));
    };
    // Frame 64 is the same moment of the same step.
    EXPECT_LT(jolt(scene.last_frame() - 1, 0, 1), jolt(63, 64, 65) + 0.1f) << bone;
  }
  const auto camera = demo::make_camera();
  EXPECT_EQ(camera->motion.camera.back().frame, scene.last_frame());
  EXPECT_EQ(camera->motion.camera.back().value, camera->motion.camera.front().value);
}

TEST(Dance, FeetReachTheirGoalsAndOneIsPlantedOutsideTheJumpAndTheGallop) {
  Scene scene = demo_scene(Physics::kOff);
  std::array<glm::vec3, 2> toes{};
  int frames_in_the_air = 0;
  for (int frame = 0; frame <= scene.last_frame(); ++frame) {
    scene.pose_at(frame);
    bool planted = frame == 0;
    for (size_t foot = 0; const std::string side : {"左", "右"}) {
      ASSERT_TRUE(
          near(bone_in(scene, side + "足首").translation, bone_in(scene, side + "足ＩＫ").translation, 0.05f))
          << frame;
      const glm::vec3 toe = bone_in(scene, side + "つま先").translation;
      ASSERT_GT(toe.y, -0.08f) << frame;
      planted |= toe.y < 0.05f && glm::distance(toes[foot], toe) < 0.1f;
      toes[foot++] = toe;
    }
    frames_in_the_air += !planted;
  }
  EXPECT_THAT(frames_in_the_air, testing::AllOf(testing::Ge(16), testing::Le(45)));
}

TEST(Dance, HairSwingsOnThroughTheSuddenStop) {
  constexpr int kStop = 43 * 16 + 3;
  Scene scene = demo_scene(Physics::kBullet);
  scene.pose_at(kStop);
  const glm::vec3 head = bone_in(scene, "頭").translation;
  const glm::vec3 tail = bone_in(scene, "左髪7").translation;
  float furthest = 0;
  for (int frame = kStop; frame < kStop + 45; ++frame) {
    scene.pose_at(frame);
    ASSERT_TRUE(near(bone_in(scene, "頭").translation, head, 0.01f));
    furthest = std::max(furthest, glm::distance(bone_in(scene, "左髪7").translation, tail));
  }
  EXPECT_GT(furthest, 3);
}

}  // namespace
}  // namespace odori::test
