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

constexpr float kPlainCrossing = 1;  // In the model's units. Less is hard to see in motion.
constexpr float kExplodedStretch = 1.5f;
constexpr float kExplosionGravity = 1e6f;

// `side` is level, and of unit length.
Camera close_up(const glm::vec3& place, const glm::vec3& side, const Pose& pose, float unit) {
  const glm::vec3 eye = place + (side + 0.05f * kAxisY) * (20 * unit);
  return camera_looking_at(eye * pose.scale, place * pose.scale, Camera{}.fov_degrees);
}

glm::vec3 away_from_body(const glm::vec3& place, const Transform& hips) {
  const glm::vec3 outwards = (place - hips.translation + hips.rotation * -kAxisZ * 0.3f) * glm::vec3(1, 0, 1);
  return glm::length(outwards) > 1e-3f ? glm::normalize(outwards) : -kAxisZ;
}

// The crossing that has the greatest length of others near it and in sight from the same side.
const Crossing& most_visible(std::span<const Crossing> crossings, float unit) {
  constexpr size_t kMostTried = 64;
  const Crossing* best = &crossings.front();
  float most = 0;
  for (size_t index = 0; index < crossings.size(); index += crossings.size() / kMostTried + 1) {
    const Crossing& tried = crossings[index];
    float length = 0;
    for (const Crossing& other : crossings) {
      if (other.seen_from == tried.seen_from && glm::distance(other.middle(), tried.middle()) < 2 * unit)
        length += other.length();
    }
    if (length > most) best = &tried;
    most = std::max(most, length);
  }
  return *best;
}

}  // namespace

std::string describe(const Marker& marker) {
  const std::string part = part_title(marker.part);
  if (marker.kind == Marker::Kind::kClip) {
    return marker.through.empty() ? tr_format("{} clips the body", part)
                                  : tr_format("{} clips {}", part, part_title(marker.through));
  }
  return marker.percent > 0 ? tr_format("{} explodes: stretched by {:.0f}%", part, marker.percent)
                            : tr_format("{} explodes", part);
}

std::string name_of_part(const SwingSettings& swing_settings, PartIndex part) {
  return part < count_of(swing_settings.parts) ? swing_settings.parts[part].name : kOutsideAnyPart;
}

Marker* MarkerFinder::note(Frame frame, PartIndex part, Marker::Kind kind, float badness) {
  auto period = std::ranges::find_if(periods_, [&](const Period& open) {
    return open.until >= frame && open.part == part && open.worst.kind == kind;
  });
  if (period == periods_.end())
    period = periods_.insert(period, {.part = part, .until = frame, .badness = 0});
  period->until = frame + kPeriodGap;
  if (badness <= period->badness) return nullptr;
  period->badness = badness;
  period->worst = {.frame = frame, .kind = kind, .part = name_of_part(*bound_model_.swing_settings, part)};
  return &period->worst;
}

void MarkerFinder::look_for_crossings(Frame frame, const Pose& pose, const SwingLog& log,
                                      std::span<const Crossing> crossings) {
  const float unit = bound_model_.skin->unit;
  std::vector<Crossing> own;
  for (PartIndex part = 0; part < meter_.part_count(); ++part) {
    own.clear();
    std::ranges::copy_if(crossings, std::back_inserter(own),
                         [&](const Crossing& each) { return each.part == part; });
    float length = 0;
    for (const Crossing& crossing : own) length += crossing.length();
    Marker* marker =
        length > kPlainCrossing * unit ? note(frame, part, Marker::Kind::kClip, length) : nullptr;
    if (!marker) continue;

    const Crossing& shown = most_visible(own, unit);
    if (shown.other != kNone) marker->through = name_of_part(*bound_model_.swing_settings, shown.other);
    marker->length = length;
    marker->percent = 100 * static_cast<float>(std::span(log.clips).last(meter_.part_count())[part]) /
                      static_cast<float>(std::max(meter_.vertices_in(part), 1));
    marker->camera = close_up(shown.middle(), shown.seen_from, pose, unit);
  }
}

void MarkerFinder::look_for_explosions(Frame frame, const Pose& pose, const SwingLog& log,
                                       std::span<const TimedBlowUp> blow_ups) {
  const std::span stretches = std::span(log.stretch).last(meter_.bones().size());
  for (size_t column = 0; column < stretches.size(); ++column) {
    const SwingMeter::Gauge& gauge = meter_.bones()[column];
    const float stretch = stretches[column];
    const bool blew_up = std::ranges::any_of(blow_ups, [&](const TimedBlowUp& blow_up) {
      if (blow_up.frame <= frame - 1 || blow_up.frame > frame) return false;
      const SwingBone* bone = find_swing_bone(*bound_model_.swing_settings, blow_up.bone);
      return bone && bone->part == gauge.part;
    });
    if (!blew_up) continue;
    Marker* marker = note(frame, gauge.part, Marker::Kind::kExplosion, kExplosionGravity * (1 + stretch));
    if (!marker) continue;

    // The camera looks where the bone belongs, as the bone itself may be anywhere.
    const Model& model = bound_model_.prepared->model();
    const glm::vec3 place = pose.model_from_bone[gauge.anchor] *
                            (model.bones[gauge.bone].position - model.bones[gauge.anchor].position);
    marker->percent = stretch > kExplodedStretch ? 100 * stretch : 0;
    marker->camera = close_up(place, away_from_body(place, pose.model_from_bone[bound_model_.prepared->hips]),
                              pose, bound_model_.skin->unit);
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
