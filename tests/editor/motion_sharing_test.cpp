#include "formats/mmd/pmx.h"
#include "formats/mmd/vmd.h"
#include "player/project/line_up.h"
#include "tests/support/acting.h"
#include "tests/support/editing.h"
#include "tests/support/zips.h"

namespace odori::test {
namespace {

using Names = std::vector<std::string>;

struct MotionSharing : testing::Test {
  static Bytes dancer(const char* name) {
    Model model = doll_model();
    model.name = name;
    return write_pmx(model);
  }

  // It has センター, as most props do.
  static Bytes prop(const char* name, int bones = 1) {
    Model model = scenery_model(1);
    model.name = name;
    model.bones[0].name = "センター";
    while (count_of(model.bones) < bones) add_bone(model, std::to_string(model.bones.size()), {});
    return write_pmx(model);
  }

  static Bytes dance(const char* made_for, float x = 0) {
    Motion motion = sway_motion();
    motion.model_name = made_for;
    for (BoneKey& key : motion.bones[0].keys) key.value.translation.x += x;
    motion.bones.push_back(turned_track("頭", turn(10, kAxisX)));
    return write_vmd(motion);
  }

  static Bytes drift(const char* made_for) {
    return write_vmd(
        {.model_name = made_for, .bones = {moving_track("センター", {{0, {0, 0, 0}}, {30, {0, 5, 0}}})}});
  }

  static Bytes lips(uint32_t last = 60) {
    return write_vmd({.morphs = {{.name = "あ", .keys = {{0, 0}, {last, 1}}}}});
  }

  std::filesystem::path pack(const char* name, const std::vector<Zipped>& files) const {
    return write_zip(folder / name, files);
  }

  void name(std::initializer_list<std::filesystem::path> paths, FileOrder order = FileOrder::kAsNamed) {
    Unpacked unpacked;
    Progress unseen;
    for (const std::filesystem::path& path : paths) unpack(path, unpacked, unseen);
    project = {};
    notes = add_to_project(project, LoadedAssets(unpacked.deliveries, NewDancers::kJoin, order), 0);
    choices = open_choices(unpacked.choices, project);
    line_up(project);
  }

  // By model entry: the names of its motions.
  static std::vector<Names> motions_in(const Project& of) {
    std::vector<Names> all;
    for (const ModelEntry& entry : of.models) {
      Names& names = all.emplace_back();
      for (const MotionSource& motion : entry.motions) names.push_back(motion->path.stem().string());
    }
    return all;
  }

  static std::vector<float> places_in(const Project& of) {
    std::vector<float> places;
    places.reserve(of.models.size());
    for (const ModelEntry& entry : of.models) places.push_back(entry.adjustments.placement.position.x);
    return places;
  }

