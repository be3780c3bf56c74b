#include "player/runtime/trails.h"

#include <algorithm>
#include <utility>

#include "physics/settings/chains.h"

namespace odori {
namespace {

int64_t first_trail_frame(Frame at) {
  return std::max<int64_t>(static_cast<int64_t>(at) - Trails::kFrames + 1, 0);
}

}  // namespace

glm::vec3 Trails::place_of(const Tip& tip, const Pose& pose) {
  return pose.model_from_bone[tip.bone] * tip.offset * pose.scale;
}

void Trails::choose_tips(const BoundModel& bound_model) {
  const std::set<BoneIndex>& bones = bound_model.adjustments.trails;
  if (std::exchange(placement_, bound_model.adjustments.placement) != bound_model.adjustments.placement)
    std::ranges::fill(frames_, -1);
  if (std::ranges::equal(bones, tips_, {}, {}, &Tip::bone)) return;
  const Chains chains =
      arrange_chains(bound_model.prepared->model(), *bound_model.skin, *bound_model.swing_settings);
  tips_.clear();
  for (const BoneIndex bone : bones) {
    const SegmentIndex index = chains.segment_of[bone];
    tips_.push_back(
        {bone, index == kNone ? glm::vec3(0) : chains.segments[index].tail - chains.segments[index].head});
  }
  frames_.assign(kFrames, -1);
  places_.resize(kFrames * tips_.size());
}

void Trails::note(int64_t frame, const Pose& pose) {
  frames_[frame % kFrames] = frame;
  for (size_t tip = 0; tip < tips_.size(); ++tip)
    places_[frame % kFrames * tips_.size() + tip] = place_of(tips_[tip], pose);
}

void Trails::replay_to(Frame at, Actor& actor) {
  choose_tips(actor.bound_model());
  for (int64_t frame = first_trail_frame(at); !tips_.empty() && static_cast<Frame>(frame) <= at; ++frame) {
    if (has(frame)) continue;
    actor.pose_at(static_cast<Frame>(frame));
    note(frame, actor.pose());
  }
}

void Trails::follow(Frame at, const Actor& actor) {
  choose_tips(actor.bound_model());
  if (tips_.empty()) return;
  if (!has(static_cast<int64_t>(at))) note(static_cast<int64_t>(at), actor.pose());
  Pose& earlier = earlier_ ? *earlier_ : earlier_.emplace(actor.pose());
  for (int64_t frame = first_trail_frame(at); static_cast<Frame>(frame) <= at; ++frame) {
    if (actor.recall(static_cast<Frame>(frame), earlier)) note(frame, earlier);
  }
}

void Trails::append_to(Frame at, const Actor& actor, std::vector<glm::vec4>& points) const {
  for (size_t tip = 0; tip < tips_.size(); ++tip) {
    for (int64_t frame = first_trail_frame(at); static_cast<Frame>(frame) < at; ++frame) {
      const auto age = static_cast<float>((at - static_cast<Frame>(frame)) / kFrames);
      if (has(frame)) points.emplace_back(places_[frame % kFrames * tips_.size() + tip], 1 - age);
    }
    points.emplace_back(place_of(tips_[tip], actor.pose()), 1);
    points.emplace_back(place_of(tips_[tip], actor.pose()), 0);
  }
}

std::vector<BoneIndex> tips_of_part(const ModelEntry& entry, PartIndex part) {
  const Chains chains = arrange_chains(entry.prepared->model(), *entry.skin, *entry.swing_settings);
  std::vector<BoneIndex> tips;
  for (const SwingBone& bone : entry.swing_settings->bones) {
    if (bone.part == part && chains.segments[chains.segment_of[bone.bone]].next == kNone)
      tips.push_back(bone.bone);
  }
  return tips;
}

}  // namespace odori
