#include "player/animation/material_morphs.h"
#include "player/animation/mesh_morphs.h"
#include "tests/animation/posing.h"

namespace odori::test {
namespace {

// The doll, whose morph 0 moves vertices 2 and 3, with these morphs after that one.
Model with_morphs(const std::vector<MorphEffect>& effects) {
  Model model = doll_model();
  for (const MorphEffect& effect : effects) model.morphs.push_back({.effect = effect});
  return model;
}

std::vector<float> resolved(const Model& model, std::vector<float> keyed) {
  Pose pose(model);
  pose.keyed_morph_weights = std::move(keyed);
  resolve_morph_weights(model, pose);
  return pose.morph_weights;
}

TEST(Morphs, AGroupAddsToItsMembers) {
  EXPECT_EQ(resolved(with_morphs({GroupMorph{{{0, 0.5f}}}}), {1, 0.5f})[0], 1.25f);
}

TEST(Morphs, AFlipReplacesTheWeightOfOneEntry) {
  const Model model = with_morphs({FlipMorph{{{0, 0.25f}, {0, 0.75f}}}});
  for (const auto& [flip, expected] :
       {std::pair{0.3f, 1.0f}, {0.4f, 0.25f}, {0.7f, 0.75f}, {1.0f, 0.75f}, {-1.0f, 1.0f}}) {
    EXPECT_EQ(resolved(model, {1, flip})[0], expected) << flip;
  }
}

TEST(Morphs, AGroupMayDriveAFlipThatDrivesAGroup) {
  const Model model = with_morphs({GroupMorph{{{0, 0.5f}}}, FlipMorph{{{1, 1}}}, GroupMorph{{{2, 1}}}});
  EXPECT_EQ(resolved(model, {0, 0, 0, 1})[0], 0.5f);
}

TEST(Morphs, ABoneMorphActsAfterTheKey) {
  Model model = with_morphs({BoneMorph{{{kCentre, {turn(80, kAxisY), {2, 0, 0}}}}}});
  model.morphs[1].name = "m";
  const Pose pose = posed(model, {{.bones = {turned_track("センター", turn(90, kAxisX))},
                                   .morphs = {{.name = "m", .keys = {{0, 0.5f}}}}}});
  EXPECT_TRUE(near(pose.own[kCentre].rotation, turn(40, kAxisY) * turn(90, kAxisX)));
  EXPECT_TRUE(near(pose.own[kCentre].translation, kAxisX));
}

TEST(Morphs, MaterialsMultiplyBeforeTheyAddWhateverTheOrder) {
  const MaterialShift add{
      .material = 0, .adds = true, .shading = {.edge_size = 4}, .texture_tint = glm::vec4(0.5f)};
  const MaterialShift multiply_all{.shading = {.edge_size = 3}, .texture_tint = glm::vec4(0)};
  const Model model = with_morphs({MaterialMorph{{add}}, MaterialMorph{{multiply_all}}});
  std::array<MorphedMaterial, 1> materials;
  morph_materials(model, {0, 0.5f, 0.5f}, materials);
  EXPECT_EQ(materials[0].shading.edge_size, 1 * 2 + 2);
  EXPECT_EQ(materials[0].texture.multiply, glm::vec4(0.5f));
  EXPECT_EQ(materials[0].texture.add, glm::vec4(0.25f));
}

TEST(Morphs, MeshOffsetsDependOnlyOnTheLatestWeights) {
  const Model model = with_morphs({UvMorph{0, {{1, {1, 2, 3, 4}}}}, UvMorph{1, {{1, {5, 6, 7, 8}}}}});
  MeshMorphs morphs(model);
  morphs.set_weights(model, {{0.3f, 0, 0}});
  EXPECT_TRUE(near(morphs.offsets()[2].position, {0, -0.3f, 0}, 1e-6f));

  const VertexRange changed = morphs.set_weights(model, {{0, 1, 0.5f}});
  EXPECT_EQ(std::pair(changed.begin, changed.end), std::pair(1U, 4U));
  EXPECT_EQ(morphs.offsets()[1], (VertexOffset{.uv = {1, 2}, .extra_uv = {2.5f, 3, 3.5f, 4}}));
  EXPECT_EQ(morphs.offsets()[2], VertexOffset{});
  EXPECT_TRUE(morphs.set_weights(model, {{0, 1, 0.5f}}).empty());
  EXPECT_EQ(morphs.set_weights(model, {{0, 1, 0.7f}}).end, 2U) << "the vertex morph is left alone";

  // Not even an overflow leaves a trace.
  for (const float weight : {0.1f, 1e20f, -3e-9f, 0.0f})
    morphs.set_weights(model, {{weight, weight, weight}});
  EXPECT_THAT(morphs.offsets(), testing::Each(VertexOffset{}));
}

TEST(Morphs, ImpulsesScaleWithTheWeight) {
  const Model model = with_morphs({ImpulseMorph{{{1, true, kAxisX, kAxisY}}}});
  Pose pose(model);
  pose.morph_weights[1] = 2;
  std::vector<Impulse> impulses;
  collect_impulses(model, pose, impulses);
  EXPECT_THAT(impulses, testing::ElementsAre(Impulse{1, true, {2, 0, 0}, {0, 2, 0}}));
}

}  // namespace
}  // namespace odori::test
