#include "formats/import/import_motion.h"

#include <algorithm>

#include "base/percentile.h"
#include "base/translation.h"
#include "formats/import/body_pose.h"
#include "formats/import/capture.h"
#include "formats/import/faces.h"
#include "formats/model/motion_repair.h"
#include "formats/model/standard_names.h"

namespace odori {
namespace {

// `value` takes a frame. Nothing is kept of a track that never changes but its first key.
template <typename Value>
void add_sampled_track(BodyPart part, size_t frames, Motion& motion, Value value) {
  std::vector<BoneKey> keys(frames);
  for (uint32_t frame = 0; frame < frames; ++frame) keys[frame] = {frame, value(frame)};
  const bool is_still =
      std::ranges::all_of(keys, [&](const BoneKey& key) { return key.value == keys.front().value; });
  if (is_still && part != kHipsPart) keys = {keys.front()};
  motion.bones.push_back({.name = standard_name(part), .keys = std::move(keys)});
}

// Each part's own rotation in a T-pose, from a pose that is upright.
ByBodyPart<glm::quat> t_pose_from(const Placings& pose, const HumanoidMap& body,
                                  const ByBodyPart<glm::quat>& turns) {
  ByBodyPart<glm::quat> rotations(kNoRotation);
  for (const BodyPart part : humanoid_parts()) {
    if (body[part] != kNone) rotations[part] = turns[part] * rotation_of(pose[body[part]]);
  }
  return rotations;
}

void add_turns(const Capture& capture, const ByBodyPart<glm::quat>& t_pose, Motion& motion) {
  for (const BodyPart part : humanoid_parts()) {
    const std::vector<Transform>& frames = capture.parts[part];
    if (frames.empty() || part.bone == HumanBone::kEye) continue;
    add_sampled_track(part, frames.size(), motion, [&](size_t frame) {
      return Transform{frames[frame].rotation * glm::conjugate(t_pose[part])};
    });
  }
}

void add_vrm_body(const ImportedFile& file, const HumanoidMap& body, const ImportedClip& clip,
                  Motion& motion) {
  // Keys on any other nodes are no part of the motion.
  std::vector<bool> is_part(file.nodes.size());
  for (const BodyPart part : humanoid_parts()) {
    if (body[part] != kNone) is_part[body[part]] = true;
  }
  const Capture capture = capture_clip(file, body, {clip.length, [&](NodeIndex node, Seconds at) {
                                                      return is_part[node]
                                                                 ? clip.parent_from_node(node, at)
                                                                 : file.nodes[node].parent_from_node;
                                                    }});
  const Placings rest = upright_rest_pose(file, body);
  add_turns(capture, t_pose_from(rest, body, ByBodyPart(kNoRotation)), motion);
  if (!clip.moves_hips) return;
  // Some files have the hips on the floor, and mean their travel to be added to a usual height of a metre.
  const float height = origin_of(rest[body[kHipsPart]]).y;
  add_sampled_track({HumanBone::kCentre}, capture.frames(), motion, [&](size_t frame) {
    const glm::vec3& hips = capture.parts[kHipsPart][frame].translation;
    return Transform{.translation = height > 0.01f ? hips / height : hips + kAxisY};
  });
}

// A clip that comes with a model starts from that model's pose, and may well lie down. Motion capture has
// only its frames to go by, of which the first second says most about where the front is.
BodyAxes axes_of_clip(const ImportedFile& file, const HumanoidMap& body, const Capture& capture) {
  using enum HumanBone;
  if (!file.meshes.empty()) {
    Placings stored = stored_pose(file.nodes);
    transform_all(mirror_into_mmd(), stored);
    return body_axes(body, origins_of(stored));
  }
  const size_t opening = std::min<size_t>(capture.frames(), 30);
  BodyAxes axes{.up = 0.4f * transform_vector(mirror_into_mmd(), file.up)};
  for (size_t frame = 0; frame < capture.frames(); ++frame) {
    const float share = 1 / static_cast<float>(capture.frames());
    axes.up += share * direction_of(capture.at(kHead, Side::kMiddle, frame).translation -
                                    capture.middle(kAnkle, frame));
    axes.left += (share + (frame < opening ? 0.5f / static_cast<float>(opening) : 0)) *
                 capture.leftwards(kThigh, frame);
  }
  return axes;
}

// A performer who stands a little askew may mean to.
glm::quat turn_to_the_front(const BodyAxes& axes) {
  const glm::quat upright = turn_upright(axes);
  const float askew = radians_about(kAxisY, upright * axes.left, kAxisX);
  return std::abs(askew) < 25 * kDegree ? upright : rotation_about(kAxisY, askew) * upright;
}

void add_travel(const Capture& capture, Motion& motion) {
  using enum HumanBone;
  const auto joint = [&](HumanBone bone, Side side, size_t frame = 0) {
    return capture.at(bone, side, frame).translation;
  };
  float leg = 0;
  for (const Side side : kBothSides)
    leg += (glm::distance(joint(kThigh, side), joint(kKnee, side)) +
            glm::distance(joint(kKnee, side), joint(kAnkle, side))) /
           2;
  if (leg < 1e-6f) throw Error(tr("the legs of its skeleton have no length"));

  std::vector<float> lowest(capture.frames());
  for (size_t frame = 0; frame < lowest.size(); ++frame)
    lowest[frame] = std::min(joint(kAnkle, Side::kLeft, frame).y, joint(kAnkle, Side::kRight, frame).y);
  // A recording starts anywhere in its studio.
  glm::vec3 origin = across(kAxisY, capture.middle(kThigh, 0));
  if (glm::length(origin) < leg / 2) origin = {};
  origin.y = percentile(lowest, 0.15f);
  add_sampled_track({kCentre}, capture.frames(), motion, [&](size_t frame) {
    return Transform{.translation = (capture.middle(kThigh, frame) - origin) / leg};
  });
}

void add_measured_body(const ImportedFile& file, const HumanoidMap& body, const ImportedClip& clip,
                       Motion& motion) {
  if (!is_complete(body))
    throw Error(tr("no human body was found in its skeleton, and odori plays only those"));
  Capture capture = capture_clip(file, body, clip);
  capture.move_all({turn_to_the_front(axes_of_clip(file, body, capture))});
  const Placings rest = upright_rest_pose(file, body);
  const std::vector<glm::vec3> places = origins_of(rest);
  add_turns(capture,
            is_rest_pose(body, places) ? t_pose_from(rest, body, turns_to_t_pose(body, places))
                                       : infer_t_pose(capture, body),
            motion);
  add_travel(capture, motion);
}

}  // namespace

Motion import_motion(const ImportedFile& file, const HumanoidMap& body, size_t clip, Warnings& warnings) {
  ImportedClip source = file.read_clip(file, clip);
  Motion motion{.morphs = std::move(source.morphs),
                .rig = file.humanoid ? MotionRig::kVrm : MotionRig::kMeasured};
  if (!file.humanoid) {
    add_measured_body(file, body, source, motion);
  } else if (body[kHipsPart] != kNone) {
    add_vrm_body(file, body, source, motion);
  }
  if (source.gaze != kNone) {
    add_sampled_track({HumanBone::kBothEyes}, source.last_frame() + 1, motion, [&](size_t frame) {
      const glm::mat4 own =
          source.parent_from_node(source.gaze, static_cast<Frame>(frame) / kFramesPerSecond);
      return Transform{rotation_of(mirror_into_mmd() * own * mirror_into_mmd())};
    });
  }
  if (file.humanoid) {
    for (Track<MorphKey>& track : motion.morphs) track.name = mmd_name_of_expression(track.name);
  }
  repair_motion(motion, warnings);
  return motion;
}

}  // namespace odori
