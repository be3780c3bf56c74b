// A dance, an expression, a camera or a pose, whatever kind of file it came from.
//
// In a Motion that a reader returns, every list of keys is sorted by frame with no frame twice, every
// number is finite and every rotation has unit length.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "base/transform.h"

namespace odori {

using Frame = double;
using Seconds = double;

inline constexpr double kFramesPerSecond = 30;

// Over nine hours. A key past this is damage, and would make the timeline useless.
inline constexpr uint32_t kMaxFrame = 1'000'000;

// Whole frames, both ends included.
struct FrameRange {
  int64_t first = 0;
  int64_t last = 0;

  int64_t size() const { return last - first + 1; }
  bool operator==(const FrameRange&) const = default;
};

// The inner control points of a cubic Bézier from (0, 0) to (127, 127). The default is a straight line.
struct Curve {
  uint8_t x1 = 20;
  uint8_t y1 = 20;
  uint8_t x2 = 107;
  uint8_t y2 = 107;

  bool operator==(const Curve&) const = default;
};

// From the bytes in a file, which may be out of range.
inline Curve make_curve(uint8_t x1, uint8_t y1, uint8_t x2, uint8_t y2) {
  const auto limit = [](uint8_t value) { return std::min<uint8_t>(value, 127); };
  return {limit(x1), limit(y1), limit(x2), limit(y2)};
}

// A key's curves shape the way from the previous key to it.
struct BoneKey {
  uint32_t frame = 0;
  Transform value;  // Relative to the rest pose, in the parent's axes.
  std::array<Curve, 3> translation_curves{};
  Curve rotation_curve;
  bool physics = true;  // False takes the bone out of the simulation from here on.

  bool operator==(const BoneKey&) const = default;
};

struct MorphKey {
  uint32_t frame = 0;
  float weight = 0;

  bool operator==(const MorphKey&) const = default;
};

struct SwitchKey {
  uint32_t frame = 0;
  bool on = true;

  bool operator==(const SwitchKey&) const = default;
};

// The defaults are MMD's.
struct Camera {
  float distance = -45;  // From the target to the eye along the view direction, so usually negative.
  glm::vec3 target{0, 10, 0};
  glm::vec3 rotation{0};   // Radians, never wrapped. Negative x looks down.
  float fov_degrees = 30;  // Vertical.
  bool orthographic = false;

  bool operator==(const Camera&) const = default;
};

struct CameraKey {
  uint32_t frame = 0;
  Camera value;
  std::array<Curve, 3> target_curves{};
  Curve rotation_curve;
  Curve distance_curve;
  Curve fov_curve;

  bool operator==(const CameraKey&) const = default;
};

struct Light {
  glm::vec3 colour{154.0f / 255};
  glm::vec3 direction{-0.5f, -1, 0.5f};  // The way it travels; not unit length.

  bool operator==(const Light&) const = default;
};

struct LightKey {
  uint32_t frame = 0;
  Light value;

  bool operator==(const LightKey&) const = default;
};

struct SelfShadow {
  uint8_t mode = 1;        // 0 is off. Mode 2 covers two thirds of the ground that mode 1 does.
  float range = 0.01125f;  // Mode 1 reaches 1 / (2 * range) units to each side.

  bool operator==(const SelfShadow&) const = default;
};

struct SelfShadowKey {
  uint32_t frame = 0;
  SelfShadow value;

  bool operator==(const SelfShadowKey&) const = default;
};

// The defaults are MMD's.
struct Gravity {
  float acceleration = 9.8f;  // As MMD shows it.
  glm::vec3 direction{0, -1, 0};
  float noise = 0;  // MMD's users make wind with it.
  bool has_noise = false;

  bool operator==(const Gravity&) const = default;
};

struct GravityKey {
  uint32_t frame = 0;
  Gravity value;

  bool operator==(const GravityKey&) const = default;
};

// An accessory has no bones to key. It has these instead, which an effect takes for its parameters.
struct AccessoryState {
  bool is_visible = true;
  bool has_shadows = true;
  glm::vec3 position{0};
  glm::vec3 rotation{0};  // See rotation_from_yxz().
  float scale = 1;
  float opacity = 1;

  bool operator==(const AccessoryState&) const = default;
};

struct AccessoryKey {
  uint32_t frame = 0;
  AccessoryState value;

  bool operator==(const AccessoryKey&) const = default;
};

template <typename Key>
struct Track {
  std::string name;
  // The bytes that a VMD held, else empty. They may be cut inside a character or be in another code page
  // than CP932, so binding compares them rather than `name`.
  std::string stored_name;
  std::vector<Key> keys;

  bool operator==(const Track&) const = default;
};

// Names are cut to this many bytes in a VMD.
inline constexpr size_t kTrackNameBytes = 15;
inline constexpr size_t kIkNameBytes = 20;
// And to this many in a project.
inline constexpr size_t kProjectNameBytes = 19;

// What a motion's bone keys mean.
//
// All but MMD's need retargeting. Their tracks have the standard names of humanoid_parts(), and hold turns
// from a T-pose in model space. 両目 holds the gaze, relative to the head, and センター the place of the
// hips.
enum class MotionRig : uint8_t {
  kMmd,
  // The T-pose is that of turns_to_t_pose(). The hips are between the thighs, and are measured in lengths of
  // a leg, from the height of a standing ankle.
  kMeasured,
  // The T-pose is the one that a VRM's author made. The hips are measured in their own height at rest.
  kVrm,
};

struct Motion {
  std::string model_name;
  std::vector<Track<BoneKey>> bones;
  std::vector<Track<MorphKey>> morphs;
  std::vector<Track<SwitchKey>> ik_switches;  // Named by goal bone.
  std::vector<SwitchKey> visibility;
  std::vector<CameraKey> camera;
  std::vector<LightKey> light;
  std::vector<SelfShadowKey> self_shadow;
  MotionRig rig = MotionRig::kMmd;

  // Only a motion from one of MMD's projects has the rest.
  std::vector<GravityKey> gravity;
  std::vector<AccessoryKey> accessory;
  // It has a track for every bone and morph that its model had, in their order, and `ik_switches` runs
  // parallel to `bones`. That tells tracks apart whose names were cut to the same bytes.
  bool lists_every_track = false;

  bool operator==(const Motion&) const = default;
};

inline bool needs_retargeting(const Motion& motion) { return motion.rig != MotionRig::kMmd; }

uint32_t last_frame(const Motion& motion);

template <typename Key>
uint32_t last_frame(const std::vector<Key>& keys) {
  return keys.empty() ? 0 : keys.back().frame;
}

template <typename Key>
size_t key_count(const std::vector<Track<Key>>& tracks) {
  size_t count = 0;
  for (const Track<Key>& track : tracks) count += track.keys.size();
  return count;
}

// Of every kind together.
size_t key_count(const Motion& motion);

// False for a placeholder: MMD saves a key at rest for every bone and morph, used or not.
bool moves(const Track<BoneKey>& track);
bool moves(const Track<MorphKey>& track);
bool moves(const Track<SwitchKey>& track);

// Whether it moves the trunk.
bool is_dance(const Motion& motion);
// Whether it keys a limb, the trunk or the head. A prop's motion often moves its centre, but none of those.
bool keys_a_body(const Motion& motion);
// Whether it moves no bones but those of the eyes and the mouth.
bool is_for_face_alone(const Motion& motion);

// Whether it has keys for a model, and whether it has any for the camera, light or shadow.
bool has_model_keys(const Motion& motion);
bool has_view_keys(const Motion& motion);

}  // namespace odori
