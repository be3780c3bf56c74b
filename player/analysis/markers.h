#pragma once

#include "player/analysis/mesh/crossings.h"
#include "player/analysis/swing_meter.h"
#include "player/runtime/swing_simulation.h"

namespace odori {

// The worst moment of a period in which a part can be seen to clip, or explodes.
struct Marker {
  enum class Kind : uint8_t { kClip, kExplosion };

  Frame frame = 0;
  Kind kind = Kind::kClip;
  size_t side = 0;
  std::string part;
  std::string through;  // The part that it clips most, or empty for the body.
  float length = 0;     // Of its crossings.
  float percent = 0;  // Of the part's vertices that are in a collider, or of stretch. 0 for a part that blew
                      // up without being torn.
  Camera camera;      // Close up, from outside the body.
  int rank = 0;       // 0 for its side's worst.
};

// "skirt clips the body".
std::string describe(const Marker& marker);

// As a SwingMeter numbers them.
std::string name_of_part(const SwingSettings& swing_settings, PartIndex part);

class MarkerFinder {
 public:
  // Both must outlive it.
  MarkerFinder(const BoundModel& bound_model, const SwingMeter& meter)
      : bound_model_(bound_model), meter_(meter) {}

  // Both come after the meter has observed the pose. `blow_ups` are all that there have been.
  void look_for_crossings(Frame frame, const Pose& pose, const SwingLog& log,
                          std::span<const Crossing> crossings);
  void look_for_explosions(Frame frame, const Pose& pose, const SwingLog& log,
                           std::span<const TimedBlowUp> blow_ups);

  // Only the worst, if there are many.
  std::vector<Marker> markers() const;

 private:
  struct Period {
    Marker worst;
    PartIndex part;
    Frame until;
    float badness;  // To rank it among those of other parts.
  };

  // Adds the frame to a period of that part and kind. Returns the marker to fill in if this is the period's
  // worst frame so far, and otherwise null.
  Marker* note(Frame frame, PartIndex part, Marker::Kind kind, float badness);

  const BoundModel& bound_model_;
  const SwingMeter& meter_;
  std::vector<Period> periods_;
};

}  // namespace odori
