#include "player/animation/skinning.h"

#include "tests/support/models.h"

namespace odori::test {
namespace {

Vertex blended_vertex(Skinning skinning) {
  return {.position = {0, 1, 0},
          .skinning = skinning,
          .bones = {0, 1, kNone, kNone},
          .weights = {0.5f, 0.5f, 0, 0},
          .sdef = {{0, 0, 0}, {-1, 0, 0}, {3, 0, 0}}};
}

TEST(Skinning, EveryKindIsRigidWhenTheBonesAgree) {
  const Transform both{turn(70, kAxisZ), {1, 2, 3}};
  for (const Skinning kind : {Skinning::kBdef2, Skinning::kBdef4, Skinning::kSdef, Skinning::kQdef}) {
    const SkinnedVertex skinned = skin_vertex(blended_vertex(kind), kAxisX, {{both, both}});
    EXPECT_TRUE(near(skinned.position, both * glm::vec3(1, 1, 0)));
    EXPECT_TRUE(near(skinned.normal, both.rotation * kAxisY));
  }
}

TEST(Skinning, OnlyLinearBlendingPinchesATwist) {
  const std::array<Transform, 2> twisted{{{}, {-turn(120, kAxisX)}}};
  const glm::vec3 halfway = turn(60, kAxisX) * kAxisY;
  EXPECT_TRUE(near(skin_vertex(blended_vertex(Skinning::kBdef2), {}, twisted).position, halfway / 2.0f));
  EXPECT_TRUE(near(skin_vertex(blended_vertex(Skinning::kSdef), {}, twisted).position, halfway));
  EXPECT_TRUE(near(skin_vertex(blended_vertex(Skinning::kQdef), {}, twisted).position, halfway));
}

TEST(Skinning, TheSdefPivotFollowsBothBones) {
  // The anchors are at -1 and 1, and the second turns to (0, 1, 0).
  const SkinnedVertex bent = skin_vertex(blended_vertex(Skinning::kSdef), {}, {{{}, {turn(90, kAxisZ)}}});
  EXPECT_TRUE(near(bent.position, turn(45, kAxisZ) * kAxisY + glm::vec3(-0.5f, 0.5f, 0)));
}

}  // namespace
}  // namespace odori::test
