#include "formats/mmd/pmx.h"
#include "player/project/saving/scene_file.h"
#include "tests/doctor/mending.h"
#include "tests/support/editing.h"

namespace odori::test {
namespace {

// The square's right edge is pulled out by 1, and so is its left if it is mirrored.
Lattice widening(bool is_mirrored) {
  Lattice lattice{{0}, is_mirrored};
  for (int point = Lattice::kSize.x - 1; point < Lattice::kPoints; point += Lattice::kSize.x)
    lattice.move(point, kAxisX);
  return lattice;
}

ModelEntry reshaped_doll(ModelPointer asset = asset_of(doll_model())) {
  ModelEntry entry = make_entry(std::move(asset), {asset_of(sway_motion())});
  const Model& model = entry.prepared->model();
  (entry.reshaping.bodies[2] = model.bodies[2]).linear_damping = 0.999f;
  (entry.reshaping.joints[1] = model.joints[1]).angular_spring = glm::vec3(50);
  entry.reshaping.lattices = {widening(true)};
  return entry;
}

TEST(Lattices, MoveOnlyTheirMaterialsAndBothSidesIfMirrored) {
  Model model = scenery_model(2);
  add_square(model, {}, 2);
  const auto width_with = [&](const Lattice& lattice) {
    Model changed = model;
    reshape_model({.lattices = {lattice}}, changed);
    EXPECT_TRUE(std::ranges::equal(std::span(changed.vertices).last(4), std::span(model.vertices).last(4)));
    const Box box = box_of(lattice, changed);
    return glm::vec3(box.lower.x, box.upper.x, 0);
  };
  EXPECT_TRUE(near(width_with(widening(false)), {-2, 3, 0}));
  EXPECT_TRUE(near(width_with(widening(true)), {-3, 3, 0}));
}

TEST(Lattices, MovedAsAWholeMoveEveryVertexAlike) {
  const Model model = usual_body();
  Lattice lattice{{0, 1, 2}};
  lattice.moves.fill({1, 2, 3});
  const VertexMorph morph = morph_of(lattice, model);
  ASSERT_FALSE(morph.entries.empty());
  for (const VertexShift& shift : morph.entries) ASSERT_TRUE(near(shift.offset, {1, 2, 3}));
}

TEST(Reshapings, AreShownBesideTheOriginal) {
  const ModelEntry entry = reshaped_doll();
  Scene scene({.models = {entry}},
              {.compares = true, .sides = {{{Physics::kBullet, true}, {Physics::kBullet}}}});
  scene.pose_at(40);
  EXPECT_TRUE(scene.actors(0)[0].bound_model().prepared == entry.prepared);
  EXPECT_NE(scene.views({})[1].actors[0].prepared->model().vertices, entry.prepared->model().vertices);
  EXPECT_GT(glm::distance(scene.actors(0)[0].pose().model_from_bone.back().translation,
                          scene.actors(1)[0].pose().model_from_bone.back().translation),
            0.01f);
}

TEST(Reshapings, AreKeptInTheSceneAndSurviveAModelThatHasChanged) {
  const TemporaryFolder folder;
  Model model = doll_model();
  for (RigidBody& body : model.bodies) body.name = fmt::format("body {}", &body - model.bodies.data());
  ModelEntry entry = reshaped_doll(load<ModelAsset>(folder.write("doll.pmx", write_pmx(model))));
  entry.motions.clear();
  const auto path = folder.write("a.odori", write_scene({{.models = {entry}}}, folder / "a.odori"));
  EXPECT_TRUE(read_scene(path).scene.project.models.at(0).reshaping == entry.reshaping);

  model.bodies[2].name = "another";
  folder.write("doll.pmx", write_pmx(model));
  const SceneReading reading = read_scene(path);
  EXPECT_THAT(reading.warnings, mentions("nothing called \"body 2\""));
  EXPECT_THAT(write_scene(reading.scene, path), testing::HasSubstr("0.999"));
}

TEST(Reshapings, GoIntoThePmxWithTheLatticeAsAMorph) {
  const ModelEntry entry = reshaped_doll();
  const Model model = mended(entry, {.cures_others = false});
  EXPECT_EQ(model.bodies.at(2).linear_damping, 0.999f);
  EXPECT_EQ(model.joints.at(1).angular_spring.x, 50);
  EXPECT_EQ(model.vertices, entry.prepared->model().vertices);
  EXPECT_TRUE(std::get<VertexMorph>(model.morphs.back().effect) == morph_of(widening(true), model));
}

TEST(Trials, ShowACureUntilTheyEndAndAreUndone) {
  Dancer dancer;
  std::erase(dancer.model.ik_chains, IkChain(dancer.chain()));
  Editor editor(scene_of(
      {.models = {dancer.entry({asset_of(Motion{.bones = {moving_track("左足ＩＫ", {{0, {0, 3, 0}}})}})})}},
      {.physics = Physics::kOff}));
  const auto is_lifted = [&] {
    editor.commit();
    editor.advance(0);
    return editor.selected_actor()->pose().place_of(dancer.bone("足首")).y > 3;
  };
  ASSERT_FALSE(is_lifted());
  begin_trial(editor.edit_model(), examine_rig(*editor.selected_entry()).at(0).cure);
  EXPECT_TRUE(is_lifted());
  EXPECT_FALSE(editor.selected_entry()->is_unsaved());
  end_trial(editor.edit_model());
  EXPECT_FALSE(is_lifted());
  editor.undo();
  EXPECT_TRUE(is_lifted());
}

}  // namespace
}  // namespace odori::test
