#include "player/analysis/markers.h"

#include <algorithm>
#include <ranges>

#include <fmt/format.h>

#include "player/animation/camera/camera.h"

namespace odori {
namespace {

constexpr Frame kSpellGap = 20;
constexpr size_t kMostMarkers = 25;

// Less than both of these cannot be seen in motion.
constexpr int kFewestClipped = 3;
constexpr float kLeastClipPercent = 1;

constexpr float kExplodedStretch = 1.5f;
constexpr float kExplosionGravity = 1e6f;

Camera close_up(const glm::vec3& place, const Pose& pose, const Performance& performance) {
  const Transform& hips = pose.model_from_bone[performance.rig->hips];
  glm::vec3 outwards = (place - hips.translation + hips.rotation * -kAxisZ * 0.3f) * glm::vec3(1, 0, 1);
  outwards = glm::length(outwards) > 1e-3f ? glm::normalize(outwards) : -kAxisZ;
  const glm::vec3 eye = place + (outwards + 0.15f * kAxisY) * (20 * performance.skin->unit);
  return camera_looking_at(eye * pose.scale, place * pose.scale, Camera{}.fov_degrees);
}

}  // namespace

std::string describe(const Marker& marker) {
  if (marker.kind == Marker::Kind::kClip)
    return fmt::format("{} clips: {:.0f}% of it", marker.part, marker.percent);
  return marker.percent > 0 ? fmt::format("{} explodes: stretched by {:.0f}%", marker.part, marker.percent)
                            : marker.part + " explodes";
}

std::string name_of_part(const Jiggle& jiggle, PartIndex part) {
  return part < count_of(jiggle.parts) ? jiggle.parts[part].name : "the rest";
}

void MarkerFinder::note(Frame frame, const Pose& pose, PartIndex part, Marker::Kind kind, float percent,
                        float badness, const glm::vec3& place) {
  auto spell = std::ranges::find_if(spells_, [&](const Spell& open) {
    return open.until >= frame && open.part == part && open.worst.kind == kind;
  });
  if (spell == spells_.end()) spell = spells_.insert(spell, {.part = part, .until = frame, .badness = 0});
  spell->until = frame + kSpellGap;
  if (badness <= spell->badness) return;
  spell->badness = badness;
  spell->worst = {
      frame, kind, 0, name_of_part(*performance_.jiggle, part), percent, close_up(place, pose, performance_)};
}

void MarkerFinder::observe(Frame frame, const Pose& pose, const SwingLog& log,
                           std::span<const TimedMishap> mishaps) {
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
    const bool blew_up = std::ranges::any_of(mishaps, [&](const TimedMishap& mishap) {
      return mishap.bone == gauge.bone && mishap.frame > frame - 1 && mishap.frame <= frame;
    });
    // Bullet often doubles the length of a tiny bone, which nobody sees.
    const bool is_torn = stretch > kExplodedStretch && stretch * gauge.rest_length > performance_.skin->unit;
    if (blew_up || is_torn) {
      // Where the bone belongs, as it may itself be anywhere.
      const Model& model = performance_.rig->model();
      const glm::vec3 place = pose.model_from_bone[gauge.anchor] *
                              (model.bones[gauge.bone].position - model.bones[gauge.anchor].position);
      note(frame, pose, gauge.part, Marker::Kind::kExplosion, is_torn ? 100 * stretch : 0,
           kExplosionGravity * (1 + stretch), place);
    }
  }
}

std::vector<Marker> MarkerFinder::markers() const {
  std::vector<Spell> spells = spells_;
  std::ranges::stable_sort(spells, std::greater{}, &Spell::badness);
  std::vector<Marker> markers;
  for (const Spell& spell : spells | std::views::take(kMostMarkers)) {
    markers.push_back(spell.worst);
    markers.back().rank = count_of(markers) - 1;
  }
  return markers;
}

}  // namespace odori
