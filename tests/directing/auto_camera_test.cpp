#include "formats/mmd/vmd.h"
#include "player/directing/shot_planner.h"
#include "player/project/line_up.h"
#include "tests/directing/show.h"

namespace odori::test {
namespace {

using testing::AllOf;
using testing::Ge;
using testing::Le;

constexpr float kWide = 16.0f / 9;
constexpr float kTall = 9.0f / 16;

// What a viewer would count. It knows nothing of shots, and goes by the camera and the posed faces.
struct Viewing {
  Viewing(Scene& scene, CameraMode mode, float aspect) {
    Viewpoint viewpoint({mode});
    const auto frames = static_cast<int>(scene.last_frame()) + 1;
    const float share = 1 / static_cast<float>(frames);
    Camera before;
    float span_before = 0;
    for (int frame = 0, cut = 0; frame < frames; ++frame) {
      scene.pose_at(frame);
      const Camera camera = viewpoint.aim(scene, frame, aspect);
      const Transform eye = world_from_eye(camera);
      const auto [face, span] = middle_face(scene, camera, aspect);
      face_in_frame += std::abs(face.x) < 1 && std::abs(face.y) < 1 ? share : 0;
      face_from_top += share * (1 - face.y) / 2;
      size_shares[static_cast<size_t>(size_of_span(span))] += share;
      from_front += std::abs(camera.rotation.y) <= 30 * kDegree ? share : 0;
      eyes.include(eye.translation);
      if (frame > 0 && glm::distance(eye.translation, world_from_eye(before).translation) > 3) {
        cuts.push_back(frame);
        shortest = std::min(shortest, frame - std::exchange(cut, frame));
        stumbles += std::max(span / span_before, span_before / span) < 1.3f &&
                    std::abs(camera.rotation.y - before.rotation.y) < 30 * kDegree;
      }
      before = camera;
      span_before = span;
    }
    cuts_a_minute = static_cast<float>(cuts.size()) * share * 1800;
  }

  static std::pair<glm::vec2, float> middle_face(const Scene& scene, const Camera& camera, float aspect) {
    std::pair<glm::vec2, float> best{glm::vec2(INFINITY), 1};
    for (const Actor& actor : scene.actors()) {
      const std::optional<Face> face = locate_face(*actor.bound_model().prepared, actor.pose());
      if (!face || !(std::abs(place_in_picture(camera, aspect, face->centre).x) < std::abs(best.first.x)))
        continue;
      const float depth = (inverse(world_from_eye(camera)) * face->centre).z;
      best = {place_in_picture(camera, aspect, face->centre),
              2 * depth * std::tan(camera.fov_degrees * kDegree / 2) / (20 * actor.bound_model().skin->unit)};
    }
    return best;
  }

  void expect_good_form() const {
    EXPECT_THAT(cuts_a_minute, AllOf(Ge(12), Le(25)));
    EXPECT_GE(shortest, 21);
    EXPECT_GE(face_in_frame, 0.97f);
    EXPECT_NEAR(face_from_top, 0.33f, 0.06f);
    EXPECT_EQ(stumbles, 0);
    EXPECT_GT(eyes.lower.y, 1);
  }

