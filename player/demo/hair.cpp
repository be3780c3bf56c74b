#include <cmath>

#include "player/demo/parts.h"
#include "player/demo/swing_rig.h"

namespace odori::demo {
namespace {

constexpr glm::vec3 kHairCentre{0, 17.95f, 0.08f};
constexpr float kNapeDegrees = 135;

// On an egg around the head. `place` is in degrees: round from the front towards her left, and down from the
// crown.
glm::vec3 on_hair(glm::vec2 place, float scale = 1) {
  const glm::vec2 radians = place * kDegree;
  const float height = rounded::cos(radians.y);
  const float half_height =
      height > 0 ? 2.1f : 2.7f + 1.6f * height * height;  // It hangs below its widest point.
  const glm::vec2 out = glm::vec2(2.2f, 2.08f) * round_about(place.x / 360) * rounded::sin(radians.y);
  return kHairCentre + glm::vec3(out.x, height * half_height, out.y) * scale;
}

glm::vec2 hair_uv(float u, float degrees_down) {
  return {u, std::clamp(degrees_down / kNapeDegrees, 0.01f, 0.99f)};
}

// A lock that lies on the head, from the crown down. Angles are as on_hair()'s.
struct Lock {
  float around;
  float end;
  float width;
  float curl = 0;  // How far round its tip goes.
  float scale = 1;

