#include "tests/importing/imports.h"

namespace odori::test {
namespace {

class SpringBones : public Importing {
 protected:
  Gltf::Json& springs() { return file.json["extensions"]["VRMC_springBone"]; }
  Gltf::Json& ponytail() { return springs()["springs"].back(); }

  // The way that the ponytail's first bone points.
  static glm::vec3 way_of_hair(Dancing& dancer, Frame at) {
    return dancer.place("J_Sec_Hair2_01", at) - dancer.place("J_Sec_Hair1_01", at);
  }

  // Where the ponytail's end comes to rest beside this collider on the head.
  glm::vec3 end_of_hair_by(const Gltf::Json& shape) {
    springs()["colliders"][2] = {{"node", avatar_skeleton().find("head")},
                                 {"extensions", {{"VRMC_springBone_extended_collider", {{"shape", shape}}}}}};
    springs()["colliderGroups"][1]["colliders"] = {2};
    ponytail()["colliderGroups"] = {1};
    Dancing dancer(cast(open(file), asset_of(Motion{})), Physics::kAuto);
    return into_mmd(dancer.place("J_Sec_Hair4_01", 60) - dancer.place("頭", 60)) / 12.5f;
  }

  static Asset walk(float units_a_second) {
    return asset_of(Motion{.bones = {moving_track("全ての親", {{0, {}}, {90, {3 * units_a_second, 0, 0}}})}});
  }

  Gltf file = avatar();
};

// The step of VRM's specification, for one chain whose root moves along X at a steady speed. Returns the way
// of its first bone.
glm::vec3 way_by_the_specification(const glm::vec3& bone, float stiffness, float drag, float gravity,
                                   float speed) {
  glm::vec3 tail = bone;
  glm::vec3 previous = bone;
  glm::vec3 root(0);
  for (int step = 0; step < 180; ++step) {
    root.x += speed / 60;
    const glm::vec3 next =
        tail + (tail - previous) * (1 - drag) + (stiffness * glm::normalize(bone) - gravity * kAxisY) / 60.0f;
    previous = std::exchange(tail, root + glm::normalize(next - root) * glm::length(bone));
  }
  return into_mmd(tail - root);
}

TEST_F(SpringBones, BecomeASkirtWithRingLinksAndHairThatVerletSwings) {
  const ModelEntry entry = cast(open(file), walk(0));
  std::vector<PartKind> kinds;
  for (const Part& part : entry.swing_settings->parts) {
    EXPECT_EQ(part.solver, PartSolver::kVerlet);
    kinds.push_back(part.kind);
  }
  EXPECT_THAT(kinds, testing::UnorderedElementsAre(PartKind::kSkirt, PartKind::kHair));
  EXPECT_GE(entry.swing_settings->links.size(), 16U);
}

TEST_F(SpringBones, KeepTheirShapeAtRest) {
  Dancing dancer(cast(open(file), walk(0)), Physics::kAuto);
  EXPECT_LT(degrees_between(way_of_hair(dancer, 60), {0, -8, 6}), 1);
}

TEST_F(SpringBones, LeanWithAGravityThatPointsSideways) {
  for (const glm::vec3 way : {kAxisX, -kAxisZ}) {
    for (Gltf::Json& joint : ponytail()["joints"])
      joint.update({{"stiffness", 1}, {"gravityPower", 0.5f}, {"gravityDir", {way.x, way.y, way.z}}});
    const glm::vec3 expected = into_mmd(glm::vec3(0, -0.8f, -0.6f) + 0.5f * way);
    Dancing dancer(cast(open(file), walk(0)), Physics::kAuto);
    EXPECT_LT(degrees_between(way_of_hair(dancer, 89), expected),
              0.5f * degrees_between(expected, {0, -8, 6}));
  }
}

TEST_F(SpringBones, BecomeBodiesThatBulletSwings) {
  Dancing still(cast(open(file), walk(0)), Physics::kBullet);
  Dancing walking(cast(open(file), walk(20)), Physics::kBullet);
  EXPECT_LT(degrees_between(way_of_hair(still, 89), {0, -8, 6}), 5);
  EXPECT_LT(way_of_hair(walking, 89).x, -0.1f);
  EXPECT_NEAR(glm::length(way_of_hair(walking, 89)), 1.25f, 0.05f);
}

TEST_F(SpringBones, LeanAndSagAsTheSpecificationsDo) {
  for (const auto& [stiffness, gravity, speed] :
       {std::tuple(0.5f, 0.0f, 0.5f), {2.0f, 0.0f, 1.0f}, {0.5f, 0.5f, 0.0f}, {1.0f, 0.3f, 0.5f}}) {
    for (Gltf::Json& joint : ponytail()["joints"])
      joint.update({{"stiffness", stiffness}, {"gravityPower", gravity}});
    const glm::vec3 expected = way_by_the_specification({0, -0.08f, -0.06f}, stiffness, 0.4f, gravity, speed);
    const float lean = degrees_between(expected, {0, -8, 6});
    ASSERT_GT(lean, 10);
    Dancing dancer(cast(open(file), walk(12.5f * speed)), Physics::kAuto);
    EXPECT_LT(degrees_between(way_of_hair(dancer, 89), expected), 0.5f * lean) << stiffness << ' ' << gravity;
  }
}

TEST_F(SpringBones, SwingTheSameAtAnyFrameRate) {
  const ModelEntry entry = cast(open(file), demo::make_dance());
  Dancing smooth(entry, Physics::kAuto);
  for (int step = 0; step < 288; ++step) smooth.pose(step * 30.0 / 144);
  EXPECT_TRUE(smooth.pose(60) == Dancing(entry, Physics::kAuto).pose(60));
}

TEST_F(SpringBones, MeetPlanesAndStayInsideShapes) {
  EXPECT_NEAR(end_of_hair_by({{"sphere", {{"radius", 0.01}}}}).z, -0.29f, 0.01f);
  EXPECT_GT(end_of_hair_by({{"plane", {{"offset", {0, 0, -0.2}}}}}).z, -0.2f);
  EXPECT_LT(glm::length(end_of_hair_by({{"sphere", {{"radius", 0.25}, {"inside", true}}}})), 0.25f);
}

TEST_F(SpringBones, AThighDoesNotPassBetweenTheStrandsOfASkirt) {
  springs()["colliders"] = Gltf::Json::array();
  const ModelEntry entry =
      cast(open(file), asset_of(Motion{.bones = {moving_track("左足ＩＫ", {{0, {}}, {20, {0, 3, -3}}})}}));
  const Model& model = entry.prepared->model();
  // How far the front of the skirt is above the line of the raised thigh.
  const auto clearance = [&](Physics physics) {
    Dancing dancer(entry, physics);
    const glm::vec3 hip = dancer.place("左足", 40);
    const glm::vec3 above = glm::normalize(glm::cross(kAxisX, dancer.place("左ひざ", 40) - hip));
    const std::vector<glm::vec3> mesh = skinned_mesh(model, dancer.pose(40));
    const auto front = std::ranges::min_element(model.vertices, {}, [](const Vertex& vertex) {
      return glm::distance(vertex.position, {1.1f, 8.25f, -2.5f});
    });
    return glm::dot(mesh[front - model.vertices.begin()] - hip, above);
  };
  EXPECT_LT(clearance(Physics::kOff), 0);
  EXPECT_GT(clearance(Physics::kAuto), 0.6f);
}

}  // namespace
}  // namespace odori::test
