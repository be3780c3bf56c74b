#include "player/analysis/mesh/mesh_meter.h"

#include <random>

#include "player/animation/bones.h"
#include "tests/support/acting.h"
#include "tests/support/model_entries.h"
#include "tests/support/skirt.h"

namespace odori::test {
namespace {

// A wall of body at z = 0, and two strips of cloth behind it that are square to it and 2 units high. One
// hangs from the head, and one from the hips.
class Strips {
 public:
  static constexpr BoneIndex kHips = 0;
  static constexpr BoneIndex kHair = 2;
  static constexpr BoneIndex kSash = 3;

  Strips() {
    const BoneIndex head = add_bone(model, "頭", {0, 17, 0}, add_bone(model, "センター", {0, 8, 0}));
    add_bone(model, "髪", {0, 10, 3}, head);
    add_bone(model, "リボン", {8, 10, 3}, kHips);
    add_quad({-5, 5, 0}, {10, 0, 0}, {0, 10, 0}, kHips);
    add_quad({0, 9, 2}, {0, 0, 2}, {0, 2, 0}, kHair);
    add_quad({7, 9, 3}, {2, 0, 0}, {0, 2, 0}, kSash);
  }

  void add_quad(glm::vec3 corner, glm::vec3 across, glm::vec3 up, BoneIndex bone, float alpha = 1) {
    for (const VertexIndex index : {0, 1, 2, 0, 2, 3})
      model.indices.push_back(count_of(model.vertices) + index);
    for (const glm::vec3& place : {corner, corner + across, corner + across + up, corner + up})
      model.vertices.push_back({.position = place, .bones = {bone, kNone, kNone, kNone}});
    model.materials.push_back({.index_count = 6});
    model.materials.back().shading.diffuse.a = alpha;
  }

  // Four walls round everything.
  void enclose(float alpha) {
    for (const float side : {-12.0f, 12.0f}) {
      add_quad({-13, 0, side}, {26, 0, 0}, {0, 20, 0}, kHips, alpha);
      add_quad({side, 0, -13}, {0, 0, 26}, {0, 20, 0}, kHips, alpha);
    }
  }

  MeshReading measure(BoneIndex bone, const Transform& change) const {
    const BoundModel bound_model = bound_model_of(mapped(model), {});
    const ClothMesh mesh(bound_model);
    Pose pose(bound_model.prepared->model());
    pose.own[bone] = change;
    pose_forward(bound_model.prepared->skeleton, pose);
    return MeshMeter(mesh).measure(pose);
  }