  glm::vec3 at(float v) const { return on_hair({around + curl * v * v * v, std::lerp(4.0f, end, v)}, scale); }
};

void add_lock(MeshBuilder& mesh, const Lock& lock, Side side,
              const std::function<Weighting(float)>& skin_at) {
  static const Spline<float> taper{{0, 0.1f},      {0.3f, 0.66f},  {0.62f, 1},
                                   {0.82f, 0.82f}, {0.94f, 0.42f}, {1, 0}};
  const Strand strand{[&](float v) { return side(lock.at(v)); },
                      [&](float v) { return glm::vec2(lock.width, 0.11f) * taper(v); },
                      [&](float v) { return side(lock.at(v)) - kHairCentre; }};
  mesh.add({Paint::kHair, 10, 20}, [&](float u, float v) {
    // Without outlines near the crown, the locks merge into one head of hair.
    return SurfacePoint{strand(u, v), skin_at(v), hair_uv(u, v * lock.end),
                        0.15f + 0.75f * glm::smoothstep(0.35f, 0.75f, v)};
  });
}

// Rigs the part of a lock below `start`, and returns the skin of any lock that should move with it.
std::function<Weighting(float)> swing_lock(Model& model, const std::string& name, const Lock& lock, Side side,
                                           float start, int links, const glm::vec3& freedom) {
  const ChainStyle style{
      .radii = {{0, {0.15f, 0}}}, .mass = 0.2f, .freedom = {{0, freedom}}, .spring = {{0, 150}}};
  const auto path = [&](float t) { return side(lock.at(std::lerp(start, 1.0f, t))); };
  return [start, stops = add_chain(model, name, bone_named(model, "頭"), path, links, style).stops](float v) {
    return skin_along(stops, (v - start) / (1 - start));
  };
}

void add_head_hair(Model& model, MeshBuilder& mesh) {
  const BoneIndex head = bone_named(model, "頭");
  const auto fixed = [head](float /*v*/) { return Weighting(head); };
  mesh.add({Paint::kHair, 48, 20}, [&](float u, float v) {
    const float around = 360 * u - 180;
    const float down = v * std::lerp(68.0f, 121.0f, glm::smoothstep(48.0f, 80.0f, std::abs(around)));
    return SurfacePoint{on_hair({around, down}, 0.975f), head, hair_uv(0.08f, down)};
  });

  // Neither may swing into the face, which a sidelock leans towards and the fringe away from.
  constexpr glm::vec3 kFringeFreedom{0.2f, 0.02f, 0.15f};
  constexpr glm::vec3 kSidelockFreedom{0.02f, 0.25f, 0.07f};
  constexpr Lock kMiddle{0, 102, 0.42f, -5, 1.02f};
  add_lock(mesh, kMiddle, kLeft, swing_lock(model, "前髪", kMiddle, kLeft, 0.55f, 1, kFringeFreedom));
  for (const Side side : kSides) {
    constexpr Lock kOverEye{35, 97, 0.42f, 3};
    const auto fringe = swing_lock(model, side("前髪"), kOverEye, side, 0.55f, 1, kFringeFreedom);
    for (const Lock& lock : {Lock{18, 96, 0.38f, -3, 1.008f}, kOverEye, {50, 104, 0.36f, 0, 1.008f}})
      add_lock(mesh, lock, side, fringe);

    constexpr Lock kSidelock{66, 134, 0.46f, -16, 1.03f};
    add_lock(mesh, kSidelock, side,
             swing_lock(model, side("横髪"), kSidelock, side, 0.6f, 2, kSidelockFreedom));
    for (const Lock& lock : {Lock{86, 124, 0.5f, -6},
                             {107, 125, 0.55f, 3, 1.01f},
                             {128, 127, 0.55f, 4},
                             {149, 128, 0.55f, 3, 1.01f},
                             {170, 129, 0.55f, 2}}) {
      add_lock(mesh, lock, side, fixed);
    }
  }
}

void add_stray_hair(Model& model, MeshBuilder& mesh) {
  const Spline<glm::vec3> path{{0, {0, 19.95f, -0.3f}},
                               {0.35f, {0.1f, 20.65f, -0.45f}},
                               {0.7f, {0.62f, 20.95f, -0.6f}},
                               {1, {1.05f, 20.55f, -0.7f}}};
  const Spline<glm::vec2> radii{{0, {0.04f, 0.04f}}, {0.55f, {0.13f, 0.06f}}, {1, {0, 0}}};
  const ChainStyle style{
      .radii = {{0, {0.2f, 0}}}, .mass = 0.1f, .freedom = {{0, glm::vec3(0.35f)}}, .spring = {{0, 300}}};
  const Chain chain = add_chain(model, "アホ毛", bone_named(model, "頭"), path, 2, style);
  const Strand strand{path, radii, always(kAxisZ)};
  mesh.add({Paint::kHair, 8, 16}, [&](float u, float v) {
    return SurfacePoint{strand(u, v), skin_along(chain.stops, v), {u, 0.2f}, 0.8f};
  });
}

void add_twin_tail(Model& model, MeshBuilder& mesh, Side side) {
  const BoneIndex head = bone_named(model, "頭");
  const Spline<glm::vec3> spine{{0, side({1.65f, 19.05f, 0.7f})},     {0.1f, side({2.7f, 19.3f, 1.05f})},
                                {0.22f, side({3.35f, 18.1f, 1.35f})}, {0.5f, side({3.5f, 14.9f, 1.6f})},
                                {0.78f, side({3.55f, 11.8f, 1.7f})},  {1, side({3.6f, 9.4f, 1.75f})}};
  // It leaves the head stiffly, so the chain starts at the top of the arc.
  constexpr float kHinge = 0.12f;
  const ChainStyle style{.radii = {{0, {0.5f, 0}}, {0.35f, {0.85f, 0}}, {1, {0.45f, 0}}},
                         .mask = mask_of({Group::kHead, Group::kTrunk, Group::kHips, Group::kArms,
                                          Group::kLegs, Group::kSkirtGuard}),
                         .mass = 2,
                         .damping = 0.8f,
                         .freedom = {{0, {0.9f, 0.15f, 0.7f}}, {0.2f, glm::vec3(0.7f)}},
                         .spring = {{0, 60}, {1, 25}}};
  const Chain chain = add_chain(
      model, side("髪"), head, [&](float t) { return spine(std::lerp(kHinge, 1.0f, t)); }, 7, style);

  const Spline<float> girth{{0, 0.25f},    {0.05f, 0.33f}, {0.16f, 0.8f}, {0.42f, 1},
                            {0.7f, 0.72f}, {0.9f, 0.3f},   {1, 0}};
  // A core, and locks that wind round it and flick out at their tips.
  const auto add_tress = [&](float phase, float offset, float radius, float length) {
    const auto path = [&](float v) {
      const glm::vec2 out =
          round_about(phase + 0.55f * v) * offset * (girth(0.8f * v * length) + 1.1f * rounded::pow(v, 8.0f));
      return spine(v * length) + side({out.x * glm::smoothstep(0.0f, 0.2f, v),
                                       out.x * (1 - glm::smoothstep(0.05f, 0.22f, v)), out.y});
    };
    const Strand strand{path, [&](float v) { return glm::vec2(radius * girth(v)); }, always(kAxisZ)};
    mesh.add({Paint::kTail, 12, 40}, [&](float u, float v) {
      return SurfacePoint{strand(u, v),
                          skin_along(chain.stops, (v * length - kHinge) / (1 - kHinge)),
                          {u, 0.01f + 0.98f * v * length}};
    });
  };
  add_tress(0.6f, 0.15f, 0.74f, 1);
  for (const auto& [phase, length] : {std::pair{0.0f, 0.93f}, {0.25f, 0.8f}, {0.5f, 0.88f}, {0.75f, 0.72f}})
    add_tress(phase, 0.5f, 0.5f, length);

  const glm::quat tilt = rotation_from_yxz({0.15f, -0.4f * side.sign, -0.75f * side.sign});
  add_bow(mesh, {tilt, side({1.95f, 19.45f, 0.15f})}, 1.15f, head);
}

}  // namespace

void add_hair(Model& model, MeshBuilder& mesh) {
  add_head_hair(model, mesh);
  add_stray_hair(model, mesh);
  for (const Side side : kSides) add_twin_tail(model, mesh, side);
}

}  // namespace odori::demo
