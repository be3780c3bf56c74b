#include "base/files/file_io.h"
#include "formats/mmd/pmx.h"
#include "formats/mmd/vmd.h"
#include "player/editor/scene_document.h"
#include "player/project/saving/recovery.h"
#include "tests/support/acting.h"
#include "tests/support/editing.h"
#include "tests/support/samples.h"
#include "tests/support/zips.h"

namespace odori::test {
namespace {

struct SceneFile : testing::Test {
  SceneFile() { write_first_scenes_files(folder); }

  std::filesystem::path at(const char* name) const {
    return std::filesystem::canonical(folder.path()) / name;
  }

  void move(const char* from, const char* to) const {
    std::filesystem::create_directories(at(to).parent_path());
    std::filesystem::rename(at(from), at(to));
  }

  std::string complaint_about(const std::string& part, const char* replacement) const {
    std::string text(kFirstScene);
    return error_from([&] {
      read_scene(folder.write("show/bad.odori", text.replace(text.find(part), part.size(), replacement)));
    });
  }

  static void expect_version_one(const SceneReading& reading) {
    EXPECT_THAT(reading.warnings, testing::IsEmpty());
    const SavedScene& scene = reading.scene;
    ASSERT_EQ(scene.project.models.size(), 2U);
    const ModelEntry& doll = scene.project.models[0];
    EXPECT_TRUE(
        doll.adjustments ==
        (Adjustments{.morphs = {{0, 0.25f}},
                     .placement = {{1, 0, 2}, 30, 0.5f},
                     .trails = {kCentre},
                     .pose = {{{kCentre, {{0.8f, 0, 0.6f, 0}, -kAxisY}}}, {{kCentre, {1, 2, 3}}}, true}}));
    EXPECT_TRUE(doll.retarget == (RetargetSettings{true, nullptr, true, {{1, {3, 9}, false}}}));
    EXPECT_EQ(doll.physics, Physics::kVerlet);
    EXPECT_EQ(doll.motions.size() + scene.project.view_motions.size(), 2U);
    EXPECT_EQ(doll.swing_settings->bullet.gravity, 2);
    EXPECT_EQ(doll.earlier_swing_settings->bullet.gravity, 3);
    EXPECT_EQ(doll.ik_settings->names, (NameMap{{"Hips", kCentre}}));
    EXPECT_TRUE(scene.project.models[1].adjustments ==
                (Adjustments{.placement = {.tilt_degrees = {10, 20}}}));
    EXPECT_TRUE(scene.project.models[1].links == (std::vector<ParentLink>{{doll.id, "センター"}}));
    EXPECT_TRUE(scene.project.sound.asset && scene.project.sound.offset == -0.25);
    EXPECT_EQ(scene.project.light, (Light{{1, 0.5f, 0}, -kAxisY}));
    EXPECT_EQ(scene.project.settings, (SceneSettings{Physics::kBullet,
                                                     true,
                                                     {{{Physics::kVerlet, true}, {Physics::kOff}}},
                                                     {false, IkSolver::kFabrik},
                                                     Cuts::kAlways}));
    EXPECT_EQ(scene.project.picture,
              (RenderSettings{{0, 0, 1, 0}, false, false, false, false, 2, true, Layout::kWipe, 0.25f}));
    EXPECT_EQ(
        scene.view.camera,
        (Steering{CameraMode::kFree, {-20, {0, 5, 0}, kAxisY, 40}, {glm::vec3(0, 2, 0), glm::vec3(1), 3}}));
    EXPECT_EQ(scene.view.loop, (LoopRange{10, 50}));
    EXPECT_EQ(scene.view.frame, 12);
  }

