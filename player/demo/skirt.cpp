#include <cmath>

#include "player/demo/parts.h"
#include "player/demo/swing_rig.h"

namespace odori::demo {
namespace {

constexpr int kPanels = 12;
constexpr int kTiers = 3;

// The cloth below this share of its length swings.
constexpr float kYoke = 0.14f;

// A bell, from the waist at 0 to the hem at 1, and on to the edge of the petticoat.
glm::vec3 on_skirt(float u, float v, float extra_radius = 0) {
  // Half the width, the height, and half the depth.
  static const Spline<glm::vec3> rings{{0, {1.04f, kWaistHeight + 0.15f, 0.79f}},
                                       {kYoke, {1.58f, 11.6f, 1.3f}},
                                       {0.5f, {2.55f, 10.15f, 2.25f}},
                                       {1, {3.55f, 8, 3.25f}},
                                       {1.12f, {3.8f, 7.5f, 3.5f}}};
  const glm::vec3 ring = rings(v);
  const glm::vec2 out = round_about(u) * (glm::vec2(ring.x, ring.z) + extra_radius);
  return {out.x, ring.y, out.y};
}

std::vector<Chain> rig_skirt(Model& model) {
  // The boxes are thicker than cloth and lie inside it, so that a leg meets them before it shows.
  const ChainStyle style{.shape = ShapeKind::kBox,
                         .radii = {{0, {0.4f, 0.15f}}, {1, {0.85f, 0.22f}}},
                         .mask = mask_of({Group::kHips, Group::kLegs}),
                         .mass = 0.6f,
                         .damping = 0.9f,
                         // It hardly gives inwards, as if over a petticoat.
                         .freedom = {{0, {1.5f, 0.02f, 0.3f}}, {0.3f, {0.7f, 0.03f, 0.25f}}},
                         .spring = {{0, 70}, {1, 40}}};
  std::vector<Chain> panels;
  for (int panel = 0; panel < kPanels; ++panel) {
    const auto seam = [&](float t) {
      return on_skirt(static_cast<float>(panel) / kPanels, std::lerp(kYoke, 1.08f, t), -0.12f);
    };
    const std::string name = std::string("スカート") + static_cast<char>('A' + panel);
    panels.push_back(add_chain(model, name, bone_named(model, "下半身"), seam, kTiers, style));
  }
  for (int panel = 0; panel < kPanels; ++panel) {
    for (int tier = 0; tier < kTiers; ++tier) {
      add_side_link(model, panels[panel].bodies[tier], panels[(panel + 1) % kPanels].bodies[tier],
                    0.3f + 0.15f * static_cast<float>(tier));
    }
  }
  return panels;
}

}  // namespace

void add_skirt(Model& model, MeshBuilder& mesh) {
  const std::vector<Chain> panels = rig_skirt(model);
  const auto skin_at = [&](float u, float v) {
    const float place = u * kPanels;
    const auto panel = static_cast<int>(place);
    const auto along = [&](int index) {
      return skin_along(panels[index % kPanels].stops, (v - kYoke) / (1.08f - kYoke));
    };
    return mix_skins(along(panel), along(panel + 1), place - std::floor(place));
  };
  const auto wave = [](float u, int count) { return rounded::cos(2 * kPi * u * static_cast<float>(count)); };
  mesh.add({Paint::kSkirt, 8 * kPanels, 20}, [&](float u, float v) {
    return SurfacePoint{
        on_skirt(u, v, 0.13f * v * wave(u, kPanels)), skin_at(u, v), {u * kPanels, 0.005f + 0.99f * v}};
  });
  mesh.add({Paint::kFrill, 16 * kPanels, 4}, [&](float u, float t) {
    const float v = std::lerp(0.94f, 1.1f + 0.012f * wave(u, 3 * kPanels), t);
    return SurfacePoint{
        on_skirt(u, v, 0.13f * wave(u, kPanels) - 0.08f + 0.09f * t * t * wave(u, 3 * kPanels)),
        skin_at(u, v), band_uv(t)};
  });
}

}  // namespace odori::demo
