#include "player/directing/shot_planner.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <random>

#include "player/animation/camera/camera.h"
#include "player/directing/cutting.h"
#include "player/directing/filming.h"

namespace odori {
namespace {

struct SizeRule {
  float share;   // Of the time.
  float length;  // Against the mean shot's.
  glm::vec2 spans;
  glm::vec2 fovs;
  glm::vec2 down_degrees;
};

constexpr std::array<SizeRule, 4> kSizeRules{{{0.13f, 0.7f, {0.28f, 0.35f}, {18, 24}, {-4, 7}},
                                              {0.47f, 1, {0.52f, 0.77f}, {22, 30}, {-7, 10}},
                                              {0.32f, 1.15f, {1.2f, 1.42f}, {26, 34}, {-7, 11}},
                                              {0.08f, 1.15f, {1.8f, 2.2f}, {30, 38}, {2, 20}}}};

// From the front, from three quarters, and from the side.
constexpr std::array<float, 3> kAngleShares{0.76f, 0.2f, 0.04f};
constexpr std::array<glm::vec2, 3> kAngleRanges{{{0, 28}, {33, 56}, {63, 84}}};

size_t angle_class(const Shot& shot) {
  const float side = std::abs(shot.from.side_degrees + shot.to.side_degrees) / 2;
  return (side > 30 ? 1 : 0) + (side > 60 ? 1 : 0);
}

// A cut between two pictures that are much alike looks like a stumble.
bool cuts_well(const Setup& before, const Setup& after) {
  const float ratio = before.span / after.span;
  return std::max(ratio, 1 / ratio) > 1.45f || std::abs(before.side_degrees - after.side_degrees) > 34;
}

Setup widened(Setup setup, float widening) {
  setup.span *= widening;
  return setup;
}

struct Candidate {
  Shot shot;
  FrameRange frames;
  float widening = 1;
  float cost = INFINITY;
};

class Planner {
 public:
  Planner(CameraStyle style, uint32_t seed, const Blocking& blocking, float aspect)
      : is_lively_(style == CameraStyle::kLively), blocking_(blocking), aspect_(aspect), random_(seed) {}

  std::vector<Shot> plan(std::span<const Frame> bars) {
    constexpr int kTries = 6;
    const Frame mean_length = 60 * kFramesPerSecond / (is_lively_ ? 21.5 : 14.5);
    std::vector<Shot> shots;
    for (uint32_t start = 0; start <= blocking_.last_frame;) {
      // Bars and pauses pull the cuts about, so later shots make up for earlier ones.
      const Frame behind = static_cast<double>(shots.size()) * mean_length - start;
      const Frame length = std::clamp(mean_length + 0.6 * behind, 0.6 * mean_length, 1.5 * mean_length);
      Candidate best;
      for (size_t size = 0; size < kSizeRules.size(); ++size) {
        if (shots.empty() && static_cast<ShotSize>(size) != ShotSize::kFull) continue;
        const Frame own_length =
            length * static_cast<double>(kSizeRules[size].length * between({0.75f, 1.25f}));
        const FrameRange frames{start, choose_cut(start, own_length, bars, blocking_) - 1};
        for (int attempt = 0; attempt < kTries; ++attempt) {
          Candidate candidate = try_shot(static_cast<ShotSize>(size), frames);
          candidate.cost += imbalance_with(candidate) / static_cast<float>(mean_length);
          if (candidate.cost < best.cost) best = candidate;
        }
      }
      if (!std::isfinite(best.cost)) break;
      book(best);
      shots.push_back(best.shot);
      start = static_cast<uint32_t>(best.frames.last + 1);
    }
    return shots;
  }

  Shot roll(std::span<const Shot> shots, size_t index, std::optional<ShotSize> size) {
    constexpr int kTries = 10;
    const Shot& old = shots[index];
    if (index > 0 && !shots[index - 1].view) before_ = shots[index - 1].to;
    if (index + 1 < shots.size() && !shots[index + 1].view) after_ = shots[index + 1].from;
    Candidate best{old};
    for (int attempt = 0; attempt < kTries; ++attempt) {
      Candidate candidate =
          try_shot(size.value_or(static_cast<ShotSize>(pick(std::array{0.2f, 0.4f, 0.3f, 0.1f}))),
                   frames_of_shot(shots, index, blocking_.last_frame));
      candidate.cost += between({0, 2}) + (cuts_well(old.from, candidate.shot.from) ? 0.0f : 3.0f);
      if (candidate.cost < best.cost) best = candidate;
    }
    return best.shot;
  }

