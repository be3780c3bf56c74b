#pragma once

#include <span>
#include <vector>

#include "physics/settings/chains.h"

namespace odori {

// Says when a part has blown up under Bullet: it has been torn apart, or it keeps thrashing while the body
// that it hangs from is calm. Anything whips about in a fast pirouette, and recovers by itself.
class BlowUpWatch {
 public:
  // `chains` must outlive it. `unit` is that of the model's Skin.
  BlowUpWatch(const Chains& chains, const SwingSettings& swing_settings, float unit);

  void forget(PartIndex part);

  // Once a step. Both are by bone.
  void observe(std::span<const Transform> swung, std::span<const Transform> animated);

  bool has_blown_up(PartIndex part) const;
  bool is_quiet(PartIndex part) const { return alarms_[part] == 0; }

 private:
  struct Gauge {
    SegmentIndex segment = kNone;
    PartIndex part = 0;
    int steps_seen = 0;
    Transform root;       // Of its chain, as animated.
    glm::vec3 tail{0};    // Relative to the root's place.
    glm::vec3 stride{0};  // How far that went in the last step.
  };

  int alarm_from(Gauge& gauge, std::span<const Transform> swung, std::span<const Transform> animated) const;

  const Chains& chains_;
  float unit_;
  std::vector<Gauge> gauges_;
  std::vector<int> alarms_;  // By part. They rise with each wild step and fall with each quiet one.
  std::vector<int> changes_;
};

}  // namespace odori
