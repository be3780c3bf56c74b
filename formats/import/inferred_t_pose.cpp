#include <algorithm>

#include "base/percentile.h"
#include "formats/import/capture.h"

namespace odori {
namespace {

// Riggers lay a bone's axes along the body, so an estimate that is near one of them means that one.
glm::vec3 snapped(const glm::vec3& direction, float within_degrees) {
  const glm::vec3 axis = nearest_axis(direction);
  return glm::dot(axis, direction) > rounded::cos(within_degrees * kDegree) ? axis : direction;
}

// Each part needs two directions that are known both in its own axes and in a T-pose. The first is mostly the
// bone's own. The second comes from how the body moves over the clip.
class TPoseFinder {
 public:
  using enum HumanBone;

  TPoseFinder(const Capture& capture, const HumanoidMap& body) : capture_(capture), body_(body) {}

  ByBodyPart<glm::quat> find() {
    for (const BodyPart part : humanoid_parts()) {
      if (body_[part] != kNone) found_[part] = find_part(part);
    }
    return found_;
  }

 private:
  glm::quat find_part(BodyPart part) const {
    const glm::vec3 out = outwards_on(part.side);
    switch (part.bone) {
      case kLowerBody:
      case kSpine:
      case kChest:
      case kUpperChest:
      case kNeck: return find_trunk(part);
      case kArm: return find_limb(part, {kArm, kElbow, kWrist}, 0, out, glm::cross(out, -kAxisZ));
      case kElbow: return find_limb(part, {kArm, kElbow, kWrist}, 1, out, glm::cross(out, -kAxisZ));
      case kThigh: return find_limb(part, {kThigh, kKnee, kAnkle}, 0, -kAxisY, -kAxisX);
      case kKnee: return find_limb(part, {kThigh, kKnee, kAnkle}, 1, -kAxisY, -kAxisX);
      case kAnkle: return find_foot(part);
      case kHead: return match(kAxisY, snapped(as_parent(part, kAxisY), 35), kAxisX, as_parent(part, kAxisX));
      case kWrist: return match(out, snapped(as_parent(part, out), 45), kAxisZ, as_parent(part, kAxisZ), 45);
      default:
        // Fingers mostly curl, so their usual angle says little about their rest.
        if (part.bone >= kIndex1)
          return match(out, snapped(as_parent(part, out), 60), kAxisZ, as_parent(part, kAxisZ));
        return match(kAxisY, as_parent(part, kAxisY), kAxisX, as_parent(part, kAxisX), 0);
    }
  }

  // The rotation that takes two directions in the part's own axes to those that they have in a T-pose.
  static glm::quat match(const glm::vec3& first, const glm::vec3& own_first, const glm::vec3& second,
                         const glm::vec3& own_second, float snapping_degrees = 30) {
    const glm::vec3 square = direction_of(across(own_first, own_second));
    return rotation_from_axes(first, second) *
           glm::conjugate(rotation_from_axes(own_first, snapped(square, snapping_degrees)));
  }

  // The mean of `direction(frame)`, in the part's own axes.
  template <typename Direction>
  glm::vec3 usual(BodyPart part, Direction direction) const {
    glm::vec3 sum(0);
    for (size_t frame = 0; const Transform& transform : capture_.parts[part])
      sum += glm::conjugate(transform.rotation) * direction(frame++);
    return direction_of(sum);
  }

  // Where the part's parent usually has a direction of the T-pose.
  glm::vec3 as_parent(BodyPart part, const glm::vec3& direction) const {
    const BodyPart parent = parent_part(body_, part).value_or(kHipsPart);
    const glm::vec3 own = glm::conjugate(found_[parent]) * direction;
    return usual(part, [&](size_t frame) { return capture_.parts[parent][frame].rotation * own; });
  }

  glm::quat find_trunk(BodyPart part) const {
    const bool is_hips = part == kHipsPart;
    const glm::vec3 up = usual(part, [&](size_t frame) {
      return direction_of(is_hips ? capture_.middle(kArm, frame) - capture_.middle(kThigh, frame)
                                  : capture_.parts[part_on_top_of(part)][frame].translation -
                                        capture_.parts[part][frame].translation);
    });
    const glm::vec3 left =
        usual(part, [&](size_t frame) { return capture_.leftwards(is_hips ? kThigh : kArm, frame); });
    return match(kAxisY, snapped(up, 30), kAxisX, left);
  }

  BodyPart part_on_top_of(BodyPart part) const {
    for (const HumanBone bone : {kChest, kUpperChest, kNeck}) {
      if (bone > part.bone && body_.bone(bone) != kNone) return {bone};
    }
    return {kHead};
  }

  // `hinge` is the axis that the limb bends about, in a T-pose. If it never bends, its parent decides.
  glm::quat find_limb(BodyPart part, const std::array<HumanBone, 3>& joints, size_t piece,
                      const glm::vec3& along, const glm::vec3& hinge) const {
    const auto direction = [&](size_t from, size_t frame) {
      return direction_of(capture_.at(joints[from + 1], part.side, frame).translation -
                          capture_.at(joints[from], part.side, frame).translation);
    };
    const BodyPart parent = parent_part(body_, part).value_or(kHipsPart);
    const glm::vec3 own_hinge = usual(part, [&](size_t frame) {
      const glm::quat above = capture_.parts[parent][frame].rotation * glm::conjugate(found_[parent]);
      const glm::vec3 carried = rotation_between(above * along, direction(piece, frame)) * (above * hinge);
      const glm::vec3 bend = glm::cross(direction(0, frame), direction(1, frame));
      return bend * glm::length(bend) + 0.02f * carried;
    });
    return match(along, usual(part, [&](size_t frame) { return direction(piece, frame); }), hinge, own_hinge);
  }

  // A foot is flat when its ankle is at its lowest.
  glm::quat find_foot(BodyPart part) const {
    std::vector<float> heights;
    for (const Transform& ankle : capture_.parts[part]) heights.push_back(ankle.translation.y);
    const float low = percentile(heights, 0.25f);
    const glm::vec3 up =
        usual(part, [&](size_t frame) { return heights[frame] <= low ? kAxisY : glm::vec3(0); });
    const std::vector<Transform>& toes = capture_.parts[{kDeformToe, part.side}];
    if (toes.empty()) return match(kAxisY, up, kAxisX, as_parent(part, kAxisX));
    const glm::vec3 forwards = usual(part, [&](size_t frame) {
      return toes[frame].translation - capture_.parts[part][frame].translation;
    });
    return match(kAxisY, up, -kAxisZ, forwards, 0);
  }

  const Capture& capture_;
  const HumanoidMap& body_;
  ByBodyPart<glm::quat> found_{kNoRotation};
};

}  // namespace

ByBodyPart<glm::quat> infer_t_pose(const Capture& capture, const HumanoidMap& body) {
  return TPoseFinder(capture, body).find();
}

}  // namespace odori
