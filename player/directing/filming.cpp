#include "player/directing/filming.h"

#include <algorithm>
#include <cassert>
#include <cmath>

namespace odori {
namespace {

// What one key is made from.
struct Mark {
  uint32_t frame = 0;
  Posture posture;
  glm::quat axes = kNoRotation;
  glm::vec2 radians{0};  // Down, and about Y.
  float height = 0;      // Of the picture, at the dancer.
};

class Filming {
 public:
  Filming(const Shot& shot, FrameRange frames, const Blocking& blocking, float aspect)
      : shot_(shot),
        blocking_(blocking),
        aspect_(aspect),
        is_of_group_(shot.dancer == kNone && blocking.dancers.size() > 1),
        dancer_(static_cast<size_t>(std::clamp(shot.dancer, 0, count_of(blocking.dancers) - 1))) {
    const int64_t steps = std::max<int64_t>((frames.last - frames.first) / blocking.step, 1);
    for (int64_t step = 0; step <= std::min(steps, frames.last - frames.first); ++step)
      marks_.push_back(mark_at(frames.first + step * (frames.last - frames.first) / steps,
                               static_cast<float>(step) / static_cast<float>(steps)));
  }

  Footage film() {
    widen();
    aim();
    choose_lens();
    return std::move(footage_);
  }

 private:
  Posture group_at(Frame at) const {
    Posture group = blocking_.posture(0, at);
    Box faces;
    Box bodies;
    for (size_t dancer = 0; dancer < blocking_.dancers.size(); ++dancer) {
      const Posture posture = blocking_.posture(dancer, at);
      if (!posture.is_visible) continue;
      faces.include(posture.face);
      bodies.include(posture.body);
    }
    if (!faces.empty()) group = {faces.centre(), group.facing, bodies.centre(), bodies};
    return group;
  }

  Mark mark_at(int64_t frame, float share) const {
    const Performance& performance = blocking_.dancers[dancer_];
    const float height = is_of_group_ ? std::ranges::max(blocking_.dancers, {}, &Performance::height).height
                                      : performance.height;
    const glm::vec2 degrees = glm::mix(glm::vec2(shot_.from.down_degrees, shot_.from.side_degrees),
                                       glm::vec2(shot_.to.down_degrees, shot_.to.side_degrees), share);
    const glm::vec2 radians = degrees * kDegree + glm::vec2(0, performance.front_radians);
    const auto at = static_cast<Frame>(frame);
    return {static_cast<uint32_t>(frame), is_of_group_ ? group_at(at) : blocking_.posture(dancer_, at),
            rotation_from_yxz({radians.x, -radians.y, 0}), radians,
            height * glm::mix(shot_.from.span, shot_.to.span, share)};
  }

  void widen() {
    // An upright picture has little room for arms.
    footage_.widening = aspect_ < 1 ? 1.11f : 1;
    for (const Mark& mark : marks_) {
      const float width = glm::dot(glm::abs(mark.axes * kAxisX), mark.posture.body.size());
      if (is_of_group_)
        footage_.widening = std::max(footage_.widening, 1.05f * width / aspect_ / mark.height);
    }
    for (Mark& mark : marks_) mark.height *= footage_.widening;
  }

  // A close shot hangs from the face, and a full one stands on the floor.
  glm::vec3 ideal_aim(const Mark& mark, float span) const {
    const float face_from_top = glm::mix(0.42f, 0.31f, glm::smoothstep(0.3f, 0.55f, span));
    const glm::vec3 middle =
        glm::mix(mark.posture.face, mark.posture.hips, 0.6f * glm::smoothstep(0.3f, 1.2f, span));
    const float under_feet = std::min(glm::mix(0.075f, 0.19f, (span - 1.3f) / 0.7f), 0.32f);
    const float y = span < 0.95f ? mark.posture.face.y - (0.5f - face_from_top) * mark.height
                                 : floor_ + (0.5f - std::max(under_feet, 0.06f)) * mark.height;
    return {middle.x, y, middle.z};
  }

  // `leeway` widens the part of the picture that the face may be in.
  void keep_face_in_view(float leeway) {
    for (size_t index = 0; index < marks_.size(); ++index) {
      const Mark& mark = marks_[index];
      const glm::vec3 face = glm::conjugate(mark.axes) * (mark.posture.face - aims_[index]);
      const glm::vec3 half = glm::vec3(aspect_, 1, 1) * mark.height / 2.0f;
      const glm::vec3 allowed = glm::clamp(face, half * (glm::vec3(-0.3f, -0.3f, -1) - leeway),
                                           half * (glm::vec3(0.3f, 0.58f, 1) + leeway));
      aims_[index] += mark.axes * (face - allowed);
    }
  }