  TemporaryFolder folder;
  std::filesystem::path miku = folder.write("miku.pmx", dancer("ミク"));
  std::filesystem::path luka = folder.write("luka.pmx", dancer("ルカ"));
  std::filesystem::path left = folder.write("left.vmd", dance("ミク", 8));
  std::filesystem::path right = folder.write("right.vmd", dance("ルカ", -8));
  std::filesystem::path show = pack("show.zip", {{"a.pmx", dancer("A")},
                                                 {"own.vmd", dance("A")},
                                                 {"camera.vmd", write_vmd({.camera = {{0}}})},
                                                 {"song.wav", click_track(8000, 1, {})}});
  Project project;
  Warnings notes;
  std::vector<Choice> choices;
};

TEST_F(MotionSharing, EachDancerKeepsItsOwn) {
  for (const FileOrder order : {FileOrder::kAsNamed, FileOrder::kAny}) {
    name({show, luka, right}, order);
    EXPECT_EQ(motions_in(project), (std::vector<Names>{{"own"}, {"right"}}));
    EXPECT_TRUE(project.sound.asset && project.view_motions.size() == 1);
    EXPECT_THAT(notes, testing::IsEmpty());
  }
}

TEST_F(MotionSharing, WhateverIsPassedOverIsNamed) {
  name({show, right});
  EXPECT_EQ(motions_in(project), (std::vector<Names>{{"right"}}));
  EXPECT_THAT(notes, testing::AllOf(mentions("own.vmd"), mentions("camera.vmd"), mentions("song.wav")));

  const std::filesystem::path song = folder.write("mine.wav", click_track(8000, 1, {}));
  name({song, folder.write("mine.vmd", write_vmd({.camera = {{5}}})), show});
  EXPECT_EQ(project.sound.asset->path, song);
  EXPECT_THAT(notes, testing::ElementsAre(testing::HasSubstr("camera.vmd: passed over, as mine.vmd"),
                                          testing::HasSubstr("song.wav: passed over, as mine.wav")));
}

TEST_F(MotionSharing, AMotionGoesToTheModelThatItWasMadeFor) {
  const std::vector<Names> duet{{"left"}, {"right"}};
  name({miku, luka, right, left});
  EXPECT_EQ(motions_in(project), duet);
  name({right, left, miku, luka}, FileOrder::kAny);
  EXPECT_EQ(motions_in(project), duet);
  name({pack("duet.zip", {{"a.pmx", dancer("ミク")},
                          {"b.pmx", dancer("ルカ")},
                          {"right.vmd", dance("ルカ")},
                          {"left.vmd", dance("ミク")}})});
  EXPECT_EQ(motions_in(project), duet);
  EXPECT_THAT(choices, testing::IsEmpty());
}

TEST_F(MotionSharing, TheOrderOnTheCommandLineStillDecides) {
  name({miku, right, luka, left});
  EXPECT_EQ(motions_in(project), (std::vector<Names>{{"right"}, {"left"}}));
  name({left, miku, luka});
  EXPECT_EQ(motions_in(project), (std::vector<Names>{{"left"}, {"left"}}));
}

TEST_F(MotionSharing, DancesNamedAfterARowOfDancersAreDealtOut) {
  const std::filesystem::path first = folder.write("first.vmd", dance("X"));
  const std::filesystem::path second = folder.write("second.vmd", dance("X", 1));
  name({miku, luka, first, second});
  EXPECT_EQ(motions_in(project), (std::vector<Names>{{"first"}, {"second"}}));
  name({miku, first, second});
  EXPECT_THAT(notes, mentions("first.vmd: second.vmd overrides"));
}

TEST_F(MotionSharing, LipsThatArePackedWithoutADanceStay) {
  name({pack("singer.zip", {{"a.pmx", dancer("A")}, {"lips.vmd", lips()}}), left});
  EXPECT_THAT(motions_in(project).at(0), testing::UnorderedElementsAre("left", "lips"));
}

TEST_F(MotionSharing, AddingToASceneKeepsItsSongAndNamesWhatGoes) {
  const std::filesystem::path song = folder.write("mine.wav", click_track(8000, 1, {}));
  const auto add = [&](const std::filesystem::path& path) {
    Unpacked unpacked;
    Progress unseen;
    unpack(path, unpacked, unseen);
    return add_to_project(project, LoadedAssets(unpacked.deliveries, NewDancers::kJoin, FileOrder::kAsNamed),
                          0);
  };
  name({miku, left, song});
  EXPECT_THAT(add(show), mentions("song.wav: passed over"));
  EXPECT_EQ(project.sound.asset->path, song);
  EXPECT_THAT(add(right), mentions("left.vmd: taken out"));
}

TEST_F(MotionSharing, ADamagedFileInAPackIsNamed) {
  const std::vector<Zipped> files{
      {"a.pmx", dancer("A")}, {"zeros.vmd", Bytes(99)}, {"empty.vpd", {}}, {"cut.zip", Bytes(9)}};
  for (const Zipped& file : files) folder.write("in/" + file.stored_name, file.contents);
  for (const std::filesystem::path& path : {pack("in.zip", files), folder / "in"}) {
    Unpacked unpacked;
    Progress unseen;
    unpack(path, unpacked, unseen);
    EXPECT_THAT(unpacked.unreadable,
                testing::AllOf(mentions("zeros.vmd"), mentions("empty.vpd"), mentions("cut.zip")));
  }
}

TEST_F(MotionSharing, APropsMotionInAPackIsNoSecondDance) {
  for (const auto& [made_for, bones] : {std::pair("マイク", 1), {"", 1}, {"マイク", 40}}) {
    name({pack("a.zip", {{"a.pmx", dancer("A")},
                         {"dance.vmd", dance("B")},
                         {"a_mic.pmx", prop("マイク", bones)},
                         {"a_mic.vmd", drift(made_for)}})});
    EXPECT_EQ(motions_in(project), (std::vector<Names>{{"a_mic"}, {"dance"}})) << made_for << bones;
    EXPECT_TRUE(project.models[0].prepared->is_scenery);
    EXPECT_THAT(choices, testing::IsEmpty());
  }
  const std::filesystem::path dances =
      pack("b.zip", {{"a_mic.vmd", drift("マイク")}, {"dance.vmd", dance("B")}});
  name({miku, dances});
  EXPECT_EQ(motions_in(project), (std::vector<Names>{{"dance"}}));
  EXPECT_THAT(notes, mentions("a_mic.vmd: passed over"));
  name({folder.write("mic.pmx", prop("マイク")), miku, dances});
  EXPECT_EQ(motions_in(project), (std::vector<Names>{{"a_mic"}, {"dance"}}));
}

TEST_F(MotionSharing, DancersAreLinedUpUnlessTheirDancesSpaceThem) {
  name({left, miku, luka});
  EXPECT_THAT(places_in(project), testing::ElementsAre(-6.5f, 6.5f));
  name({miku, left, luka, right});
  EXPECT_THAT(places_in(project), testing::ElementsAre(0, 0));
  name({miku, left, luka, right, miku, left});
  EXPECT_EQ(places_in(project)[0], places_in(project)[1]);
  EXPECT_GE(places_in(project)[2] - places_in(project)[0], 13);
}

TEST_F(MotionSharing, ADuetsSecondPartTakesTheAutomaticOffsetAwayButNotTheUsers) {
  Editor editor(SavedScene{});
  open_in(editor, {{miku, left}});
  open_in(editor, {{luka}}, NewDancers::kJoin);
  EXPECT_THAT(places_in(editor.project()), testing::ElementsAre(-6.5f, 6.5f));
  open_in(editor, {{right}});
  EXPECT_THAT(places_in(editor.project()), testing::ElementsAre(0, 0));
  editor.undo();
  place_model(editor.edit(), editor.selected_entry()->id, {{2, 0, 0}});
  editor.apply();
  open_in(editor, {{right}});
  EXPECT_THAT(places_in(editor.project()), testing::ElementsAre(-6.5f, 2));
}

TEST_F(MotionSharing, ALipMotionDoesNotLengthenADance) {
  const std::filesystem::path long_lips = folder.write("lips.vmd", lips(500));
  name({miku, left, luka, long_lips});
  const Scene scene(project, {.physics = Physics::kOff});
  EXPECT_EQ(scene.last_frame(), 90);
  EXPECT_THAT(scene.warnings(), mentions("lips.vmd: it runs on to frame 500"));
  name({miku, long_lips});
  EXPECT_EQ(Scene(project, {.physics = Physics::kOff}).last_frame(), 500);
}

TEST_F(MotionSharing, LipsAndTheManualPoseOutlastEachOtherAndANewDance) {
  Editor editor(SavedScene{});
  open_in(editor, {{miku, left}});
  const ManualPose pose{.bones = {{kCentre, {kNoRotation, {0, 1, 0}}}}};
  editor.edit_model().adjustments.pose = pose;
  editor.apply();
  open_in(editor, {{folder.write("lips.vmd", lips())}});
  EXPECT_TRUE(editor.selected_entry()->adjustments.pose == pose);
  EXPECT_THAT(open_in(editor, {{right}}), mentions("posed by hand"));
  EXPECT_TRUE(editor.selected_entry()->adjustments.pose == pose);
  EXPECT_EQ(motions_in(editor.project()), (std::vector<Names>{{"right", "lips"}}));
}

TEST(Viewpoint, IsOnlyBorrowedByADragOrACloserLook) {
  const Motion camera{.camera = {{0}, {60, {.distance = -20}}}};
  Editor editor(
      scene_of(assemble_project({{asset_of(doll_model()), asset_of(sway_motion()), asset_of(camera)}}),
               {.physics = Physics::kOff}));
  Viewpoint& viewpoint = editor.viewpoint;
  const auto distance_at = [&](Frame frame) { return viewpoint.aim(editor.scene(), frame, 1).distance; };
  ASSERT_EQ(distance_at(0), -45);
  viewpoint.hold();
  EXPECT_EQ(distance_at(30), -45);
  EXPECT_EQ(viewpoint.steering().mode, CameraMode::kMotion);
  EXPECT_EQ(distance_at(60), -20);

  viewpoint.place({.distance = -7});
  viewpoint.begin_detour();
  viewpoint.zoom(2);
  EXPECT_EQ(distance_at(0), -14);
  EXPECT_EQ(editor.snapshot().view.camera.free_camera.distance, -7);
  editor.transport.set_playing(true);
  editor.apply();
  EXPECT_EQ(distance_at(0), -7);
}

}  // namespace
}  // namespace odori::test
