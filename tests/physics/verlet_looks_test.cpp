// What keeps Verlet's hair and cloth looking right: their shape, and their contact with skin and each other.
#include "physics/settings/discovery.h"
#include "physics/verlet/skirt_roll.h"
#include "physics/verlet/verlet_solver.h"
#include "tests/physics/bench.h"
#include "tests/support/skirt.h"

namespace odori::test {
namespace {

// With the model's own settings, after `change`.
Bench bench_of(
    Model model, const std::function<void(SwingSettings&)>& change = [](SwingSettings&) {}) {
  return {std::move(model), [&](const Model& owned) {
            const Skin skin(owned);
            SwingSettings swing_settings = discover_swing_settings(owned, skin);
            change(swing_settings);
            return make_verlet_solver(owned, skin, swing_settings);
          }};
}

TEST(VerletLooks, ABellSkirtKeepsItsShapeAndStillSwings) {
  const auto limp = [](float hold) {
    return [hold](SwingSettings& swing_settings) {
      swing_settings.links.clear();
      for (SwingBone& bone : swing_settings.bones) {
        bone.values.stiffness = bone.values.bend_stiffness = 0;
        bone.values.shape_hold *= hold;
      }
    };
  };
  Bench held = bench_of(skirt_model({.side_joints = false}), limp(1));
  Bench sagging = bench_of(skirt_model({.side_joints = false}), limp(0));
  const glm::vec3 modelled = held.last_bone().translation;
  held.step(300);
  sagging.step(300);
  EXPECT_TRUE(near(held.last_bone().translation, modelled, 0.01f));
  EXPECT_FALSE(near(sagging.last_bone().translation, modelled, 0.3f));

  held.root.translation.x = 1;
  held.step(3);
  EXPECT_FALSE(near(held.last_bone().translation, held.root * modelled, 0.1f));
  held.step(600);
  EXPECT_TRUE(near(held.last_bone().translation, held.root * modelled, 0.02f));
}

// Two thick strands that hang from different bones. The first is modelled leaning away, and falls onto the
// second.
Model strands_model() {
  Model model;
  const BoneIndex centre = add_bone(model, "センター", {0, 8, 0});
  for (const auto& [name, lean] : {std::pair("S_a", 0.6f), {"S_b", 0.0f}}) {
    BoneIndex bone = add_bone(model, std::string("hook ") + name[2], {0, 17, 0}, centre);
    for (int link = 0; link < 4; ++link) {
      const glm::vec3 place{0.1f * lean + 2 * lean * static_cast<float>(link), 17 - 2 * link, 0};
      bone = add_bone(model, name + std::to_string(link), place, bone);
      for (const float side : {-0.4f, 0.4f})
        model.vertices.push_back(
            {.position = place + glm::vec3(lean, -1, side), .bones = {bone, kNone, kNone, kNone}});
    }
  }
  return mapped(model);
}

TEST(VerletLooks, OnePartLiesOnAnotherUnlessItCollidesWithNothing) {
  const auto gap_at_rest = [](float collision) {
    Bench bench = bench_of(strands_model(), [&](SwingSettings& swing_settings) {
      for (SwingBone& bone : swing_settings.bones)
        bone.values = {.stiffness = 0, .damping = 0.5f, .bend_stiffness = 0, .collision = collision};
    });
    bench.step(600);
    const auto [left, right] =
        std::ranges::minmax(bench.bones(), {}, [](const Transform& bone) { return bone.translation.x; });
    return right.translation.x - left.translation.x;
  };
  EXPECT_GT(gap_at_rest(1), 0.7f);
  EXPECT_LT(gap_at_rest(0), 0.1f);
}

TEST(VerletLooks, ASkirtsBonesRollToFaceAsTheirNeighboursLie) {
  const Model model = skirt_model();
  const Skin skin(model);
  const SwingRig rig = make_swing_rig(model, skin, discover_swing_settings(model, skin));
  std::vector<Transform> bones;
  for (const Segment& segment : rig.chains.segments) {
    const glm::vec3 axis = glm::normalize(segment.tail - segment.head);
    bones.push_back({turn(bones.size() % 3 == 0 ? 30 : -20, axis), segment.head});
  }
  SkirtRoll(rig).apply(bones);
  for (const Transform& bone : bones) EXPECT_LT(radians_between(bone.rotation, kNoRotation), 2 * kDegree);
}

TEST(VerletLooks, SkinThatTheAuthorsBodiesMissGetsACollider) {
  Model model = skirt_model();
  for (RigidBody& body : model.bodies) {
    if (body.shape == ShapeKind::kCapsule) body.size.x = 0.2f;
  }
  const auto thickest_on_thigh = [&] {
    float radius = 0;
    for (const Collider& collider : discover_swing_settings(model, Skin(model)).colliders) {
      if (model.bones[collider.bone].name == "左足") radius = std::max(radius, collider.radius);
    }
    return radius;
  };
  EXPECT_NEAR(thickest_on_thigh(), 0.85f, 0.1f);
  for (RigidBody& body : model.bodies) body.mask = 0;
  EXPECT_EQ(thickest_on_thigh(), 0) << "the author wants the skirt to touch nothing";
}

TEST(VerletLooks, AHemDoesNotShearIntoAZigzagInATurn) {
  const auto worst_slant = [](float weave) {
    Bench bench = bench_of(skirt_model(), [&](SwingSettings& swing_settings) {
      for (SwingBone& bone : swing_settings.bones) bone.values.weave *= weave;
    });
    float worst = 0;
    for (int step = 0; step < 30; ++step) {
      bench.root.rotation = turn(6.0f * static_cast<float>(step), kAxisY);
      bench.step();
      // The last two bones of the last chain, and those beside them.
      const std::vector<Transform> bones = bench.bones();
      const auto back = [&](size_t count) { return bones[bones.size() - count].translation; };
      worst = std::max(worst, std::abs(glm::dot(glm::normalize(back(1) + back(5) - back(2) - back(6)),
                                                glm::normalize(back(1) + back(2) - back(5) - back(6)))));
    }
    return worst;
  };
  EXPECT_LT(worst_slant(1), 0.6f * worst_slant(0));
}

TEST(VerletLooks, AChainHangsFromWhatItsJointsTieItToWhateverItsParentsAre) {
  const Model usual = chain_model(4, kAxisX);
  Model orphaned = usual;
  const BoneIndex elsewhere = add_bone(orphaned, "他", {5, 0, 0});
  for (BoneIndex bone = 1; bone < elsewhere; ++bone) orphaned.bones[bone].parent = elsewhere;
  Bench expected = bench_of(usual);
  expected.root.translation.x = 3;
  expected.reset();
  expected.step(40);

  // Only the bone that the first joint is on moves.
  const Skin skin(orphaned);
  const auto solver = make_verlet_solver(orphaned, skin, discover_swing_settings(orphaned, skin));
  std::vector<Transform> bones;
  bones.reserve(orphaned.bones.size());
  for (const Bone& bone : orphaned.bones) bones.push_back({.translation = bone.position});
  bones[0].translation.x += 3;
  const std::vector<float> weights(bones.size(), 1);
  solver->reset({bones, weights});
  for (int step = 0; step < 40; ++step) solver->step({bones, weights});
  std::vector<Transform> swung(solver->bones().size());
  solver->read_bones(swung);
  EXPECT_TRUE(near(swung.back().translation, expected.last_bone().translation, 0.2f));
  EXPECT_FALSE(solver->bones().back().rotation_only);
}

TEST(PartNames, ComeFromPlaceAndShapeWhereTheBonesNamesSayNothing) {
  Model model = skirt_model();
  for (size_t index = kFirstPanel; index < model.bones.size(); ++index)
    model.bones[index].name = "D_" + std::to_string(index);
  const BoneIndex head = add_bone(model, "頭", {0, 17, 0}, kBase);
  const auto hang = [&](const std::string& name, glm::vec3 root, int links) {
    add_chain(model, add_bone(model, "元" + std::to_string(model.bones.size()), root, head), links);
    for (int link = 0; Bone & bone : std::span(model.bones).last(links))
      bone.name = name + std::to_string(link++);
  };
  hang("HZ1_", {1.5f, 18, 0.5f}, 8);
  hang("HZ2_", {-1.5f, 18, 0.5f}, 8);
  hang("Bone", {0, 19, -1.2f}, 2);
  hang("飾り", {0, 19, 1}, 1);
  model = mapped(model);
  std::vector<std::string> names;
  for (const Part& part : discover_swing_settings(model, Skin(model)).parts) names.push_back(part.name);
  EXPECT_THAT(names,
              testing::UnorderedElementsAre("left twin tail", "right twin tail", "fringe", "skirt", "飾り"));
}

}  // namespace
}  // namespace odori::test
