#include "physics/settings/swing_settings.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace odori {
namespace {

constexpr auto kSwingKeys = std::to_array<SwingKey>({
    {"stiffness", &SwingValues::stiffness, 0, 1},
    {"damping", &SwingValues::damping, 0, 1},
    {"gravity", &SwingValues::gravity, -10, 10},
    {"radius", &SwingValues::radius, 0, 100},
    {"parentFollow", &SwingValues::parent_follow, 0, 1},
    {"maxSwingAngle", &SwingValues::max_swing_degrees, 0, 180},
    {"bendStiffness", &SwingValues::bend_stiffness, 0, 1},
    {"flutterDamping", &SwingValues::flutter_damping, 0, 1},
    {"jointFirmness", &SwingValues::joint_firmness, 0, 1},
    {"lift", &SwingValues::lift, 0, 1},
    {"meshCover", &SwingValues::mesh_cover, 0, 1},
    {"collision", &SwingValues::collision, 0, 1},
    {"wind", &SwingValues::wind, 0, 10},
    {"holdShape", &SwingValues::shape_hold, 0, 1},
    {"weave", &SwingValues::weave, 0, 1},
});

// The rates at a value of 1.
constexpr float kFastestSpring = 10 * 2 * kPi;
constexpr float kMostDrag = 30;
constexpr float kMostFlutterDamping = 200;

float value_for_rate(float rate, float most) { return std::sqrt(std::clamp(rate / most, 0.0f, 1.0f)); }

// By kind: at the root, and at the tip.
constexpr std::array<std::array<SwingValues, 2>, 4> kPresets{{
    {{{.stiffness = 0.24f,
       .damping = 0.25f,
       .radius = 0.15f,
       .max_swing_degrees = 35,
       .bend_stiffness = 0.2f,
       .flutter_damping = 0.33f},
      {.stiffness = 0.05f,
       .damping = 0.25f,
       .radius = 0.25f,
       .max_swing_degrees = 50,
       .bend_stiffness = 0.45f,
       .flutter_damping = 0.33f}}},
    {{{.stiffness = 0.42f, .damping = 0.4f, .radius = 0.15f, .parent_follow = 0.3f, .max_swing_degrees = 70},
      {.stiffness = 0.32f, .damping = 0.4f, .radius = 0.2f, .parent_follow = 0.3f, .max_swing_degrees = 70}}},
    {{{.stiffness = 0.42f, .damping = 0.4f, .parent_follow = 0.2f, .max_swing_degrees = 40},
      {.stiffness = 0.25f, .damping = 0.4f, .parent_follow = 0.2f, .max_swing_degrees = 50}}},
    {{{.stiffness = 0.5f, .gravity = 0.3f, .radius = 0.3f, .max_swing_degrees = 25, .bend_stiffness = 0.5f},
      {.stiffness = 0.33f,
       .gravity = 0.3f,
       .radius = 0.3f,
       .max_swing_degrees = 35,
       .bend_stiffness = 0.5f}}},
}};

}  // namespace

std::span<const SwingKey> swing_keys() { return kSwingKeys; }

float spring_rate(float stiffness) { return kFastestSpring * stiffness * stiffness; }
float stiffness_for_rate(float rate) { return value_for_rate(rate, kFastestSpring); }
float drag_rate(float damping) { return kMostDrag * damping * damping; }
float damping_for_rate(float rate) { return value_for_rate(rate, kMostDrag); }
float flutter_rate(float flutter_damping) { return kMostFlutterDamping * flutter_damping * flutter_damping; }
float flutter_damping_for_rate(float rate) { return value_for_rate(rate, kMostFlutterDamping); }

const SwingBone* find_swing_bone(const SwingSettings& swing_settings, BoneIndex bone) {
  const auto found = std::ranges::find(swing_settings.bones, bone, &SwingBone::bone);
  return found == swing_settings.bones.end() ? nullptr : &*found;
}

SwingValues preset_values(PartKind kind, float along, float unit) {
  const auto& [root, tip] = kPresets[static_cast<size_t>(kind)];
  SwingValues values;
  for (const SwingKey& key : kSwingKeys)
    values.*key.value = std::lerp(root.*key.value, tip.*key.value, along);
  values.radius *= unit;
  values.shape_hold = kind == PartKind::kSkirt ? 1 : 0;
  return values;
}

}  // namespace odori
