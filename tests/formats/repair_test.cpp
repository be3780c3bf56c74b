#include <cmath>

#include "formats/model/bone_order.h"
#include "formats/model/model_repair.h"
#include "tests/support/models.h"

namespace odori::test {
namespace {

// Also checks that nothing is left to repair.
Warnings repair(Model& model) {
  Warnings warnings;
  repair_model(model, warnings);
  Model again = model;
  Warnings more;
  repair_model(again, more);
  EXPECT_TRUE(again == model);
  EXPECT_THAT(more, testing::IsEmpty());
  return warnings;
}

TEST(Repair, LeavesASoundModelAlone) {
  Model model = doll_model();
  EXPECT_THAT(repair(model), testing::IsEmpty());
  EXPECT_TRUE(model == doll_model());
}

TEST(Repair, NamesABoneWithABadParent) {
  Model model = leg_model();
  model.bones[kKnee].parent = 900;
  EXPECT_THAT(repair(model),
              testing::ElementsAre("bone 2 \"左ひざ\" (index 900 of 5): no such parent; made a root"));
  EXPECT_EQ(model.bones[kKnee].parent, kNone);
}

TEST(Repair, BreaksLoopsOfParentsAndOfAppends) {
  Model model = leg_model();
  model.bones[kCentre].parent = kAnkle;
  model.bones[kFootGoal].parent = kFootGoal;
  model.bones[kHip].append = {.source = kKnee};
  model.bones[kKnee].append = {.source = kHip};
  model.bones[kAnkle].append = {.source = kAnkle, .from_model_space = true};
  EXPECT_THAT(repair(model), testing::AllOf(mentions("loop of bones"), mentions("loop of appends")));
  EXPECT_THAT(order_bones(model.bones).looped, testing::IsEmpty());
}

TEST(Repair, AllowsAnAppendFromAChild) {
  Model model = leg_model();
  model.bones[kHip].append = {.source = kKnee};
  EXPECT_THAT(repair(model), testing::IsEmpty());
}

TEST(Repair, OrdersAChainDeeperThanTheCallStack) {
  std::vector<Bone> bones(300'000);
  for (BoneIndex bone = 0; bone + 1 < count_of(bones); ++bone) bones[bone].parent = bone + 1;
  EXPECT_EQ(order_bones(bones).steps.front().bone, count_of(bones) - 1);
}

TEST(Repair, MendsOrDropsIkChains) {
  Model model = leg_model();
  model.ik_chains[0].iterations = INT32_MAX;
  model.ik_chains[0].links = {{kKnee, AngleLimits{kAxisX, -kAxisX}}, {77}};
  model.ik_chains.push_back({.goal = kFootGoal, .effector = kNone});
  EXPECT_THAT(repair(model),
              testing::AllOf(mentions("no such link"), mentions("iterations"), mentions("no such effector")));
  ASSERT_EQ(model.ik_chains.size(), 1U);
  EXPECT_THAT(model.ik_chains[0].links, testing::ElementsAre(IkLink{kKnee, AngleLimits{-kAxisX, kAxisX}}));
}

TEST(Repair, MendsTheMesh) {
  Model model = doll_model();
  model.vertices[0].position.x = NAN;
  model.vertices[1].bones[0] = 500;
  model.vertices[2].normal = glm::vec3(0);
  model.vertices[3] = {.skinning = Skinning::kBdef4, .bones = {1, 2, kNone, 3}, .weights = {1, 1, 5, 2}};
  model.indices[5] = 4;
  model.materials[0].index_count = 600;
  model.materials[0].texture = 3;
  EXPECT_THAT(repair(model), testing::AllOf(mentions("vertex 0: a number"), mentions("vertex 1: its weights"),
                                            mentions("vertex 2: it has no normal"), mentions("triangle 1"),
                                            mentions("claims triangles"), mentions("no such texture")));
  EXPECT_TRUE(near(model.vertices[2].normal, -kAxisZ));
  EXPECT_EQ(model.vertices[3].weights, glm::vec4(0.25f, 0.25f, 0, 0.5f));
  EXPECT_THAT(model.indices, testing::ElementsAre(0, 1, 2, 0, 0, 0));
}

TEST(Repair, CountsRatherThanListsManyItemsWithOneFault) {
  Model model = leg_model();
  model.vertices.resize(1000, {.position = glm::vec3(INFINITY)});
  EXPECT_THAT(repair(model), testing::ElementsAre(testing::HasSubstr("vertex 3 and 996 more")));
}

TEST(Repair, DropsOnlyTheBadEntriesOfAMorph) {
  Model model = doll_model();
  std::get<VertexMorph>(model.morphs[0].effect).entries[0].vertex = 99;
  model.morphs.push_back({.name = "group", .effect = GroupMorph{{{0}, {1}}}});
  EXPECT_THAT(repair(model), testing::AllOf(mentions("morph 0 \"あ\""), mentions("group inside a group")));
  EXPECT_EQ(std::get<VertexMorph>(model.morphs[0].effect).entries.size(), 1U);
  EXPECT_EQ(std::get<GroupMorph>(model.morphs[1].effect).entries.size(), 1U);
}

TEST(Repair, KeepsAMorphThatHidesAPartBySendingItFarAway) {
  Model model = doll_model();
  glm::vec3& offset = std::get<VertexMorph>(model.morphs[0].effect).entries[0].offset;
  offset = glm::vec3(1e35f);
  EXPECT_THAT(repair(model), testing::IsEmpty());
  EXPECT_GT(offset.x, 1e9f);
}

TEST(Repair, MendsPhysics) {
  Model model = doll_model();
  model.bodies[1].mass = 0;
  model.bodies[2].rotation = glm::vec3(NAN);
  model.bodies[3].bone = 99;
  model.bodies[4].shape = ShapeKind{9};
  model.bodies[5].mass = 1e14f;
  model.joints[0].body_b = 50;
  EXPECT_EQ(repair(model).size(), 5U);
  EXPECT_EQ(model.bodies[1].mode, BodyMode::kFollowsBone);
  EXPECT_EQ(model.bodies[2].rotation, glm::vec3(0));
  EXPECT_EQ(model.bodies[5].mass, 1e14f);
  EXPECT_EQ(model.joints[0].body_b, kNone);
}

TEST(Repair, LeavesLargeMassesRatiosAndTintsAsTheAuthorMeantThem) {
  Model model = doll_model();
  model.bodies[1].mass = 6e34f;
  model.bodies[2].mass = 1e-30f;
  model.joints[0].angular_spring = model.joints[0].linear_upper = glm::vec3(1e36f);
  model.bones[kAnkle].append = {.source = kCentre, .ratio = 1e9f};
  model.materials[0].shading.specular_power = 1e12f;
  model.morphs.push_back({.name = "group", .effect = GroupMorph{{{0, 1e5f}}}});
  model.morphs.push_back(
      {.name = "tint", .effect = MaterialMorph{{{.material = 0, .texture_tint = glm::vec4(1e20f)}}}});
  const Model meant = model;
  EXPECT_THAT(repair(model), testing::IsEmpty());
  EXPECT_TRUE(model == meant);
}

TEST(Repair, KeepsAPartThatIsStowedTooFarAwayOutOfSight) {
  Model model = doll_model();
  model.vertices[0].position.y = -1e30f;
  repair(model);
  EXPECT_LT(model.vertices[0].position.y, -1e6f);
}

TEST(Repair, SaysNothingOfTheSphereModeOfAMaterialWithoutASphere) {
  Model model = doll_model();
  model.materials[0].sphere_mode = SphereMode{255};
  EXPECT_THAT(repair(model), testing::IsEmpty());
}

}  // namespace
}  // namespace odori::test
