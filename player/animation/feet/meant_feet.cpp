#include "player/animation/feet/meant_feet.h"

#include <algorithm>
#include <cmath>

#include <glm/gtc/quaternion.hpp>

#include "base/percentile.h"

namespace odori {
namespace {

// The left leg's. The right one is its mirror image.
using Segments = std::array<glm::vec3, kLegSegments>;
constexpr size_t kUnknowns = 3 * kLegSegments;

glm::vec3 mirror_of(size_t side) { return {side == 0 ? 1 : -1, 1, 1}; }

// How a foot's heel and toe move from one frame to the next, as a linear function of the segments.
struct Stride {
  glm::vec3 travel;
  std::array<glm::mat3, kLegSegments> turning;

  // With the first `count` segments: all of them for the toe, and one less for the heel.
  glm::vec3 movement(const Segments& segments, size_t count) const {
    glm::vec3 sum = travel;
    for (size_t segment = 0; segment < count; ++segment) sum += turning[segment] * segments[segment];
    return sum;
  }
};

// Of the frames without IK, no more than are needed.
std::vector<Stride> strides_of(const Gait& gait) {
  constexpr size_t kEnough = 1500;
  std::vector<Stride> strides;
  const size_t spacing = 1 + gait[0].size() / kEnough;
  for (size_t side = 0; side < 2; ++side) {
    for (size_t frame = 1; frame < gait[side].size(); frame += spacing) {
      const LegSample& from = gait[side][frame - 1];
      const LegSample& to = gait[side][frame];
      if (from.goals || to.goals) continue;
      Stride& stride = strides.emplace_back(Stride{to.root - from.root});
      for (size_t segment = 0; segment < kLegSegments; ++segment) {
        stride.turning[segment] = glm::mat3_cast(to.turns[segment]) - glm::mat3_cast(from.turns[segment]);
        stride.turning[segment][0] *= mirror_of(side).x;
      }
    }
  }
  return strides;
}

float leg_of(const Segments& segments) { return glm::length(segments[2]) + glm::length(segments[3]); }

Segments scaled(Segments segments, float scale) {
  for (glm::vec3& segment : segments) segment *= scale;
  return segments;
}

// From 1 for a point that stands still while the body travels, to 0. Shrinking the legs would still any foot
// of a body that does not travel, so such frames say nothing.
float stillness(const Stride& stride, const Segments& segments) {
  const float travel = glm::dot(stride.travel, stride.travel);
  const glm::vec3 movement = stride.movement(segments, kLegSegments);
  return travel / (travel + 25 * glm::dot(movement, movement) + 1e-6f * leg_of(segments) * leg_of(segments));
}

Segments best_size(std::span<const Stride> strides, const Segments& own) {
  constexpr int kSteps = 24;  // Each way, to three times as large or as small.
  Segments best = own;
  float best_score = 0;
  for (int step = 0; step <= 2 * kSteps; ++step) {
    const int exponent = step % 2 == 0 ? step / 2 : -(step + 1) / 2;
    const Segments segments = scaled(own, rounded::pow(3.0f, static_cast<float>(exponent) / kSteps));
    float score = 0;
    for (const Stride& stride : strides) score += stillness(stride, segments);
    // It takes more than a few frames to show that the dance is not this body's own.
    if (step == 0) score += 3;
    if (score > best_score) std::tie(best, best_score) = std::pair(segments, score);
  }
  return best;
}

// Least squares, as rows of the normal equations with their right-hand sides.
class SegmentEquations {
 public:
  SegmentEquations(const Segments& prior, double weight) {
    for (size_t unknown = 0; unknown < kUnknowns; ++unknown) {
      rows_[unknown][unknown] = weight;
      rows_[unknown].back() = weight * static_cast<double>(prior[unknown / 3][static_cast<int>(unknown % 3)]);
    }
  }

  void want_still(const Stride& stride, size_t count, double weight) {
    for (int axis = 0; axis < 3; ++axis) {
      Row row{};
      for (size_t unknown = 0; unknown < 3 * count; ++unknown)
        row[unknown] = stride.turning[unknown / 3][static_cast<int>(unknown % 3)][axis];
      row.back() = -stride.travel[axis];
      for (size_t unknown = 0; unknown < 3 * count; ++unknown)
        add(row, weight * row[unknown], rows_[unknown]);
    }
  }

