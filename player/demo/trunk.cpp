// The neck, the bodice, the collar and the ribbon.
#include <cmath>

#include "player/demo/parts.h"
#include "player/demo/swing_rig.h"

namespace odori::demo {
namespace {

constexpr float kNeckline = 15.35f;

// `u` is as round_about()'s.
glm::vec3 on_trunk(float u, float height) {
  // Half the width, the depth in front, and the depth behind.
  static const Spline<glm::vec3> slices{{9.5f, {0, 0, 0}},
                                        {9.7f, {0.9f, 0.6f, 0.65f}},
                                        {10.5f, {1.45f, 0.92f, 1}},
                                        {11.4f, {1.15f, 0.82f, 0.82f}},
                                        {12.3f, {1.02f, 0.78f, 0.72f}},
                                        {13.1f, {1.1f, 0.88f, 0.76f}},
                                        {13.9f, {1.22f, 1.02f, 0.82f}},
                                        {14.6f, {1.25f, 0.78f, 0.78f}},
                                        {15, {0.95f, 0.52f, 0.62f}},
                                        {kNeckline, {0.36f, 0.28f, 0.46f}}};
  const glm::vec3 slice = slices(height);
  const glm::vec2 direction = round_about(u);
  return {direction.x * slice.x, height, direction.y * (direction.y < 0 ? slice.y : slice.z)};
}

void add_collar(MeshBuilder& mesh, BoneIndex chest) {
  mesh.add({Paint::kCollar, 64, 6}, [&](float u, float v) {
    // Two round lobes, which part at the throat.
    const float from_front = std::min(u, 1 - u);
    const float drop = 0.08f + std::sqrt(std::min(from_front * 16, 1.0f)) *
                                   (0.34f + 0.42f * rounded::pow(round_about(u).y, 2.0f));
    const glm::vec3 point = on_trunk(u, kNeckline - drop * v);
    const glm::vec2 out = round_about(u) * (0.04f + 0.07f * v);
    return SurfacePoint{point + glm::vec3(out.x, 0.07f, out.y), chest, band_uv(v)};
  });
}

void add_neck_ribbon(Model& model, MeshBuilder& mesh, BoneIndex chest) {
  const glm::vec3 knot{0, 14.72f, -0.92f};
  add_bow(mesh, {rotation_about(kAxisX, 0.4f), knot}, 0.78f, chest);
  const ChainStyle style{.radii = {{0, {0.1f, 0}}},
                         .mask = mask_of({Group::kTrunk}),
                         .mass = 0.1f,
                         .freedom = {{0, {1, 0.1f, 0.5f}}, {0.5f, glm::vec3(0.6f)}},
                         .spring = {{0, 10}}};
  for (const Side side : kSides) {
    const Spline<glm::vec3> path{
        {0, knot}, {0.5f, side({0.2f, 14.1f, -1.14f})}, {1, side({0.36f, 13.4f, -1.17f})}};
    const Chain chain = add_chain(model, side("リボン"), chest, path, 2, style);
    const Strand strand{path, Spline<glm::vec2>{{0, {0.05f, 0.03f}}, {0.86f, {0.17f, 0.03f}}, {1, {0, 0}}},
                        always(kAxisZ)};
    mesh.add({Paint::kRibbon, 8, 14}, [&](float u, float v) {
      return SurfacePoint{strand(u, v), skin_along(chain.stops, v)};
    });
  }
}

}  // namespace

void add_bow(MeshBuilder& mesh, const Transform& place, float size, BoneIndex bone) {
  const auto add_piece = [&](glm::vec3 from, glm::vec3 to, const Spline<glm::vec2>& radii) {
    const Strand strand{[&](float v) { return glm::mix(from, to, v); }, radii, always(kAxisZ)};
    mesh.add({Paint::kRibbon, 12, 12}, [&](float u, float v) {
      return SurfacePoint{place * (strand(u, glm::smoothstep(0.0f, 1.0f, v)) * size), bone};
    });
  };
  for (const Side side : kSides) {
    add_piece({0, 0, 0}, side({1, 0.12f, 0}),
              {{0, {0.06f, 0.05f}},
               {0.4f, {0.27f, 0.14f}},
               {0.82f, {0.42f, 0.16f}},
               {0.96f, {0.3f, 0.1f}},
               {1, {0, 0}}});
  }
  add_piece(
      {0, 0.2f, -0.04f}, {0, -0.2f, -0.04f},
      {{0, {0, 0}}, {0.15f, {0.13f, 0.13f}}, {0.5f, {0.17f, 0.17f}}, {0.85f, {0.13f, 0.13f}}, {1, {0, 0}}});
}

void add_trunk(Model& model, MeshBuilder& mesh) {
  const auto bone = [&](std::string_view name) { return bone_named(model, name); };
  const BoneIndex chest = bone("上半身2");
  const auto spine =
      std::to_array<SkinStop>({{11.8f, bone("下半身")}, {12.6f, bone("上半身")}, {13.7f, chest}});
  mesh.add({Paint::kBodice, 40, 36}, [&](float u, float v) {
    const glm::vec3 point = on_trunk(u, std::lerp(kNeckline, 9.5f, v));
    const glm::vec2 uv = glm::clamp(glm::vec2(std::abs(point.x), kNeckline - point.y) / 4.0f, 0.01f, 0.99f);
    return SurfacePoint{point, skin_along(spine, point.y), uv};
  });

  const auto neck = std::to_array<SkinStop>({{15.1f, chest}, {15.6f, bone("首")}, {16.3f, bone("頭")}});
  mesh.add({Paint::kSkin, 16, 8}, [&](float u, float v) {
    const glm::vec2 out = round_about(u) * 0.35f;
    const float height = std::lerp(15.0f, 16.5f, v);
    return SurfacePoint{{out.x, height, out.y + 0.1f}, skin_along(neck, height)};
  });
  add_collar(mesh, chest);
  add_neck_ribbon(model, mesh, chest);
  add_bow(mesh, {rotation_about(kAxisY, kPi), {0, kWaistHeight + 0.2f, 1}}, 1.3f, bone("下半身"));
}

}  // namespace odori::demo
