#include "base/files/file_io.h"
#include "formats/mmd/pmx.h"
#include "player/editor/quality_governor.h"
#include "player/look/presets.h"
#include "player/project/saving/look_file.h"
#include "player/project/saving/scene_file.h"
#include "tests/support/editing.h"
#include "tests/support/files.h"
#include "tests/support/models.h"
#include "tests/support/samples.h"

namespace odori::test {
namespace {

struct LookFile : testing::Test {
  std::string complaint_about(std::string_view text) {
    return error_from([&] { load_look(folder.write("bad.look", text), warnings); });
  }

  TemporaryFolder folder;
  Warnings warnings;
  Project project;
  Look& look = project.picture.look;
};

TEST_F(LookFile, ReadsEveryKeyOfVersionOneAndWritesThemAgain) {
  const Look expected{{true, StudioStyle::kStars, kAxisZ, kAxisY, kAxisX},
                      {{}, true, 90},
                      {true, 0.5f, 0.25f, 2},
                      {true, {1, 1, 0}, 50},
                      {true, ParticleKind::kPetals, 2, 3},
                      {true, 2, 3, 1},
                      {true, 2, 3},
                      {true, {0, 1, 1}, kAxisX, 1, 0.5f, 0.25f, 1},
                      {true, 0.5f},
                      {true, 2},
                      {true, 3, 2, 0.5f},
                      {true, 0.5f, 2, false},
                      {true, -1, 0.5f, 2, {1, 0, 1}},
                      {{}, 0.5f},
                      {true, 1},
                      {true}};
  look = load_look(folder.write("a.look", kFirstLook), warnings);
  EXPECT_TRUE(look == expected);
  save_look(project, folder / "b.look");
  EXPECT_TRUE(load_look(folder / "b.look", warnings) == expected);
  EXPECT_THAT(warnings, testing::IsEmpty());
}

TEST_F(LookFile, FindsItsLutBesideItOnAnotherMachine) {
  look.lut.show(attach_file(folder.write("filters/warm.cube", "mine")));
  EXPECT_THAT(save_look(project, folder / "a.look"), mentions("pass warm.cube on"));
  const TemporaryFolder elsewhere;
  const std::filesystem::path copy = elsewhere.write("a.look", read_file(folder / "a.look"));
  EXPECT_THAT(error_from([&] { load_look(copy, warnings); }), testing::HasSubstr("warm.cube"));
  elsewhere.write("warm.cube", "theirs");
  EXPECT_EQ(as_text(load_look(copy, warnings).lut.file->bytes), "theirs");
}

TEST_F(LookFile, IsRefusedIfItIsNewerOrWrong) {
  EXPECT_THAT(complaint_about(R"({"format": "odori look", "version": 2})"), testing::HasSubstr("bad.look"));
  EXPECT_THAT(complaint_about(R"({"format": "odori look", "version": 1, "fog": {"distance": "far"}})"),
              testing::HasSubstr("distance"));
  EXPECT_EQ(complaint_about(R"({"format": "odori look", "version": 1, "lensFlare": {}})"), "");
  EXPECT_THAT(warnings, mentions("lensFlare"));
}

TEST_F(LookFile, IsNotSavedOverAFileOfAnotherKind) {
  const Bytes model = write_pmx(leg_model());
  EXPECT_NE(error_from([&] { save_look(project, folder.write("model.look", model)); }), "");
  EXPECT_EQ(read_file(folder / "model.look"), model);
}

TEST_F(LookFile, DroppedFilesDressASceneWhichKeepsThemAndItsMaterials) {
  Editor editor(
      scene_of(assemble_project({{load_asset(folder.write("doll.pmx", write_pmx(doll_model())))}})));
  open_in(editor, {{folder.write("a.look", kFirstLook), folder.write("warm.cube", "filter")}});
  open_in(editor, {{folder.write("sky.png", "picture")}});
  const Appearance appearance{true, DrawOrder::kLast, 3, true, false, 2, {{0, {true, 0.5f, true, 2, false}}}};
  editor.edit_model().adjustments.appearance = appearance;
  editor.commit();

  const std::filesystem::path path = folder / "a.odori";
  const SceneReading reading = read_scene(folder.write("a.odori", write_scene({editor.project()}, path)));
  EXPECT_THAT(reading.warnings, testing::IsEmpty());
  const Project& saved = reading.scene.project;
  EXPECT_TRUE(saved.models.at(0).adjustments.appearance == appearance);
  EXPECT_EQ(saved.picture.look.fog.distance, 50);
  ASSERT_TRUE(saved.picture.look.lut.is_shown() && saved.picture.look.picture.is_shown());
  EXPECT_EQ(as_text(saved.picture.look.picture.file->bytes), "picture");

  std::filesystem::remove(folder / "warm.cube");
  EXPECT_EQ(read_scene(path).lost.size(), 1U);
}

TEST(QualityGovernor, LowersInStepsOnlyWhilePicturesKeepBeingSlow) {
  const Look night = look_of(Preset::kNight);
  QualityGovernor governor;
  for (int picture = 0; picture < 100; ++picture) governor.note(picture % 4 == 0 ? 0.02 : 1);
  EXPECT_TRUE(governor.lighten(night) == night);
  governor.note(0.1);
  EXPECT_FALSE(governor.lighten(night).occlusion.on);
  EXPECT_EQ(governor.scale(), 1);
  for (int picture = 0; picture < 100; ++picture) governor.note(0.1);
  EXPECT_EQ(governor.scale(), 0.5f);
  EXPECT_TRUE(governor.lighten(night).grading == night.grading);
}

TEST(Framing, IgnoresStowedPartsAndSkies) {
  const auto camera_for = [](const Model& model) {
    return Scene(assemble_project({{asset_of(model)}}), {}, 1).framing_camera(0, 1);
  };
  Model doll = doll_model();
  const Camera usual = camera_for(doll);
  add_square(doll, {0, -1000, 0}, 1);
  EXPECT_NEAR(camera_for(doll).distance, usual.distance, 1);

  Model stage = scenery_model(20);
  add_square(stage, {0, 0, 500}, 500);
  EXPECT_GT(camera_for(stage).distance, -150);
}

}  // namespace
}  // namespace odori::test