  TemporaryFolder folder;
  std::filesystem::path path = folder.write("show/a.odori", kFirstScene);
};

TEST_F(SceneFile, ReadsEveryKeyOfVersionOneAndKeepsThemThroughAnEditorAndAMove) {
  expect_version_one(read_scene(path));
  Editor editor(SavedScene{});
  EXPECT_THAT(open_in(editor, {{path}}), testing::IsEmpty());
  save_scene(editor.snapshot(), at("show/told by content"));
  move("show", "elsewhere/renamed");
  const std::filesystem::path moved = at("elsewhere/renamed/told by content");
  EXPECT_TRUE(is_scene_file(moved));
  expect_version_one(read_scene(moved));
  EXPECT_THAT(std::string(as_text(read_file(moved))), testing::Not(testing::HasSubstr(folder.path())));
}

TEST_F(SceneFile, FindsFilesOutsideItsFolderAfterItHasMovedAlone) {
  folder.write("scenes/b.odori", "");
  save_scene(read_scene(path).scene, at("scenes/b.odori"));
  move("scenes", "far/away/scenes");
  expect_version_one(read_scene(at("far/away/scenes/b.odori")));
}

TEST_F(SceneFile, FindsWhatHasMovedInsideItsFolderOrBeenUnpackedAndSaysSo) {
  move("show/dances", "show/old/dances");
  folder.write("show/other/camera.vmd", "not the one");
  std::filesystem::remove(at("show/pack.zip"));
  folder.write("show/pack/表/doll.pmx", write_pmx(doll_model()));
  const SceneReading reading = read_scene(path);
  EXPECT_EQ(reading.lost.size(), 0U);
  EXPECT_EQ(reading.scene.project.view_motions.at(0)->path, at("show/old/dances/camera.vmd"));
  EXPECT_THAT(reading.warnings, mentions("dances/sway.vmd is gone, so"));
}

TEST_F(SceneFile, OpensWithoutWhatIsLostAndTakesHints) {
  move("show/pack.zip", "attic/renamed.zip");
  move("show/song.wav", "attic/song.wav");
  const SceneReading without = read_scene(path);
  ASSERT_EQ(without.lost.size(), 2U);
  ASSERT_EQ(without.scene.project.models.size(), 1U);
  EXPECT_TRUE(without.scene.project.models[0].links.empty());
  EXPECT_THAT(without.warnings, testing::IsEmpty());

  const SceneReading with =
      read_scene(path, nullptr, {{{without.lost[0].name, at("attic/renamed.zip")}}, {at("attic")}});
  EXPECT_EQ(with.lost.size(), 0U);
  EXPECT_EQ(with.scene.project.models.size(), 2U);
}

TEST_F(SceneFile, AComplaintGivesTheFileTheLineAndTheCause) {
  using testing::EndsWith;
  EXPECT_THAT(complaint_about(R"("version": 1,)", R"("version": 2,)"), EndsWith("needs a newer odori"));
  EXPECT_THAT(complaint_about("0.5, \"physics", "0, \"physics"),
              EndsWith(R"(bad.odori: line 5: "scale" is 0, but must be from 0.1 to 10)"));
  EXPECT_THAT(complaint_about(R"("model": 0)", R"("model": 1)"),
              EndsWith("hang from each other in a circle"));
  EXPECT_THAT(complaint_about(R"("gravity": 2)", R"("gravity": "x")"),
              testing::HasSubstr(R"(line 10: "swingSettings" cannot be used: "gravity")"));
  for (size_t size = 0; size < kFirstScene.size(); size += 7)
    EXPECT_THROW(read_scene(folder.write("show/cut.odori", kFirstScene.substr(0, size))), Error) << size;
}

TEST_F(SceneFile, KnowsWhenItLacksChanges) {
  Editor editor(read_scene(path).scene);
  SceneDocument document({path, FileVersion::now(path)}, editor.project());
  editor.transport.seek(40);
  editor.viewpoint.zoom(2);
  EXPECT_FALSE(document.lacks_changes(editor.project()));
  editor.edit().light.reset();
  editor.apply();
  EXPECT_TRUE(document.lacks_changes(editor.project()));
  EXPECT_THROW(document.save(editor.snapshot(), at("show/song.wav")), Error);
  document.save(editor.snapshot(), path);
  EXPECT_FALSE(document.lacks_changes(editor.project()) || document.has_changed_on_disk());
  std::filesystem::last_write_time(path, {});
  EXPECT_FALSE(document.has_changed_on_disk()) << "it holds the same";
  write_file(path, as_bytes(kFirstScene));
  std::filesystem::last_write_time(path, {});
  EXPECT_TRUE(document.has_changed_on_disk());
}

TEST_F(SceneFile, IsOfferedAgainOnlyIfItsWindowEndedWithoutWarning) {
  const Recovery next(at("recovery"));
  {
    Recovery crashing(at("recovery"));
    crashing.keep(read_scene(path).scene, {path});
    EXPECT_FALSE(next.find_abandoned()) << "its window is still open";
  }
  const std::filesystem::path copy = next.find_abandoned().value_or("");
  expect_version_one(read_scene(copy));
  EXPECT_EQ(read_scene(copy).stands_in_for.value_or(SceneOriginal{}).path, path);
  next.retire(copy);
  {
    Recovery orderly(at("recovery"));
    orderly.keep({.view = {.frame = 7}}, {});
    orderly.retire();
  }
  EXPECT_FALSE(next.find_abandoned());
  EXPECT_EQ(read_scene(next.last_scene()).scene.view.frame, 7);
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(at("recovery")), {}), 1);
}

}  // namespace
}  // namespace odori::test