 private:
  // The standard's distributions differ between systems.
  float between(glm::vec2 ends) {
    return glm::mix(ends.x, ends.y, static_cast<float>(random_() >> 8) / (1 << 24));
  }
  float either_way() { return random_() % 2 == 0 ? 1 : -1; }

  template <size_t kCount>
  size_t pick(const std::array<float, kCount>& shares) {
    float left = between({0, 1});
    size_t index = 0;
    for (; index + 1 < kCount && left >= shares[index]; ++index) left -= shares[index];
    return index;
  }

  // Nobody wants to watch one who waits while another dances.
  std::vector<int32_t> dancing_in(FrameRange frames) const {
    constexpr float kLeastShare = 0.1f;
    std::vector<float> travels(blocking_.dancers.size());
    for (size_t dancer = 0; dancer < travels.size(); ++dancer) {
      for (int64_t frame = frames.first; frame <= frames.last; frame += blocking_.step)
        travels[dancer] += blocking_.posture(dancer, static_cast<Frame>(frame)).limb_speed;
    }
    const float least = kLeastShare * std::ranges::max(travels);
    std::vector<int32_t> dancing;
    for (int32_t dancer = 0; dancer < count_of(travels); ++dancer) {
      if (travels[dancer] < least) continue;
      dancing.push_back(dancer);
    }
    return dancing;
  }

  // The one who stands nearest the middle leads, and gets as many shots as two others.
  int32_t pick_dancer(ShotSize size, FrameRange frames) {
    if (blocking_.dancers.size() == 1 || size == ShotSize::kWide ||
        (size == ShotSize::kFull && random_() % 4 != 0))
      return kNone;
    const std::vector<int32_t> dancing = dancing_in(frames);
    const size_t drawn = random_() % (dancing.size() + 1);
    if (drawn < dancing.size()) return dancing[drawn];
    const auto place_of = [&](int32_t dancer) {
      return blocking_.posture(dancer, static_cast<Frame>(frames.first)).hips;
    };
    Box all;
    for (const int32_t dancer : dancing) all.include(place_of(dancer));
    return std::ranges::min(dancing, {},
                            [&](int32_t dancer) { return glm::distance(place_of(dancer), all.centre()); });
  }

  // It is still, or has one slow move: around, in or out, or up or down.
  Shot make_up(ShotSize size, FrameRange frames) {
    const SizeRule& rule = kSizeRules[static_cast<size_t>(size)];
    const float seconds = static_cast<float>(frames.size()) / static_cast<float>(kFramesPerSecond);
    const float pace = std::min(seconds * (is_lively_ ? 0.36f : 0.15f), 1.0f) * either_way();
    const size_t angle = frames.first == 0 ? 0 : pick(std::array{0.66f, 0.26f, 0.08f});
    const glm::vec2 sides = kAngleRanges[angle];
    const Setup middle{between(rule.spans), between(sides), between(rule.down_degrees)};
    const size_t move = pick(std::array{0.1f, 0.38f, 0.38f, 0.14f});
    const float mirror = either_way();
    const auto end_of = [&](float way) {
      const float side = middle.side_degrees + (move == 1 ? way * pace * 11 : 0);
      return Setup{move == 2 ? glm::mix(rule.spans.x, rule.spans.y, (1 + way * pace) / 2) : middle.span,
                   mirror * std::clamp(side, angle == 0 ? -sides.y : sides.x, sides.y),
                   middle.down_degrees + (move == 3 ? way * pace * 6 : 0)};
    };
    const auto start = static_cast<uint32_t>(frames.first);
    return {start, pick_dancer(size, frames), end_of(-1), end_of(1), static_cast<int>(between(rule.fovs))};
  }

