#include "formats/mmd/pmx.h"
#include "formats/mmd/vmd.h"
#include "player/project/line_up.h"
#include "tests/support/acting.h"
#include "tests/support/editing.h"
#include "tests/support/zips.h"

namespace odori::test {
namespace {

using testing::ElementsAre;

Editor doll_with_prop() {
  Editor editor(scene_of(
      assemble_project({{asset_of(doll_model()), asset_of(scenery_model(1)), asset_of(sway_motion())}})));
  editor.selection = {1};
  set_carrier(editor.edit_model(), ParentLink{editor.project().models[0].id, doll_model().bones.back().name});
  place_model(editor.edit(), editor.selected_entry()->id, {.position = kAxisX, .scale = 2});
  editor.commit();
  return editor;
}

testing::AssertionResult prop_is_on_the_hair(const Scene& scene) {
  const Pose& doll = scene.actors()[0].pose();
  const Pose& prop = scene.actors()[1].pose();
  return near(prop.place_of(0) * prop.scale,
              doll.model_from_bone.back() * (kAxisX / doll.scale) * doll.scale);
}

TEST(Props, FollowASwingingBoneInTheWindowAndInAnExport) {
  Editor editor = doll_with_prop();
  EXPECT_THAT(editor.project().models[1].motions, ElementsAre()) << "the dance passes it by";
  editor.transport.set_playing(false);
  editor.transport.seek(25);
  catch_up(editor);
  EXPECT_TRUE(prop_is_on_the_hair(editor.scene()));

  Scene scene(editor.project(), {});
  scene.pose_at(25);
  EXPECT_EQ(scene.actors()[1].pose(), editor.scene().actors()[1].pose());

  editor.selection = {0};
  place_model(editor.edit(), editor.selected_entry()->id,
              {.position = {9, 0, 0}, .turn_degrees = 40, .scale = 0.5f});
  editor.advance(0.1);
  EXPECT_TRUE(prop_is_on_the_hair(editor.scene()));
}

TEST(Props, GoToTheNextDancerAndArePutDownWhenSheLeaves) {
  Editor editor = doll_with_prop();
  add_to(editor, {{asset_of(doll_model())}});
  ASSERT_EQ(editor.project().models.size(), 2U);
  EXPECT_EQ(editor.project().models[1].links.at(0).parent, editor.project().models[0].id);
  remove_model_at(editor, 0);
  EXPECT_TRUE(editor.project().models[0].links.empty());
}

TEST(Props, JoinWithoutReplacingTheDancerOrStartingTheDanceAgain) {
  Editor editor = doll_with_prop();
  editor.transport.seek(30);
  add_to(editor, {{asset_of(scenery_model(1))}});
  add_to(editor, {{asset_of(leg_model())}}, NewDancers::kTakeForScenery);
  EXPECT_EQ(std::ranges::count_if(editor.project().models,
                                  [](const ModelEntry& entry) { return entry.prepared->is_scenery; }),
            3);
  EXPECT_EQ(editor.transport.frame(), 30);
}

TEST(Dancers, EachHaveTheirOwnSolverAndCanBeLinedUp) {
  Editor editor(
      scene_of(assemble_project({{asset_of(sway_motion()), asset_of(doll_model()), asset_of(doll_model())}}),
               {Physics::kBullet}));
  editor.edit_model().physics = Physics::kVerlet;
  editor.apply();
  Scene scene(editor.project(), editor.project().settings);
  scene.pose_at(25);
  for (size_t entry = 0; const Physics physics : {Physics::kBullet, Physics::kVerlet}) {
    Actor alone(bound_model_of(doll_model(), sway_motion()), physics);
    alone.pose_at(25);
    EXPECT_EQ(scene.actors()[entry++].pose(), alone.pose());
  }
  EXPECT_TRUE(has_dancers_in_one_place(editor.project()));
  line_up_all(editor.edit());
  editor.apply();
  EXPECT_FALSE(has_dancers_in_one_place(editor.project()));
}

TEST(Dancers, OfOneFileShareTheirModel) {
  const TemporaryFolder folder;
  const std::filesystem::path path = folder.write("doll.pmx", write_pmx(doll_model()));
  Editor editor({});
  for (int copy = 0; copy < 2; ++copy) open_in(editor, {{path}}, NewDancers::kJoin);
  open_in(editor, {{folder.write("doll.pmx", write_pmx(leg_model()))}}, NewDancers::kJoin);
  const std::vector<ModelEntry>& models = editor.project().models;
  EXPECT_EQ(models.at(0).prepared, models.at(1).prepared);
  EXPECT_NE(models[0].prepared, models.at(2).prepared) << "the file has changed";
}

TEST(Dancers, CrossfadeFromOneDanceToTheNext) {
  const auto dance_at = [](float x) {
    return asset_of(Motion{.bones = {moving_track("センター", {{0, {x, 0, 0}}, {90, {x, 0, 0}}})}});
  };
  Editor editor(scene_of(assemble_project({{asset_of(doll_model()), dance_at(-5)}})));
  const auto advance = [&] {
    editor.advance(1.0 / 60);
    return editor.scene().actors()[0].pose().place_of(kCentre).x;
  };
  float x = advance();
  add_to(editor, {{dance_at(5)}});
  for (int picture = 0; picture < 40; ++picture) {
    const float before = std::exchange(x, advance());
    EXPECT_THAT(x - before, testing::AllOf(testing::Ge(0), testing::Lt(0.5f))) << picture;
  }
  EXPECT_EQ(x, 5);

  editor.undo();
  editor.transport.seek(10);
  EXPECT_EQ(advance(), -5) << "a seek shows the frame as it is";
}

TEST(Light, SetByHandWinsOverItsKeysAndCanBeUndone) {
  const Light keyed{.colour = kAxisX};
  const Light own{.colour = kAxisY};
  Editor editor(
      scene_of(assemble_project({{asset_of(leg_model()), asset_of(Motion{.light = {{0, keyed}}})}})));
  editor.advance(0);
  const uint64_t revision = editor.pose_revision();
  editor.edit().light = own;
  editor.advance(0);
  EXPECT_EQ(editor.scene().views({})[0].light, own);
  EXPECT_GT(editor.pose_revision(), revision);
  editor.undo();
  EXPECT_EQ(editor.scene().views({})[0].light, keyed);
}

TEST(Opening, AModelsSamplesGiveWayAndItsPropsAreOnlyOffered) {
  const TemporaryFolder folder;
  const std::filesystem::path zip =
      write_zip(folder.path() / "model.zip", {{"a_mic.pmx", write_pmx(scenery_model(1))},
                                              {"doll.pmx", write_pmx(doll_model())},
                                              {"sample.vmd", write_vmd(sway_motion())},
                                              {"voice.wav", click_track(8000, 1, {})}});
  const std::filesystem::path dance = folder.write("dance.vmd", write_vmd(sway_motion()));
  Progress progress;
  const Opened opened = read_files({{dance, zip}}, progress);
  EXPECT_GT(progress.share(), 0.99f);
  ASSERT_EQ(opened.loaded.models.size(), 1U);
  ASSERT_EQ(opened.choices.size(), 1U);

  Editor editor(SavedScene{});
  EXPECT_THAT(take_in(opened, editor), ElementsAre(testing::HasSubstr("sample.vmd: passed over"),
                                                   testing::HasSubstr("voice.wav: passed over")));
  EXPECT_THAT(editor.project().models[0].motions,
              ElementsAre(testing::Property(&MotionSource::file,
                                            testing::Pointee(testing::Field(&MotionAsset::path, dance)))));
  EXPECT_FALSE(editor.project().sound.asset);
  take_in(read_files(request_for(opened.choices[0], zip / "a_mic.pmx"), progress), editor);
  ASSERT_EQ(editor.project().models.size(), 2U);
  EXPECT_TRUE(editor.project().models[1].prepared->is_scenery);
}

TEST(Opening, ReportsOnlyWhatMatters) {
  const TemporaryFolder folder;
  Model model = doll_model();
  model.textures = {"gone.png"};
  model.materials[0].texture = 0;
  Motion nearly = sway_motion();
  nearly.bones.push_back(moving_track("しっぽ", {{5, kAxisX}}));
  const auto troubles = [&](const Model& dancer, const Motion& motion) {
    Progress unseen;
    const Opened opened = read_files(
        {{folder.write("a.pmx", write_pmx(dancer)), folder.write("a.vmd", write_vmd(motion))}}, unseen);
    Editor editor(SavedScene{});
    take_in(opened, editor);
    return troubles_of(opened.loaded, editor.project());
  };
  EXPECT_THAT(troubles(doll_model(), nearly), ElementsAre());
  EXPECT_THAT(
      troubles(model, {.bones = {nearly.bones.back()}}),
      ElementsAre("a.pmx: missing textures: gone.png", "a.pmx: it lacks most of the bones that a.vmd moves"));
}

}  // namespace
}  // namespace odori::test