  void aim() {
    constexpr int kRounds = 12;
    const float span = (shot_.from.span + shot_.to.span) / 2 * footage_.widening;
    floor_ = std::ranges::min(marks_, {}, [](const Mark& mark) {
               return mark.posture.body.lower.y;
             }).posture.body.lower.y;
    for (const Mark& mark : marks_) aims_.push_back(ideal_aim(mark, span));
    smooth_out(std::span(aims_), static_cast<int>(std::min(20 + 60 * span, 150.0f)));
    for (int round = 0; round < kRounds; ++round) {
      keep_face_in_view(0);
      smooth_out(std::span(aims_), 2);
    }
    keep_face_in_view(0.22f);
    for (size_t index = 1; index < aims_.size(); ++index)
      footage_.unsteadiness += glm::distance(aims_[index - 1], aims_[index]) / marks_[index].height;
    footage_.unsteadiness *=
        static_cast<float>(kFramesPerSecond / (marks_.back().frame - marks_.front().frame + 1));
  }

  Camera camera_at(size_t index, int fov_degrees, float nearness) const {
    constexpr float kLowestEye = 2;
    const Mark& mark = marks_[index];
    const auto fov = static_cast<float>(fov_degrees);
    // Those of a group who stand in front would otherwise be cut off.
    const float depth =
        is_of_group_ ? glm::dot(glm::abs(mark.axes * kAxisZ), mark.posture.body.size()) / 4 : 0;
    const float distance = nearness * (mark.height / 2 / rounded::tan(fov * kDegree / 2) + depth);
    const float least_down =
        rounded::asin(std::clamp((floor_ + kLowestEye - aims_[index].y) / distance, -1.0f, 0.9f));
    return {-distance, aims_[index], {-std::max(mark.radians.x, least_down), mark.radians.y, 0}, fov};
  }

  bool has_room(const Camera& camera, Frame at) const {
    // What stands as near as this, such as a microphone, is part of the picture.
    constexpr float kBesideHer = 7;
    constexpr float kClearance = 2;
    const glm::vec3 back = rotation_from_yxz(-camera.rotation) * -kAxisZ;
    const glm::vec3 eye = camera.target - back * camera.distance;
    for (size_t dancer = 0; dancer < blocking_.dancers.size(); ++dancer) {
      const Box body = blocking_.posture(dancer, at).body;
      if (glm::distance(glm::clamp(eye, body.lower, body.upper), eye) < kClearance) return false;
    }
    return !blocking_.scenery.blocks(camera.target, back, std::min(kBesideHer, -camera.distance - 1),
                                     kClearance - camera.distance);
  }

  bool try_lens(int fov_degrees, float nearness) {
    footage_.keys.clear();
    bool fits = true;
    for (size_t index = 0; index < marks_.size(); ++index) {
      footage_.keys.push_back({marks_[index].frame, camera_at(index, fov_degrees, nearness)});
      fits = fits && has_room(footage_.keys.back().value, marks_[index].frame);
    }
    return fits;
  }

  // A wider lens stands nearer for the same picture. Where even the widest finds no room, the picture gets
  // closer too.
  void choose_lens() {
    constexpr int kWidest = 70;
    for (const int more : {0, 5, -5, 11, -9, 18, 26, 36, kWidest}) {
      if (try_lens(std::clamp(shot_.fov_degrees + more, 8, kWidest), 1)) return;
      footage_.hindrance += 0.1f;
    }
    for (const float nearness : {0.8f, 0.65f, 0.5f}) {
      footage_.hindrance += 1;
      if (try_lens(kWidest, nearness)) return;
    }
    try_lens(shot_.fov_degrees, 1);
  }

  const Shot& shot_;
  const Blocking& blocking_;
  float aspect_;
  bool is_of_group_;
  size_t dancer_;
  float floor_ = 0;
  std::vector<Mark> marks_;
  std::vector<glm::vec3> aims_;  // By mark.
  Footage footage_;
};

}  // namespace

Footage film_shot(const Shot& shot, FrameRange frames, const Blocking& blocking, float aspect) {
  assert(!blocking.dancers.empty() && frames.first <= frames.last);
  if (!shot.view) return Filming(shot, frames, blocking, aspect).film();
  Footage footage{{{static_cast<uint32_t>(frames.first), *shot.view}}};
  if (frames.last > frames.first) footage.keys.push_back({static_cast<uint32_t>(frames.last), *shot.view});
  return footage;
}

std::vector<CameraKey> film_shots(std::span<const Shot> shots, const Blocking& blocking, float aspect) {
  std::vector<CameraKey> keys;
  for (size_t index = 0;
       index < shots.size() && shots[index].start <= blocking.last_frame && !blocking.dancers.empty();
       ++index) {
    FrameRange frames = frames_of_shot(shots, index, blocking.last_frame);
    frames.last = std::min<int64_t>(frames.last, blocking.last_frame);
    std::ranges::copy(film_shot(shots[index], frames, blocking, aspect).keys, std::back_inserter(keys));
  }
  return keys;
}

}  // namespace odori
