// A camera that the user keys by hand.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "base/setting.h"
#include "formats/model/motion.h"

namespace odori {

enum class KeyArrival : uint8_t {
  kPassing,  // Whenever an even speed brings the camera there. Its frame only gives its place in the order.
  kOnTime,
  kByCut,  // The camera waits at the key before, and jumps.
};
inline constexpr std::array<std::string_view, 3> kArrivalWords{"pass", "time", "cut"};
inline constexpr std::array<const char*, 3> kArrivalLabels{N_("Passing"), N_("On time"), N_("Cut")};

struct PathKey {
  uint32_t frame = 0;
  glm::vec3 eye{0, 10, -45};
  glm::vec3 target{0, 10, 0};
  float fov_degrees = 30;
  float roll_degrees = 0;
  KeyArrival arrival = KeyArrival::kPassing;
  float easing = 0.5f;  // Unless it is passed: 0 leaves and arrives at full speed, and 1 as gently as can be.

  bool operator==(const PathKey&) const = default;
};

inline constexpr std::tuple kPathKeySettings{
    Setting{&PathKey::fov_degrees, NumberRange{1, 125, "%.0f°"}, "fov", nullptr, N_("Field of view"),
            N_("Less zooms in")},
    Setting{&PathKey::roll_degrees, NumberRange{-180, 180, "%.0f°"}, "roll", nullptr, N_("Roll"),
            N_("Tilts the horizon")},
    Setting{&PathKey::arrival, OneOf{kArrivalWords, kArrivalLabels}, "arrival", nullptr, N_("Arrival"),
            N_("A key that is passed is reached whenever an even speed gets there. The others keep their "
               "frames")},
    Setting{
        &PathKey::easing, NumberRange{0, 1}, "easing", nullptr, N_("Easing"),
        N_("How gently the camera stops and starts here. It does not slow down at a key that it passes")}};

PathKey key_from_view(const Camera& view, uint32_t frame);

// A centripetal Catmull-Rom spline (Yuksel, Schaefer and Keyser 2011), which makes no loops, travelled by arc
// length.
class CameraPath {
 public:
  // They are in the order of their frames, with none twice.
  explicit CameraPath(std::span<const PathKey> keys = {});

  bool empty() const { return legs_.empty(); }
  Camera camera(Frame at) const;
  // When the camera is at that key.
  Frame frame_of(size_t key) const { return legs_[key].frame; }

 private:
  static constexpr size_t kSamples = 256;

  // The eye, the target, and the field of view with the roll.
  using Knot = std::array<glm::vec3, 3>;

  // From one key to the next, as a Hermite curve.
  struct Leg {
    Knot at(float share) const;

    Knot from{};
    Knot to{};
    Knot out_of{};
    Knot into{};
    std::array<float, kSamples + 1> lengths{};  // From its start.
    float start = 0;                            // Along its run.
    Frame frame = 0;
  };

  // The legs between two keys that keep their frames.
  struct Run {
    float share_at(Frame at) const;

    size_t first = 0;
    size_t last = 0;
    glm::dvec2 frames{0};
    glm::vec2 easings{0};
    float length = 0;
  };

  void shape_leg(std::span<const PathKey> keys, size_t index);
  void add_run(std::span<const PathKey> keys, size_t first, size_t last);

  std::vector<Leg> legs_;  // By key. One that ends a run has no length.
  std::vector<Run> runs_;
};

}  // namespace odori
