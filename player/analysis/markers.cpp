#include "player/analysis/markers.h"

#include <algorithm>
#include <ranges>

#include <fmt/format.h>

#include "base/translation.h"
#include "physics/settings/part_names.h"
#include "player/animation/camera/camera.h"

namespace odori {
namespace {

constexpr Frame kPeriodGap = 20;
constexpr size_t kMostMarkers = 25;

// Less than both of these cannot be seen in motion.
constexpr int kFewestClipped = 3;
constexpr float kLeastClipPercent = 1;

constexpr float kExplodedStretch = 1.5f;
constexpr float kExplosionGravity = 1e6f;

Camera close_up(const glm::vec3& place, const Pose& pose, const BoundModel& bound_model) {
  const Transform& hips = pose.model_from_bone[bound_model.prepared->hips];
  glm::vec3 outwards = (place - hips.translation + hips.rotation * -kAxisZ * 0.3f) * glm::vec3(1, 0, 1);
  outwards = glm::length(outwards) > 1e-3f ? glm::normalize(outwards) : -kAxisZ;
  const glm::vec3 eye = place + (outwards + 0.15f * kAxisY) * (20 * bound_model.skin->unit);
  return camera_looking_at(eye * pose.scale, place * pose.scale, Camera{}.fov_degrees);
}

}  // namespace

std::string describe(const Marker& marker) {
  const std::string part = part_title(marker.part);
  if (marker.kind == Marker::Kind::kClip) return tr_format("{} clips: {:.0f}% of it", part, marker.percent);
  return marker.percent > 0 ? tr_format("{} explodes: stretched by {:.0f}%", part, marker.percent)
                            : tr_format("{} explodes", part);
}

std::string name_of_part(const SwingSettings& swing_settings, PartIndex part) {
  return part < count_of(swing_settings.parts) ? swing_settings.parts[part].name : kOutsideAnyPart;
}

void MarkerFinder::note(Frame frame, const Pose& pose, PartIndex part, Marker::Kind kind, float percent,
                        float badness, const glm::vec3& place) {
  auto period = std::ranges::find_if(periods_, [&](const Period& open) {
    return open.until >= frame && open.part == part && open.worst.kind == kind;
  });
  if (period == periods_.end())
    period = periods_.insert(period, {.part = part, .until = frame, .badness = 0});
  period->until = frame + kPeriodGap;
  if (badness <= period->badness) return;
  period->badness = badness;
  period->worst = {frame,   kind,
                   0,       name_of_part(*bound_model_.swing_settings, part),
                   percent, close_up(place, pose, bound_model_)};
}

void MarkerFinder::observe(Frame frame, const Pose& pose, const SwingLog& log,
                           std::span<const TimedBlowUp> blow_ups) {
  for (PartIndex part = 0; const auto& [vertices, place] : std::span(log.clips).last(meter_.part_count())) {
    const float percent =
        100 * static_cast<float>(vertices) / static_cast<float>(std::max(meter_.vertices_in(part), 1));
    if (vertices >= kFewestClipped && percent >= kLeastClipPercent)
      note(frame, pose, part, Marker::Kind::kClip, percent, static_cast<float>(vertices), place);
    ++part;
  }
  const std::span stretches = std::span(log.stretch).last(meter_.bones().size());
  for (size_t column = 0; column < stretches.size(); ++column) {
    const SwingMeter::Gauge& gauge = meter_.bones()[column];
    const float stretch = stretches[column];
    const bool blew_up = std::ranges::any_of(blow_ups, [&](const TimedBlowUp& blow_up) {
      return blow_up.bone == gauge.bone && blow_up.frame > frame - 1 && blow_up.frame <= frame;
    });
    // Bullet often doubles the length of a tiny bone, which nobody sees.
    const bool is_torn = stretch > kExplodedStretch && stretch * gauge.rest_length > bound_model_.skin->unit;
    if (blew_up || is_torn) {
      // Where the bone belongs, as it may itself be anywhere.
      const Model& model = bound_model_.prepared->model();
      const glm::vec3 place = pose.model_from_bone[gauge.anchor] *
                              (model.bones[gauge.bone].position - model.bones[gauge.anchor].position);
      note(frame, pose, gauge.part, Marker::Kind::kExplosion, is_torn ? 100 * stretch : 0,
           kExplosionGravity * (1 + stretch), place);
    }
  }
}

std::vector<Marker> MarkerFinder::markers() const {
  std::vector<Period> periods = periods_;
  std::ranges::stable_sort(periods, std::greater{}, &Period::badness);
  std::vector<Marker> markers;
  for (const Period& period : periods | std::views::take(kMostMarkers)) {
    markers.push_back(period.worst);
    markers.back().rank = count_of(markers) - 1;
  }
  return markers;
}

}  // namespace odori
