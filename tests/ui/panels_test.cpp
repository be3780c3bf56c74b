// Every tab and dialog, worked by its widgets' names. What they did is read from the scene that the window
// saves.
#include "player/look/presets.h"
#include "player/project/saving/scene_file.h"
#include "tests/doctor/broken_dancer.h"
#include "tests/ui/real_window.h"

namespace odori::test {
namespace {

class Panels : public RealWindow {
 protected:
  Arguments files_to_open() const override {
    return {folder.write(
        "show.odori",
        R"({"format": "odori scene", "version": 1, "models": [{"file": "doll.pmx", "motions": ["sway.vmd"]}]})")};
  }

  Project saved() const {
    click_each({"File", "Save scene"});
    settle();
    return read_scene(folder / "show.odori").scene.project;
  }

  void undo() const { click_each({"Edit", "Undo"}); }
  bool file_appears(const char* name) const {
    return eventually([&] { return std::filesystem::exists(folder / name); });
  }
};

TEST_F(Panels, SceneTabAddsAPropHangsItOnADancerAndTakesThingsOut) {
  folder.write("mic.pmx", write_pmx(scenery_model(1)));
  click("+ Stage or prop");
  name_the_file("mic.pmx");
  click_each({"Follows", "人形", "On bone", "頭", "Swing", "Verlet", "Solve IK", "remove sway.vmd"});
  const Project project = saved();
  ASSERT_EQ(project.models.size(), 2U);
  EXPECT_TRUE(project.models[1].links == (std::vector<ParentLink>{{project.models[0].id, "頭"}}));
  EXPECT_EQ(project.settings.physics, Physics::kVerlet);
  EXPECT_FALSE(project.settings.ik.on);
  EXPECT_TRUE(project.models[0].motions.empty());

  click("remove 人形");
  EXPECT_EQ(saved().models.size(), 1U);
  undo();
  EXPECT_EQ(saved().models.at(1).links.size(), 1U);
}

TEST_F(Panels, ViewTabHasEveryPictureSettingAndEachIsUndone) {
  click_each({"look", "view"});
  std::apply([&](const auto&... setting) { EXPECT_TRUE((shows(setting.label) && ...)); }, kPictureSettings);
  const Project before = saved();
  click("Floor grid");
  click("Outline width", 0.9f);
  click("light from the right", 0.9f);
  const Project after = saved();
  EXPECT_FALSE(after.picture.grid);
  EXPECT_GT(after.picture.outline_width, 8);
  EXPECT_TRUE(after.light);
  for (int step = 0; step < 3; ++step) undo();
  const Project undone = saved();
  EXPECT_EQ(undone.picture, before.picture);
  EXPECT_FALSE(undone.light);
}

TEST_F(Panels, LookTabChoosesAPresetChangesItSavesItAndHidesAMaterial) {
  click_each({"look", "look anime", "Mirror floor", "Save..."});
  name_the_file("mine");
  ASSERT_TRUE(file_appears("mine.look"));
  Look expected = look_of(Preset::kAnime);
  expected.mirror.on = false;
  EXPECT_TRUE(saved().picture.look == expected);

  click_each({"look plain", "This model's materials"});
  EXPECT_TRUE(eventually([&] { return ankle().x > 0; }));
  click("show Material 2");
  EXPECT_TRUE(saved().models.at(0).adjustments.appearance.of(1).is_hidden);
  EXPECT_TRUE(eventually([&] { return ankle().x == 0; }));

  click("Open...");
  name_the_file("mine.look");
  EXPECT_TRUE(saved().picture.look == expected);
}

TEST_F(Panels, MorphTabOverridesAMorphAndGivesItBack) {
  click_each({"fixes", "morphs"});
  click("あ", 0.75f);
  EXPECT_NEAR(saved().models.at(0).adjustments.morphs.at(0), 0.75f, 0.05f);
  click("follow the motion");
  EXPECT_TRUE(saved().models.at(0).adjustments.morphs.empty());
}

TEST_F(Panels, ATypedMorphBecomesAFixThatIsDraggedMutedAndDeleted) {
  type_into("frame", "40");
  click_each({"fixes", "morphs"});
  type_into("Search", "zzz");
  EXPECT_TRUE(lacks("typed あ"));
  type_into("Search", "A");
  type_into("typed あ", "0.25");
  click("scene");
  click("Keep for a few frames");
  const glm::ivec2 bar = place_of_widget("fix 1");
  drag(bar, bar + glm::ivec2(86, 0));
  click("Mute");
  const Adjustments adjustments = saved().models.at(0).adjustments;
  EXPECT_TRUE(adjustments.morphs.empty());
  EXPECT_TRUE(adjustments.fixes == (std::vector<PoseFix>{{{42, 58}, 6, true, {}, {{0, 0.25f}}}}));
  click("Delete this fix");
  EXPECT_TRUE(saved().models.at(0).adjustments.fixes.empty());

  folder.write("voice.lab", "0 1 a");
  click_each({"Blink", "Lip sync from a voice..."});
  name_the_file("voice.lab");
  ASSERT_TRUE(shows("remove the lip sync"));
  const FaceActing face = saved().models.at(0).adjustments.face;
  EXPECT_TRUE(face.blinks && face.lips);
}

TEST_F(Panels, CameraTabPlansShotsKeysAViewAndSavesAVmdAndAPicture) {
  click_each({"camera", "Vertical", "Keys by hand", "Key this view", "Automatic"});
  type_into("frame", "45");
  click_each({"Cut here", "Close-up"});
  const glm::ivec2 cut = place_of_widget("shot 2", 0);
  drag(cut, cut + glm::ivec2(86, 0));
  click("Save this camera as a VMD...");
  name_the_file("shots");
  ASSERT_TRUE(file_appears("shots.vmd"));
  const Camerawork camerawork = saved().camerawork;
  EXPECT_EQ(camerawork.path.size(), 1U);
  EXPECT_EQ(camerawork.automatic.shots.at(1).size(), ShotSize::kClose);
  EXPECT_NEAR(camerawork.automatic.shots.at(1).start, 55, 1);

  click_each({"File", "Save picture..."});
  type_into("Size", "30", 0.25f);
  type_into("name", "tall");
  ASSERT_TRUE(file_appears("tall.png"));
  EXPECT_EQ(decode_image(read_file(folder / "tall.png")).pixels.size(), 30U * 1920);
}

TEST_F(Panels, NewSceneAsksFirstAndCanBeUndone) {
  type_into("Dance starts at", "12");
  click_each({"File", "New scene", "Don't save"});
  EXPECT_TRUE(lacks("remove 人形"));
  undo();
  EXPECT_EQ(saved().models.at(0).motions.at(0).start(), 12);
}

TEST_F(Panels, BoneTabSelectsABoneAndDrawsThemAll) {
  const glm::u8vec3 bone_colour(70, 130, 255);
  click_each({"fixes", "bones"});
  EXPECT_TRUE(shows("Click a bone in the list*"));
  click("左ひざ");
  EXPECT_TRUE(lacks("Click a bone in the list*"));
  EXPECT_EQ(place_of(bone_colour).x, 0);
  click("Bones");
  EXPECT_TRUE(eventually([&] { return place_of(bone_colour).x > 0; }));
}

TEST_F(Panels, SwingTabChangesAPartTheWindAndTheColliders) {
  click_each({"swing", "Use it", "Ribbon", "Wind and floor"});
  scroll_to("Gusts");
  click("Gusts", 0.99f);
  const ModelEntry doll = saved().models.at(0);
  EXPECT_EQ(doll.swing_settings->parts.at(0).solver, PartSolver::kVerlet);
  EXPECT_NE(doll.swing_settings->bones, doll.swing_document->defaults().bones);
  EXPECT_EQ(doll.swing_settings->wind.gusts, 1);

  click_each({"Wind and floor", "Colliders"});
  scroll_to("##add");
  click_each({"##add", "センター"});
  EXPECT_EQ(saved().models.at(0).swing_settings->colliders.size(), doll.swing_settings->colliders.size() + 1);
}

TEST_F(Panels, SwingTabFollowsAClickOnAModelWithoutParts) {
  folder.write("wall.pmx", write_pmx(scenery_model(200)));
  click("+ Stage or prop");
  name_the_file("wall.pmx");
  click_each({"人形", "swing", "Use it"});
  click_at({20, 150});
  EXPECT_TRUE(lacks("Ribbon"));
  EXPECT_EQ(saved().models.size(), 2U);
}

TEST_F(Panels, IkTabChangesTheSolverAChainAndItsLinks) {
  click_each({"ik", "FABRIK", "Chain"});
  click("FK to IK", 0.5f);
  click_each({"Limits", "##links", "センター"});
  xdotool({"key", "Escape"});
  const Project project = saved();
  EXPECT_EQ(project.settings.ik.solver, IkSolver::kFabrik);
  const ChainSettings& chain = project.models.at(0).ik_settings->chains.at(0);
  EXPECT_NEAR(chain.blend, 0.5f, 0.05f);
  EXPECT_EQ(chain.links.back().bone, kCentre);

  click_each({"Pose", "Save the pose as VPD..."});
  name_the_file("still");
  EXPECT_TRUE(file_appears("still.vpd"));
}

TEST_F(Panels, ExportDialogOffersTheCameraThatWasLeft) {
  click_each({"camera", "Automatic", "Free", "File", "Export a video...", "Use the automatic camera"});
  EXPECT_TRUE(shows("Camera: Automatic*"));
  EXPECT_TRUE(lacks("Use the automatic camera"));
}

TEST_F(Panels, ExportDialogRefusesWhatTheCommandRefusesAndRemembersItsSettings) {
  click_each({"File", "Export a video..."});
  type_into("Size", "33", 0.25f);
  EXPECT_TRUE(shows("an MP4 needs an even width and height"));
  EXPECT_TRUE(lacks("Export..."));

  type_into("Size", "20", 0.75f);
  click("PNG pictures");
  type_into("Frame rate", "1");
  click("Export...");
  name_the_file("pictures");
  ASSERT_TRUE(shows((folder / "pictures").string() + ": done"));
  EXPECT_EQ(decode_image(read_file(folder / "pictures/00003.png")).width, 33);
  click("Close");
  EXPECT_TRUE(saved().exporting == (ExportSettings{ExportFormat::kPng, glm::ivec2(33, 20), 1}));
}

TEST_F(Panels, BakeDialogWritesAMotion) {
  click_each({"File", "Bake to VMD...", "Swing", "Verlet", "Bake..."});
  name_the_file("baked");
  ASSERT_TRUE(shows("baked.vmd: *"));
  const Motion baked = std::get<MotionPointer>(load_asset(folder / "baked.vmd"))->motion;
  EXPECT_NE(index_of(baked.bones, "髪1"), kNone);
}

TEST_F(Panels, DoctorTabEditsABodyAndALatticeAndSavesThemAsAPmx) {
  const Model doll = shod_doll();
  click_each({"ik", "doctor", "Let out clothes", "Add a lattice", "Material 1"});
  const glm::ivec2 corner = place_of_widget("lattice corner");
  drag(corner, corner - glm::ivec2(30, 0));
  click_each({"Let out clothes", "Rigid bodies and joints", "Body", doll.bodies[1].name.c_str()});
  const glm::ivec2 mass = place_of_widget("Mass");
  drag(mass, mass + glm::ivec2(40, 0));
  const Reshaping reshaping = saved().models.at(0).reshaping;
  EXPECT_LT(
      std::ranges::min(reshaping.lattices.at(0).moves, {}, [](const glm::vec3& move) { return move.x; }).x,
      -0.5f);
  EXPECT_GT(reshaping.bodies.at(1).mass, doll.bodies[1].mass);

  click_each({"Save as PMX...", "Save..."});
  name_the_file("mended");
  ASSERT_TRUE(shows("mended.pmx: written, with these changes:"));
  const Model mended = std::get<ModelPointer>(load_asset(folder / "mended.pmx"))->model;
  EXPECT_EQ(mended.bodies.at(1).mass, reshaping.bodies.at(1).mass);
  EXPECT_EQ(mended.morphs.size(), doll.morphs.size() + 1);
}

TEST_F(Panels, HelpAndReadmeDialogsOpenAndClose) {
  click_each({"Help", "Keys and mouse"});
  EXPECT_TRUE(shows("Previous key"));
  xdotool({"key", "Escape"});
  folder.write("readme.txt", "Do not sell this doll.");
  click_each({"About this model", "Readme and terms..."});
  EXPECT_TRUE(shows("Do not sell this doll."));
  xdotool({"key", "Escape"});
  EXPECT_TRUE(shows("File"));
}

TEST_F(Panels, LostFilesDialogIsShownTheWayAndTheOpeningIsUndone) {
  const std::filesystem::path moved = folder.write("attic/renamed.pmx", write_pmx(leg_model()));
  folder.write("other.odori", R"({"format": "odori scene", "version": 1, "models": [{"file": "gone.pmx"}]})");
  saved();
  answer_dialog("ctrl+o", "other.odori");
  click("Find...");
  name_the_file(moved.string());
  ASSERT_TRUE(title_becomes(R"(other.odori\* - .*)"));
  undo();
  EXPECT_TRUE(title_becomes("show.odori - .*"));
}

// The built-in dancer, whose left knee has lost its limit.
class DancerPanels : public Panels {
 protected:
  Arguments files_to_open() const override {
    Dancer dancer;
    dancer.chain().links[0].limits.reset();
    folder.write("doll.pmx", write_pmx(dancer.model));
    return Panels::files_to_open();
  }
};

TEST_F(DancerPanels, DoctorTabShowsAFindingAndTriesItsFix) {
  click_each({"ik", "doctor", words_of(Fault::kKneeLimitMissing).title, "Try the fix", "Leave it"});
  const ModelEntry dancer = saved().models.at(0);
  EXPECT_FALSE(*dancer.ik_settings == dancer.ik_document->defaults());
  EXPECT_TRUE(dancer.adjustments.pose == ManualPose{});
}

TEST_F(DancerPanels, FitTabFitsLocksAndTakesAContactFromTheTimeline) {
  click_each({"fixes", "fit", "Fit the motion to this body", "Lock planted feet"});
  const glm::ivec2 from = place_of_widget("strip", 0.25f) - glm::ivec2(0, 5);
  drag(from, from + glm::ivec2(100, 0));
  const RetargetSettings retarget = saved().models.at(0).retarget;
  EXPECT_TRUE(retarget.fits && retarget.locks_feet);
  EXPECT_EQ(retarget.contact_edits.size(), 1U);
}

TEST_F(DancerPanels, CompareTabMeasuresTwoSidesAndLaysThemOut) {
  click_each({"Close", "swing", "compare", "Show two sides", "Wipe"});
  EXPECT_TRUE(shows("##part")) << "there are figures";
  const glm::ivec2 handle = place_of_widget("<  >");
  drag(handle, handle - glm::ivec2(100, 0));
  const Project project = saved();
  EXPECT_TRUE(project.settings.compares);
  EXPECT_EQ(project.picture.layout, Layout::kWipe);
  EXPECT_LT(project.picture.wipe, 0.35f);
}

TEST_F(DancerPanels, CompareTabFollowsItsVerdictsAndShowsTheResult) {
  click_each({"Close", "swing", "compare", "Show two sides"});
  EXPECT_TRUE(saved().settings.compares);
  click_each({"Give each part its better solver"});
  EXPECT_FALSE(saved().settings.compares);
}

}  // namespace
}  // namespace odori::test
