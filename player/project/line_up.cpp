#include "player/project/line_up.h"

#include <algorithm>

#include "player/animation/bones.h"
#include "player/project/bound_model.h"

namespace odori {
namespace {

constexpr float kDancersApart = 13;
constexpr int kPathSamples = 200;

struct DancerPath {
  ModelEntry* entry;
  std::vector<glm::vec3> hips;  // Through the dance, from the dancer's own place.
};

bool takes_room(const ModelEntry& entry) { return is_dancer(entry) && has_body(entry.prepared->model()); }

std::vector<DancerPath> trace_dancers(Project& project) {
  std::vector<DancerPath> paths;
  std::vector<BoundModel> bound_models;
  uint32_t last = 0;
  for (ModelEntry& entry : project.models) {
    if (!takes_room(entry)) continue;
    paths.push_back({&entry});
    ModelEntry plain = entry;
    plain.retarget = {};
    plain.adjustments = {.placement = entry.adjustments.placement};
    plain.adjustments.placement.position = glm::vec3(0);
    Warnings unheard;
    last = std::max(last, bound_models.emplace_back(bind_model(plain, unheard)).clip.last_frame);
  }
  for (size_t index = 0; const BoundModel& bound_model : bound_models) {
    Pose pose(bound_model.prepared->model());
    for (int sample = 0; sample < kPathSamples; ++sample) {
      sample_bound_model(bound_model, static_cast<Frame>(last) * sample / (kPathSamples - 1), pose);
      pose_forward(bound_model.skeleton, pose);
      paths[index].hips.push_back(pose.place_of(bound_model.prepared->hips) * pose.scale);
    }
    ++index;
  }
  return paths;
}

// The partners in a duet may touch or cross now and then, but their trunks are never in one place for long.
bool stand_in_each_other(const DancerPath& a, const DancerPath& b) {
  constexpr float kTrunkWidth = 3;
  constexpr float kBodyHeight = 15;
  constexpr int kMostSamplesTogether = kPathSamples / 10;
  const Placement& one = a.entry->adjustments.placement;
  const Placement& other = b.entry->adjustments.placement;
  const float scale = (one.scale + other.scale) / 2;
  int together = 0;
  for (int sample = 0; sample < kPathSamples; ++sample) {
    const glm::vec3 gap = (one.position + a.hips[sample] - other.position - b.hips[sample]) / scale;
    together += glm::length(glm::vec2(gap.x, gap.z)) < kTrunkWidth && std::abs(gap.y) < kBodyHeight;
  }
  return together > kMostSamplesTogether;
}

// Dancers who keep clear of each other from one place, and so move as one.
using Formation = std::vector<const DancerPath*>;

bool is_clear_of(const Formation& others, const DancerPath& path) {
  return std::ranges::none_of(others,
                              [&](const DancerPath* other) { return stand_in_each_other(*other, path); });
}

std::vector<Formation> form_up(const std::vector<DancerPath>& paths) {
  std::vector<Formation> formations;
  for (const DancerPath& path : paths) {
    if (path.entry->is_placed_by_hand) continue;
    path.entry->adjustments.placement.position = glm::vec3(0);
    const auto found =
        std::ranges::find_if(formations, [&](const Formation& others) { return is_clear_of(others, path); });
    (found == formations.end() ? formations.emplace_back() : *found).push_back(&path);
  }
  return formations;
}

float next_place_outwards(float x) { return x > 0 ? -x : kDancersApart - x; }

// Returns whether it is clear of those that are `placed`.
bool try_place(const Formation& formation, float x, const Formation& placed) {
  for (const DancerPath* path : formation) path->entry->adjustments.placement.position.x = x;
  return std::ranges::all_of(formation, [&](const DancerPath* path) { return is_clear_of(placed, *path); });
}

}  // namespace

void line_up(Project& project) {
  if (std::ranges::count_if(project.models, takes_room) < 2) {
    for (ModelEntry& entry : project.models) {
      if (takes_room(entry) && !entry.is_placed_by_hand) entry.adjustments.placement.position = glm::vec3(0);
    }
    return;
  }
  const std::vector<DancerPath> paths = trace_dancers(project);
  Formation placed;
  for (const DancerPath& path : paths) {
    if (path.entry->is_placed_by_hand) placed.push_back(&path);
  }
  const bool is_centred = placed.empty();
  float right = 0;
  for (const Formation& formation : form_up(paths)) {
    // Around dancers who were placed by hand, it tries 0, 1, -1, 2, -2 and so on. Otherwise it goes to the
    // right.
    float x = right;
    while (!try_place(formation, x, placed) && std::abs(x) < kFurthestPlacement)
      x = is_centred ? x + kDancersApart : next_place_outwards(x);
    if (is_centred) right = x;
    placed.insert(placed.end(), formation.begin(), formation.end());
  }
  for (const DancerPath* path : placed) path->entry->adjustments.placement.position.x -= right / 2;
}

void recognise_line_up(Project& project) {
  Project lined_up = project;
  line_up(lined_up);
  if (lined_up == project) return;
  for (ModelEntry& entry : project.models) entry.is_placed_by_hand = true;
}

bool has_dancers_in_one_place(const Project& project) {
  return std::ranges::any_of(project.models, [&](const ModelEntry& entry) {
    return std::ranges::any_of(project.models, [&](const ModelEntry& other) {
      return &entry < &other && is_dancer(entry) && is_dancer(other) &&
             std::ranges::equal(entry.motions, other.motions, {}, &MotionAsset::path, &MotionAsset::path) &&
             entry.adjustments.placement.position == other.adjustments.placement.position &&
             takes_room(entry) && takes_room(other);
    });
  });
}

}  // namespace odori