  Model model;
};

constexpr Transform kIntoTheWall{.translation = {0.1f, 0.1f, -3}};

TEST(MeshMeter, MeasuresTheLineWhereClothCutsTheBody) {
  EXPECT_EQ(Strips().measure(Strips::kHair, {}).whole[MeshFault::kThroughBody], 0);
  const MeshReading reading = Strips().measure(Strips::kHair, kIntoTheWall);
  EXPECT_NEAR(reading.whole[MeshFault::kThroughBody], 2, 1e-4);
  EXPECT_EQ(reading.whole[MeshFault::kThroughParts], 0);
  EXPECT_EQ(reading.whole[MeshFault::kCrumpled], 0);
}

TEST(MeshMeter, SaysWhichPieceOfTheBodyIsCut) {
  using testing::FloatNear;
  for (const char* leg : {"左足", "右足D"}) {
    Strips strips;
    const BoneIndex shin =
        add_bone(strips.model, "すね", {1, 5, 0}, add_bone(strips.model, leg, {1, 9, 0}, Strips::kHips));
    strips.add_quad({-1, 9, 0.5f}, {2, 0, 0}, {0, 1, 0}, shin);
    EXPECT_THAT(strips.measure(Strips::kHair, kIntoTheWall).whole.regions,
                testing::ElementsAre(FloatNear(2, 1e-4f), FloatNear(0.9f, 1e-4f), 0))
        << leg;
  }
}

TEST(MeshMeter, CountsTwoPartsThatCrossOnceForTheModelAndOnceForEach) {
  const MeshReading reading = Strips().measure(Strips::kHair, {.translation = {8.1f, 0.5f, 0.2f}});
  EXPECT_NEAR(reading.whole[MeshFault::kThroughParts], 1.5, 1e-4);
  EXPECT_NEAR(reading.parts[0][MeshFault::kThroughParts], 1.5, 1e-4);
  EXPECT_NEAR(reading.parts[1][MeshFault::kThroughParts], 1.5, 1e-4);
  EXPECT_EQ(reading.whole[MeshFault::kThroughBody], 0);
}

TEST(MeshMeter, LeavesOutWhatCrossesAtRest) {
  Strips strips;
  strips.add_quad({2, 9, -1}, {0, 0, 2}, {0, 2, 0}, Strips::kHair);
  EXPECT_EQ(strips.measure(Strips::kHair, {.translation = {0.3f, 0, 0}}).whole[MeshFault::kThroughBody], 0);
  EXPECT_NEAR(strips.measure(Strips::kHair, {.translation = {1, 0, 0}}).whole[MeshFault::kThroughBody], 2,
              1e-4);
}

TEST(MeshMeter, LeavesOutWhatIsHiddenButLooksThroughGlass) {
  for (const float alpha : {1.0f, 0.3f}) {
    Strips strips;
    strips.enclose(alpha);
    EXPECT_NEAR(strips.measure(Strips::kHair, kIntoTheWall).whole[MeshFault::kThroughBody],
                alpha == 1 ? 0 : 2, 1e-4);
  }
}

// The skirt's hem, with every other chain turned outwards by one angle and the rest by another.
MeshFaults flared(float even_degrees, float odd_degrees) {
  constexpr SkirtPlan kPlan{.chains = 24};
  const BoundModel bound_model = bound_model_of(drawn_skirt_model(kPlan), {});
  const ClothMesh mesh(bound_model);
  Pose pose(mesh.model);
  for (int chain = 0; chain < kPlan.chains; ++chain) {
    const BoneIndex bone = kFirstPanel + chain * kPlan.rows;
    const glm::vec3 axis = glm::normalize(glm::cross(mesh.model.bones[bone].position, kAxisY));
    pose.own[bone].rotation = turn(chain % 2 == 0 ? even_degrees : odd_degrees, axis);
  }
  pose_forward(bound_model.prepared->skeleton, pose);
  return MeshMeter(mesh).measure(pose).whole;
}

TEST(MeshMeter, TellsAZigzagHemFromAFlaredOne) {
  const MeshFaults flare = flared(25, 25);
  EXPECT_GT(flare[MeshFault::kCrumpled], 50);
  EXPECT_EQ(flare[MeshFault::kCreased], 0);
  const MeshFaults zigzag = flared(4, -4);
  EXPECT_GT(zigzag[MeshFault::kCreased], 30);
  EXPECT_LT(zigzag[MeshFault::kCrumpled], zigzag[MeshFault::kCreased]);
}

TEST(TriangleTree, FindsTheSamePairsAsTryingThemAllAfterTheMeshHasMoved) {
  std::mt19937 random(1);
  std::uniform_real_distribution<float> spread(0, 1);
  const auto scatter = [&] {
    std::vector<glm::vec3> points;
    for (int triangle = 0; triangle < 200; ++triangle) {
      const glm::vec3 place{spread(random), spread(random), spread(random)};
      for (int corner = 0; corner < 3; ++corner)
        points.push_back(5.0f * place + glm::vec3{spread(random), spread(random), spread(random)});
    }
    return points;
  };
  std::vector<Triangle> triangles;
  std::array<std::vector<TriangleIndex>, 2> halves;
  for (VertexIndex index = 0; index < 200; ++index) {
    halves[index % 2].push_back(count_of(triangles));
    triangles.push_back({3 * index, 3 * index + 1, 3 * index + 2});
  }
  const std::vector<glm::vec3> rest = scatter();
  const std::vector<glm::vec3> moved = scatter();
  std::array trees{TriangleTree(triangles, halves[0], rest), TriangleTree(triangles, halves[1], rest)};
  for (TriangleTree& tree : trees) tree.refit(moved);

  const auto box_of = [&](TriangleIndex triangle) {
    Box box;
    for (const glm::vec3& corner : corners_of(triangles[triangle], moved)) box.include(corner);
    return box;
  };
  std::vector<TriangleTree::Pair> expected;
  for (const TriangleIndex one : halves[0]) {
    for (const TriangleIndex other : halves[1]) {
      const glm::vec3 overlap =
          glm::min(box_of(one).upper, box_of(other).upper) - glm::max(box_of(one).lower, box_of(other).lower);
      if (std::min({overlap.x, overlap.y, overlap.z}) >= 0) expected.push_back({one, other});
    }
  }
  std::vector<TriangleTree::Pair> pairs;
  trees[0].find_pairs(trees[1], 0, SIZE_MAX, pairs);
  std::ranges::sort(pairs);
  EXPECT_GT(expected.size(), 20U);
  EXPECT_EQ(pairs, expected);

  pairs.clear();
  trees[0].find_pairs(trees[1], 0, 5, pairs);
  EXPECT_EQ(pairs.size(), 5U);
}

}  // namespace
}  // namespace odori::test
