#include <cmath>

#include "player/demo/parts.h"

namespace odori::demo {
namespace {

// Radii at places along a limb. It is sampled evenly between its knots, so that they can crowd at a rounded
// end.
using Outline = Spline<glm::vec2>;

float place_along(const Outline& outline, float v) {
  const auto& knots = outline.knots();
  const float knot = v * static_cast<float>(knots.size() - 1);
  const size_t first = std::min(static_cast<size_t>(knot), knots.size() - 2);
  return std::lerp(knots[first].at, knots[first + 1].at, knot - static_cast<float>(first));
}

int rows_for(const Outline& outline) { return 4 * (count_of(outline.knots()) - 1); }

// With `gathers` folds round it.
float gathered(float u, int gathers, float depth) {
  return 1 + depth * rounded::cos(2 * kPi * u * static_cast<float>(gathers));
}

void add_fingers(const Model& model, MeshBuilder& mesh, Side side) {
  const Outline outline{
      {-0.25f, {1, 1}}, {0.2f, {1.05f, 1}}, {0.6f, {0.95f, 0.9f}}, {0.9f, {0.8f, 0.75f}}, {1, {0, 0}}};
  for (const Finger& finger : kFingers) {
    const auto joint = [&](int number) { return bone_named(model, finger.bone_name(side, number)); };
    const auto stops = std::to_array<SkinStop>(
        {{-0.15f, bone_named(model, side("手首"))}, {0.22f, joint(0)}, {0.58f, joint(1)}, {0.86f, joint(2)}});
    const glm::vec3 across = glm::normalize(glm::cross(finger.tip - finger.root, kAxisY));
    const glm::vec3 up = glm::normalize(glm::cross(across, finger.tip - finger.root));
    mesh.add({Paint::kSkin, 8, rows_for(outline)}, [&](float u, float v) {
      const float along = place_along(outline, v);
      const glm::vec2 out = round_about(u) * outline(along) * finger.radius;
      return SurfacePoint{
          side(on_arm(glm::mix(finger.root, finger.tip, along) + across * out.x + up * out.y)),
          skin_along(stops, along),
          {},
          0.6f * glm::smoothstep(-0.1f, 0.25f, along)};
    });
  }
}

void add_arm(const Model& model, MeshBuilder& mesh, Side side) {
  const auto bone = [&](std::string_view name) { return bone_named(model, side(name)); };
  const auto stops = std::to_array<SkinStop>({{-0.55f, bone("肩")},
                                              {0.35f, bone("腕")},
                                              {0.9f, bone("腕捩1")},
                                              {1.3f, bone("腕捩2")},
                                              {1.7f, bone("腕捩3")},
                                              {2.2f, bone("腕捩")},
                                              {2.8f, bone("ひじ")},
                                              {4.45f, bone("手捩")},
                                              {4.9f, bone("手首")}});
  const auto add_sleeve = [&](Paint paint, int columns, const Outline& outline, int gathers = 0,
                              float depth = 0) {
    mesh.add({paint, columns, rows_for(outline)}, [&](float u, float v) {
      const float along = place_along(outline, v);
      const glm::vec2 out = round_about(u) * outline(along) * gathered(u, gathers, depth * v);
      return SurfacePoint{side(on_arm({along, out.x, out.y})), skin_along(stops, along), band_uv(v)};
    });
  };
  add_sleeve(Paint::kSkin, 16,
             {{0.8f, {0.34f, 0.34f}},
              {1.6f, {0.33f, 0.33f}},
              {2.2f, {0.29f, 0.3f}},
              {2.55f, {0.28f, 0.29f}},
              {3.1f, {0.31f, 0.31f}},
              {4.1f, {0.21f, 0.24f}},
              {4.7f, {0.16f, 0.21f}},
              {5.05f, {0.15f, 0.32f}},
              {5.4f, {0.115f, 0.35f}},
              {5.56f, {0, 0}}});
  add_sleeve(Paint::kLinen, 32,
             {{-0.35f, {0, 0}},
              {-0.22f, {0.3f, 0.36f}},
              {0.2f, {0.5f, 0.54f}},
              {0.85f, {0.65f, 0.64f}},
              {1.25f, {0.58f, 0.57f}},
              {1.42f, {0.34f, 0.34f}}},
             8, 0.06f);
  add_sleeve(Paint::kRibbon, 16,
             {{1.34f, {0.33f, 0.33f}}, {1.4f, {0.41f, 0.41f}}, {1.54f, {0.4f, 0.4f}}, {1.58f, {0.3f, 0.3f}}});
  add_sleeve(Paint::kFrill, 32, {{4.25f, {0.21f, 0.24f}}, {4.4f, {0.25f, 0.28f}}, {4.66f, {0.35f, 0.38f}}}, 8,
             0.12f);
  add_fingers(model, mesh, side);
}

void add_leg(const Model& model, MeshBuilder& mesh, Side side) {
  const auto bone = [&](std::string_view name) { return bone_named(model, side(name)); };
  const auto stops = std::to_array<SkinStop>({{0.9f, bone("足首D")},
                                              {1.6f, bone("ひざD")},
                                              {5.4f, bone("ひざD")},
                                              {6.4f, bone("足D")},
                                              {9.8f, bone("足D")},
                                              {11, bone_named(model, "下半身")}});
  const Spline<float> depth{
      {kAnkleJoint.y, kAnkleJoint.z}, {4.2f, 0.1f}, {kKneeJoint.y, -0.08f}, {kHipJoint.y, 0}};
  const auto add_stocking = [&](Paint paint, int columns, const Outline& outline, int gathers = 0,
                                float fold = 0) {
    mesh.add({paint, columns, rows_for(outline)}, [&](float u, float v) {
      const float height = place_along(outline, v);
      const glm::vec2 out = round_about(u) * outline(height) * gathered(u, gathers, fold * v);
      const glm::vec2 uv = band_uv(paint == Paint::kBoot ? 0 : v);
      return SurfacePoint{side({kHipJoint.x + out.x, height, depth(height) + out.y}),
                          skin_along(stops, height), uv};
    });
  };
  add_stocking(Paint::kTights, 20,
               {{1.2f, {0.3f, 0.33f}},
                {2.3f, {0.34f, 0.37f}},
                {4.3f, {0.54f, 0.58f}},
                {5.4f, {0.48f, 0.5f}},
                {6, {0.49f, 0.52f}},
                {6.8f, {0.56f, 0.59f}},
                {8.8f, {0.73f, 0.76f}},
                {10.2f, {0.7f, 0.78f}},
                {10.9f, {0, 0}}});
  add_stocking(Paint::kBoot, 20,
               {{0.5f, {0.42f, 0.5f}}, {1.3f, {0.4f, 0.45f}}, {2.45f, {0.5f, 0.54f}}, {2.5f, {0.3f, 0.33f}}});
  add_stocking(Paint::kFrill, 32, {{2.35f, {0.42f, 0.45f}}, {2.55f, {0.5f, 0.53f}}, {2.85f, {0.62f, 0.65f}}},
               8, 0.1f);
  add_bow(mesh, {kNoRotation, side({kHipJoint.x, 2.1f, -0.42f})}, 0.42f, bone("ひざD"));
}

void add_foot(const Model& model, MeshBuilder& mesh, Side side) {
  // Half the width, and the height, from the toe to the heel.
  const Outline outline{{-1.55f, {0, 0.4f}},    {-1.45f, {0.3f, 0.58f}}, {-1, {0.52f, 0.8f}},
                        {-0.4f, {0.5f, 0.95f}}, {0.2f, {0.46f, 1.3f}},   {0.62f, {0.32f, 1}},
                        {0.74f, {0, 0.7f}}};
  const auto stops = std::to_array<SkinStop>(
      {{-1, bone_named(model, side("足先EX"))}, {-0.5f, bone_named(model, side("足首D"))}});
  mesh.add({Paint::kBoot, 24, rows_for(outline)}, [&](float u, float v) {
    const float z = place_along(outline, v);
    const glm::vec2 size = outline(z);
    const glm::vec2 direction = round_about(u);
    // Squarer below than above, for a flat sole.
    const auto squared_off = [&](float part) {
      return std::copysign(rounded::pow(std::abs(part), direction.y < 0 ? 0.35f : 0.85f), part);
    };
    const glm::vec2 out{squared_off(direction.x), squared_off(direction.y)};
    const float height = out.y < 0 ? 0.25f * (1 + out.y) : 0.25f + (size.y - 0.25f) * out.y;
    return SurfacePoint{
        side({kHipJoint.x + out.x * size.x, height, z}), skin_along(stops, z), {0.5f, 0.99f - height / 1.5f}};
  });
}

}  // namespace

void add_limbs(const Model& model, MeshBuilder& mesh) {
  for (const Side side : kSides) {
    add_arm(model, mesh, side);
    add_leg(model, mesh, side);
    add_foot(model, mesh, side);
  }
}

}  // namespace odori::demo