  // Of the time, the share in which the face is turned away, hidden or not there.
  float loss_of_face(const Shot& shot, const Footage& footage) const {
    constexpr std::array<float, 4> kWantsFace{3, 1, 0, 0};  // By size.
    const auto subject = static_cast<size_t>(std::max(shot.dancer, 0));
    float lost = 0;
    for (const CameraKey& key : footage.keys) {
      const Posture posture = blocking_.posture(subject, key.frame);
      const glm::vec3 to_eye = world_from_eye(key.value).translation - posture.face;
      const float turned_away = glm::smoothstep(-0.6f, 0.3f, -glm::dot(direction_of(to_eye), posture.facing));
      lost += turned_away * kWantsFace[static_cast<size_t>(shot.size())] +
              (shot.dancer == kNone || posture.is_visible ? 0.0f : 10.0f);
      for (size_t other = 0; other < blocking_.dancers.size() && shot.dancer != kNone; ++other) {
        const glm::vec3 to_other = across(kAxisY, blocking_.posture(other, key.frame).hips - posture.face);
        const glm::vec3 way = direction_of(across(kAxisY, to_eye));
        if (other != subject && glm::dot(to_other, way) > 0 &&
            glm::length(across(way, to_other)) < 0.25f * blocking_.dancers[other].height)
          lost += 3;
      }
    }
    return lost / static_cast<float>(footage.keys.size());
  }

  Candidate try_shot(ShotSize size, FrameRange frames) {
    Shot shot = make_up(size, frames);
    for (int attempt = 0;
         attempt < 20 && before_ && !cuts_well(widened(*before_, aspect_ < 1 ? 0.9f : 1), shot.from);
         ++attempt)
      shot = make_up(size, frames);
    const Footage footage = film_shot(shot, frames, blocking_, aspect_);
    const bool stumbles = (before_ && !cuts_well(*before_, widened(shot.from, footage.widening))) ||
                          (after_ && !cuts_well(*after_, shot.to));
    const bool is_repeated = before_ && size_of_span(before_->span) == size;
    const float cost = (stumbles ? 50.0f : 0.0f) + (is_repeated ? 0.25f : 0.0f) + 4 * footage.hindrance +
                       2 * loss_of_face(shot, footage) + 6 * std::max(footage.unsteadiness - 0.15f, 0.0f) +
                       between({0, 0.3f});
    return {shot, frames, footage.widening, cost};
  }

  static size_t size_class(const Candidate& candidate) {
    return static_cast<size_t>(
        size_of_span((candidate.shot.from.span + candidate.shot.to.span) / 2 * candidate.widening));
  }

  // In frames: how far its size and its angle would be ahead of their shares, half way through it.
  float imbalance_with(const Candidate& candidate) const {
    const auto length = static_cast<float>(candidate.frames.size());
    const float elapsed = static_cast<float>(candidate.frames.first) + length / 2;
    const size_t size = size_class(candidate);
    const size_t angle = angle_class(candidate.shot);
    return 1.5f * (size_frames_[size] + length / 2 - kSizeRules[size].share * elapsed) +
           angle_frames_[angle] + length / 2 - kAngleShares[angle] * elapsed;
  }

  void book(const Candidate& chosen) {
    size_frames_[size_class(chosen)] += static_cast<float>(chosen.frames.size());
    angle_frames_[angle_class(chosen.shot)] += static_cast<float>(chosen.frames.size());
    before_ = widened(chosen.shot.to, chosen.widening);
  }

  bool is_lively_;
  const Blocking& blocking_;
  float aspect_;
  std::mt19937 random_;
  std::optional<Setup> before_;  // What is cut from, and to.
  std::optional<Setup> after_;
  std::array<float, kSizeRules.size()> size_frames_{};
  std::array<float, kAngleShares.size()> angle_frames_{};
};

}  // namespace

std::vector<Shot> plan_shots(CameraStyle style, uint32_t seed, std::span<const Frame> bars,
                             const Blocking& blocking, float aspect) {
  return blocking.dancers.empty() ? std::vector<Shot>{} : Planner(style, seed, blocking, aspect).plan(bars);
}

Shot roll_shot(const ShotList& list, size_t index, std::optional<ShotSize> size, const Blocking& blocking,
               float aspect) {
  const Shot& old = list.shots[index];
  if (blocking.dancers.empty()) return old;
  // The shot that it replaces is its seed, so each roll gives another.
  const uint32_t seed = list.seed + old.start + std::bit_cast<uint32_t>(old.from.down_degrees) +
                        std::bit_cast<uint32_t>(old.to.span);
  return Planner(list.style, seed, blocking, aspect).roll(list.shots, index, size);
}

}  // namespace odori
