#include "base/files/file_io.h"
#include "formats/mmd/pmx.h"
#include "formats/mmd/vpd.h"
#include "player/animation/ik/added_chains.h"
#include "player/editor/model_watch.h"
#include "player/project/saving/pose_file.h"
#include "tests/support/acting.h"
#include "tests/support/editing.h"
#include "tests/support/files.h"

namespace odori::test {
namespace {

struct Posing : testing::Test {
  Posing() { editor.transport.set_playing(false); }

  Editor open() const {
    return Editor(scene_of(assemble_project({{load_asset(file), asset_of(sway_motion())}})));
  }
  const ModelEntry& entry() const { return *editor.selected_entry(); }
  glm::vec3 shown(BoneIndex bone) {
    editor.advance(0);
    return editor.selected_actor()->pose().place_of(bone);
  }
  void lift_foot() {
    editor.edit_model().adjustments.pose = {.bones = {{kFootGoal, {.translation = {0, 3, -1}}}}};
    editor.commit();
  }
  template <typename Change>
  void change_ik_settings(Change change) {
    IkSettings ik_settings = *entry().ik_settings;
    change(ik_settings);
    set_ik_settings(editor.edit_model(), ik_settings);
    editor.commit();
  }
  // As a model editor would, a while later.
  void rewrite(ByteView bytes) const {
    const auto before = std::filesystem::last_write_time(file);
    write_file(file, bytes);
    std::filesystem::last_write_time(file, before + std::chrono::seconds(2));
  }