  // Gauss-Jordan, which needs no pivoting as the matrix is positive definite.
  Segments solve() {
    for (size_t pivot = 0; pivot < kUnknowns; ++pivot) {
      for (size_t other = 0; other < kUnknowns; ++other) {
        if (other != pivot) add(rows_[pivot], -rows_[other][pivot] / rows_[pivot][pivot], rows_[other]);
      }
    }
    Segments segments;
    for (size_t unknown = 0; unknown < kUnknowns; ++unknown)
      segments[unknown / 3][static_cast<int>(unknown % 3)] =
          static_cast<float>(rows_[unknown].back() / rows_[unknown][unknown]);
    return segments;
  }

 private:
  using Row = std::array<double, kUnknowns + 1>;

  static void add(const Row& row, double times, Row& sum) {
    for (size_t column = 0; column < row.size(); ++column) sum[column] += times * row[column];
  }

  std::array<Row, kUnknowns> rows_{};
};

// Iteratively reweighted: each round trusts the points that the last one found to be nearly still, and is
// stricter about it.
Segments best_shape(std::span<const Stride> strides, const Segments& prior) {
  constexpr double kPriorWeight = 0.01;
  Segments segments = prior;
  for (const float nearly_still : {0.006f, 0.004f, 0.003f, 0.002f, 0.0015f, 0.001f, 0.001f}) {
    SegmentEquations equations(prior, kPriorWeight);
    for (const Stride& stride : strides) {
      for (const size_t count : {kLegSegments - 1, kLegSegments}) {
        const double speed = glm::length(stride.movement(segments, count)) / (nearly_still * leg_of(prior));
        if (speed < 3) equations.want_still(stride, count, 1 / std::pow(1 + speed * speed, 2));
      }
    }
    segments = equations.solve();
  }
  return segments;
}

MeantFoot foot_on(const Segments& segments, const LegSample& sample, size_t side, float root_height) {
  std::array<glm::vec3, kLegSegments> ends{};
  std::array<float, kLegSegments> rises{};
  glm::vec3 end = sample.root;
  float rest_height = root_height;
  for (size_t segment = 0; segment < kLegSegments; ++segment) {
    ends[segment] = end += sample.turns[segment] * (segments[segment] * mirror_of(side));
    rises[segment] = end.y - (rest_height += segments[segment].y);
  }
  const float leg = leg_of(segments);
  return {{ends[3] / leg, ends[4] / leg}, std::min(rises[3], rises[4]) / leg};
}

// Some dances jump by lifting the body alone, and leave the goals on the floor.
MeantFoot foot_at(const FootPlace& goals, const Leg& leg, const glm::vec3& hip) {
  constexpr float kMostStretch = 1.08f;
  const float length = leg.limb.reach;
  const float height = std::min(goals.heel.y - leg.ankle_height, goals.toe.y - leg.toe_height) / length;
  return {{goals.heel / length, goals.toe / length},
          std::max(height, glm::distance(hip, goals.heel) / length - kMostStretch)};
}

// A dance that was made in other shoes may be a little above or below the floor throughout.
void take_off_usual_height(std::array<std::vector<MeantFoot>, 2>& feet) {
  constexpr float kMostOffset = 0.1f;
  std::vector<float> lowest(feet[0].size());
  std::ranges::transform(feet[0], feet[1], lowest.begin(),
                         [](const MeantFoot& a, const MeantFoot& b) { return std::min(a.height, b.height); });
  const float usual = median_of(lowest);
  if (usual <= 0 || usual > kMostOffset) return;
  for (std::vector<MeantFoot>& track : feet) {
    for (MeantFoot& foot : track) foot.height -= usual;
  }
}

}  // namespace

std::array<std::vector<MeantFoot>, 2> find_meant_feet(const Skeleton& skeleton, const Legs& legs,
                                                      const Gait& gait) {
  const Segments own = rest_segments(skeleton, legs, legs.sides[0]);
  const std::vector<Stride> strides = strides_of(gait);
  const Segments segments = best_shape(strides, best_size(strides, own));
  const float root_height = skeleton.rest_positions[legs.sides[0].bones.thigh].y - own[1].y - own[0].y;

  std::array<std::vector<MeantFoot>, 2> feet;
  for (size_t side = 0; side < 2; ++side) {
    for (const LegSample& sample : gait[side])
      feet[side].push_back(sample.goals ? foot_at(*sample.goals, legs.sides[side], sample.hip)
                                        : foot_on(segments, sample, side, root_height));
  }
  take_off_usual_height(feet);
  return feet;
}

}  // namespace odori