  std::vector<int> cuts;
  float cuts_a_minute = 0;
  int shortest = INT32_MAX;
  int stumbles = 0;
  float face_in_frame = 0;
  float face_from_top = 0;
  std::array<float, 4> size_shares{};
  float from_front = 0;
  Box eyes;
};

void direct(Editor& editor, std::span<const Seconds> bars = {}) {
  editor.apply();
  plan_auto_camera(editor, bars);
  editor.commit();
}

TEST(AutoCamera, FilmsOneDancerOrThreeInEitherShape) {
  for (const auto& [dancers, size] :
       {std::pair(1, glm::ivec2(16, 9)), {1, {9, 16}}, {3, {16, 9}}, {3, {9, 16}}}) {
    SCOPED_TRACE(testing::Message() << dancers << " in " << size.x);
    Editor editor(demo_show(dancers));
    editor.edit().exporting.size = size;
    direct(editor);
    Viewing(editor.scene(), CameraMode::kAuto, output_aspect(editor.project())).expect_good_form();
  }
}

TEST_F(RealFiles, TheAutomaticCameraMeetsItsTargetsOnEveryDance) {
  const Asset miku = load_asset(corpus / "models/lat-miku/Lat式ミクVer2.31_White.pmd");
  for (const char* dance : {"wavefile/wavefile_v2.vmd", "galaxias/galaxias_miku_v2.vmd",
                            "magic-of-xyz/magic_of_xyz.vmd", "suki-yuki/suki_yuki_maji_magic.vmd"}) {
    for (const auto& [dancers, style] :
         {std::pair(1, CameraStyle::kLively), {1, CameraStyle::kCalm}, {3, CameraStyle::kLively}}) {
      SCOPED_TRACE(testing::Message() << dance << " by " << dancers);
      std::vector<Asset> assets(dancers + 1, miku);
      assets.front() = load_asset(corpus / "motions" / dance);
      Project project = assemble_project(assets);
      line_up(project);
      project.camerawork.automatic.style = style;
      Editor editor(scene_of(project, {.physics = Physics::kOff}));
      direct(editor);
      const Viewing viewing(editor.scene(), CameraMode::kAuto, kWide);
      viewing.expect_good_form();
      EXPECT_THAT(viewing.size_shares,
                  testing::Pointwise(testing::FloatNear(0.1f), {0.13f, 0.48f, 0.32f, 0.08f}));
      EXPECT_NEAR(viewing.from_front, 0.75f, 0.07f);
    }
  }
}

TEST(AutoCamera, SinglesOutNobodyWhoStandsStillWhileAnotherDances) {
  SavedScene show = demo_show(3);
  for (const size_t idle : {0, 1}) show.project.models[idle].motions.clear();
  Scene scene(show.project);
  const std::vector<Shot> shots = plan_shots(CameraStyle::kLively, 1, {}, scene.blocking(), kWide);
  EXPECT_THAT(shots, testing::Contains(testing::Field(&Shot::dancer, 2)));
  EXPECT_THAT(shots, testing::Each(testing::Field(&Shot::dancer, testing::AnyOf(2, kNone))));
}

TEST(AutoCamera, GoesByItsSeedAndItsStyle) {
  Scene scene(demo_show().project);
  const auto plan = [&](CameraStyle style, uint32_t seed) {
    return plan_shots(style, seed, {}, scene.blocking(), kWide);
  };
  EXPECT_TRUE(plan(CameraStyle::kLively, 1) == plan(CameraStyle::kLively, 1));
  EXPECT_FALSE(plan(CameraStyle::kLively, 1) == plan(CameraStyle::kLively, 2));
  EXPECT_LT(plan(CameraStyle::kCalm, 1).size() + 2, plan(CameraStyle::kLively, 1).size());
}

TEST(AutoCamera, CutsOnTheBarsOfADelayedSongOrElseInPauses) {
  Editor editor(demo_show());
  editor.edit().sound.offset = 0.5;
  std::vector<Seconds> bars(20);
  for (int bar = 0; Seconds & time : bars) time = 1.6 * bar++;
  direct(editor, bars);
  for (const int cut : Viewing(editor.scene(), CameraMode::kAuto, kWide).cuts)
    EXPECT_EQ((cut - 15) % 24, 0) << cut;

  direct(editor);
  const Blocking& blocking = editor.scene().blocking();
  const std::vector<Shot>& shots = editor.project().camerawork.automatic.shots;
  float at_cuts = 0;
  float usual = 0;
  for (const Shot& shot : std::span(shots).subspan(1))
    at_cuts += blocking.posture(0, shot.start).limb_speed / static_cast<float>(shots.size() - 1);
  for (const Posture& posture : blocking.dancers[0].postures)
    usual += posture.limb_speed / static_cast<float>(blocking.dancers[0].postures.size());
  EXPECT_LT(at_cuts, 0.6f * usual);
}

TEST(AutoCamera, StaysInsideASmallRoom) {
  Model room = scenery_model(0);
  for (int wall = 0; wall < 4; ++wall) {
    add_square(room, {0, 10, 30}, 30);
    for (Vertex& vertex : std::span(room.vertices).last(4))
      vertex.position = turn(90.0f * static_cast<float>(wall), kAxisY) * vertex.position;
  }
  SavedScene show = demo_show();
  show.project.models.push_back(make_entry(asset_of(room)));
  Editor editor(show);
  direct(editor);
  const Viewing viewing(editor.scene(), CameraMode::kAuto, kWide);
  EXPECT_GT(std::min(viewing.eyes.lower.x, viewing.eyes.lower.z), -29);
  EXPECT_LT(viewing.eyes.upper.x, 29);
  EXPECT_GE(viewing.face_in_frame, 0.97f);
  EXPECT_GT(viewing.size_shares[static_cast<size_t>(ShotSize::kFull)], 0.1f);
}

TEST(AutoCamera, AShotIsRolledTrimmedSplitReplacedSavedAndUndone) {
  Editor editor(demo_show());
  direct(editor);
  const std::vector<Shot> planned = editor.project().camerawork.automatic.shots;
  const std::vector<Shot>& shots = editor.project().camerawork.automatic.shots;
  editor.transport.seek(planned[2].start + 10);
  roll_present_shot(editor, ShotSize::kWide);
  editor.commit();
  EXPECT_EQ(shots[2].size(), ShotSize::kWide);
  EXPECT_TRUE(shots[2].start == planned[2].start && shots[1] == planned[1] && shots[3] == planned[3]);

  trim_shot(editor.edit().camerawork.automatic, 1, 1e6, editor.scene().last_frame());
  ASSERT_TRUE(can_split_shot(editor));
  split_present_shot(editor);
  editor.apply();
  const Camera mine{.distance = -20, .target = {1, 2, 3}};
  editor.viewpoint.place(mine);
  replace_shot_by_view(editor);
  editor.commit();
  EXPECT_EQ(shots[1].start, planned[2].start - 5);
  EXPECT_EQ(shots.size(), planned.size() + 1);
  EXPECT_EQ(editor.viewpoint.aim(editor.scene(), planned[2].start + 10, kWide), mine);
  EXPECT_NE(editor.viewpoint.aim(editor.scene(), planned[2].start + 9.5, kWide), mine);
  EXPECT_TRUE(saved_and_read(editor.project()).camerawork == editor.project().camerawork);

  editor.undo();
  editor.undo();
  EXPECT_TRUE(shots == planned);
}

TEST(AutoCamera, IsPlannedAgainForANewDanceUnlessItWasEdited) {
  Editor editor(demo_show());
  for (const bool is_edited : {false, true}) {
    direct(editor);
    if (is_edited) roll_present_shot(editor, std::nullopt);
    add_to(editor, {{demo::make_dance()}});
    EXPECT_EQ(editor.wants_shots, !is_edited);
  }
}

TEST(AutoCamera, IsUndoneTogetherWithTheDanceThatItWasPlannedFor) {
  Editor editor(demo_show());
  direct(editor);
  const Project before = editor.project();
  add_to(editor, {{demo::make_dance()}});
  ++editor.edit().camerawork.automatic.seed;
  plan_auto_camera(editor, {});
  editor.undo();
  EXPECT_TRUE(editor.project() == before);
}

TEST(Reframing, KeepsAnOffCentreDancerInAnUprightPicture) {
  Motion camera;
  camera.camera = {{0, {.target = {12, 12, 0}}},
                   {400, {.target = {12, 12, 0}}},
                   {401, {.distance = -40, .target = {-10, 13, 0}}}};
  Editor editor(demo_show());
  editor.edit().view_motions = {asset_of(camera)};
  editor.commit();
  EXPECT_LT(Viewing(editor.scene(), CameraMode::kMotion, kTall).face_in_frame, 0.3f);
  editor.edit().camerawork.reframes = true;
  editor.commit();
  const Viewing viewing(editor.scene(), CameraMode::kMotion, kTall);
  EXPECT_GT(viewing.face_in_frame, 0.97f);
  EXPECT_EQ(viewing.cuts, std::vector{401});
  EXPECT_EQ(editor.scene().reframed_camera(100, kWide), editor.scene().motion_camera(100));
}

TEST(CameraBake, EveryCameraPlaysTheSameFromAVmd) {
  Editor editor(demo_show());
  direct(editor);
  editor.edit().view_motions = {demo::make_camera()};
  editor.edit().camerawork.reframes = true;
  editor.edit().camerawork.path = {
      {0, {5, 15, 40}}, {300, {-30, 8, 25}, {0, 12, 0}, 41.5f, 20}, {896, {0, 20, -50}}};
  editor.commit();
  for (const CameraMode mode :
       {CameraMode::kAuto, CameraMode::kPath, CameraMode::kFollow, CameraMode::kMotion}) {
    Warnings warnings;
    const Motion baked = read_vmd(write_vmd(bake_view(editor.scene(), {mode}, kTall)), warnings);
    EXPECT_LT(baked.camera.size(), 800U);
    Viewpoint viewpoint({mode});
    for (int frame = 0; frame <= 896; frame += 7) {
      const Camera camera = viewpoint.aim(editor.scene(), frame, kTall);
      const glm::vec3 point = camera.target + world_from_eye(camera).rotation * glm::vec3(1, 2, 0);
      ASSERT_LT(
          glm::distance(place_in_picture(sample_camera(baked.camera, frame, Cuts::kAlways), kTall, point),
                        place_in_picture(camera, kTall, point)),
          0.02f)
          << static_cast<int>(mode) << " at " << frame;
    }
  }
}

}  // namespace
}  // namespace odori::test