  TemporaryFolder folder;
  std::filesystem::path file = folder.write("doll.pmx", write_pmx(doll_model()));
  Editor editor = open();
};

TEST_F(Posing, MovesAGoalAndIsUndone) {
  lift_foot();
  EXPECT_TRUE(near(shown(kAnkle), {0, 4, -1}, 0.01f));
  editor.undo();
  EXPECT_TRUE(near(shown(kAnkle), {0, 1, 0}, 0.01f));
}

TEST_F(Posing, AddsToTheKeysOrIgnoresThem) {
  editor.transport.seek(20);
  const glm::vec3 keyed = shown(kCentre);
  editor.edit_model().adjustments.pose = {.bones = {{kCentre, {.translation = kAxisZ}}}};
  editor.apply();
  EXPECT_TRUE(near(shown(kCentre), keyed + kAxisZ));
  editor.edit_model().adjustments.pose = {.ignores_motion = true};
  editor.apply();
  EXPECT_TRUE(near(shown(kCentre), {0, 8, 0}));
}

TEST_F(Posing, SetsTheHairSwinging) {
  const BoneIndex tip = count_of(entry().prepared->model().bones) - 1;
  catch_up(editor);
  const glm::vec3 hanging = shown(tip);
  editor.edit_model().adjustments.pose = {.bones = {{kCentre, {.translation = kAxisX}}}};
  for (int step = 0; step < 6; ++step) editor.advance(1.0 / 60);
  EXPECT_GT(glm::distance(shown(tip), hanging + kAxisX), 0.1f);
  catch_up(editor);
  EXPECT_TRUE(near(shown(tip), hanging + kAxisX, 0.1f));
}

TEST_F(Posing, FollowsAChainsSwitchAndSavesItBesideTheModel) {
  const Bytes before = read_file(file);
  lift_foot();
  change_ik_settings([](IkSettings& ik_settings) { ik_settings.chains[0].state = ChainSwitch::kOff; });
  EXPECT_TRUE(near(shown(kAnkle), {0, 1, 0}));
  EXPECT_EQ(entry().unsaved_kind(), SettingsKind::kIk);
  save_settings(entry(), SettingsKind::kIk, editor.project());
  EXPECT_EQ(open().selected_entry()->ik_settings->chains[0].state, ChainSwitch::kOff);
  EXPECT_EQ(read_file(file), before);
}

TEST_F(Posing, PullsAnAddedChainToItsPinWhereverTheModelStands) {
  change_ik_settings([&](IkSettings& ik_settings) {
    ik_settings.chains[add_chain_to(entry().prepared->model(), kKnee, ik_settings)].links.resize(1);
  });
  place_model(editor.edit(), editor.selected_entry()->id, {.position = {10, 0, 0}});
  editor.edit_model().adjustments.pose = {.pins = {{kKnee, {0, 10, -4.5f}}}};
  editor.apply();
  EXPECT_TRUE(near(shown(kKnee), {10, 10, -4.5f}, 0.01f));
  change_ik_settings([](IkSettings& ik_settings) { ik_settings.chains.pop_back(); });
  EXPECT_TRUE(entry().adjustments.pose.pins.empty());
}

TEST_F(Posing, IsSavedAsAVpdThatGivesTheSamePoseWithoutTheSettings) {
  editor.transport.seek(20);
  lift_foot();
  editor.edit().settings = {.ik = {.solver = IkSolver::kFabrik}};
  editor.apply();
  for (const float blend : {1.0f, 0.5f}) {
    change_ik_settings([&](IkSettings& ik_settings) { ik_settings.chains[0].blend = blend; });
    Warnings warnings;
    const Motion pose =
        read_vpd(write_vpd(capture_pose(editor.selected_actor()->bound_model(), 20), warnings), warnings);
    EXPECT_TRUE(warnings.empty());
    Actor plain(bound_model_of(doll_model(), pose), Physics::kOff);
    plain.pose_at(0);
    for (const BoneIndex bone : {kCentre, kKnee, kAnkle})
      EXPECT_TRUE(near(plain.pose().place_of(bone), shown(bone), 0.01f));
    EXPECT_NEAR(plain.pose().morph_weights[0], editor.selected_actor()->pose().morph_weights[0], 1e-5);
  }
}

TEST_F(Posing, GivesWayToAPoseThatIsOpened) {
  lift_foot();
  add_to(editor, {{asset_of(capture_pose(editor.selected_actor()->bound_model(), 0))}});
  EXPECT_TRUE(near(shown(kAnkle), {0, 4, -1}, 0.01f));
}

TEST_F(Posing, OutlastsAReloadOfTheModel) {
  ModelWatch watch;
  EXPECT_TRUE(watch.poll(editor.project()).empty());
  editor.transport.seek(20);
  editor.selection = {0, kFootGoal};
  change_ik_settings([](IkSettings& ik_settings) { ik_settings.chains[0].iterations = 77; });
  lift_foot();

  Model mended;  // With other numbers for its bones.
  const BoneIndex goal = add_bone(mended, "左足ＩＫ", {0, 1, 0});
  const BoneIndex hip = add_bone(mended, "左足", {0, 10, 0});
  const BoneIndex ankle = add_bone(mended, "左足首", {0, 1, 0}, add_bone(mended, "左ひざ", {0, 5, -1}, hip));
  mended.ik_chains.push_back({goal, ankle, 40, 2, {{hip + 1, kKneeLimits}, {hip}}});
  rewrite(write_pmx(mended));
  EXPECT_TRUE(watch.poll(editor.project()).empty()) << "it may be half written";
  ASSERT_THAT(watch.poll(editor.project()), testing::ElementsAre(file));
  editor.reload_model(file);
  EXPECT_TRUE(watch.poll(editor.project()).empty());

  EXPECT_TRUE(near(shown(ankle), {0, 4, -1}, 0.01f));
  EXPECT_EQ(editor.transport.frame(), 20);
  EXPECT_EQ(editor.selection.bone, goal);
  EXPECT_EQ(entry().ik_settings->chains[0].iterations, 77);
  EXPECT_EQ(editor.closed_models.first_unsaved(), nullptr);
  editor.undo();
  EXPECT_EQ(entry().prepared->model().bones.size(), 4U);
  EXPECT_TRUE(near(shown(ankle), {0, 1, 0}, 0.01f));
}

TEST_F(Posing, KeepsTheModelIfItsFileIsBroken) {
  lift_foot();
  rewrite(as_bytes("PMX "));
  EXPECT_THAT(error_from([&] { editor.reload_model(file); }), testing::HasSubstr("doll.pmx"));
  EXPECT_TRUE(near(shown(kAnkle), {0, 4, -1}, 0.01f));
}

}  // namespace
}  // namespace odori::test
