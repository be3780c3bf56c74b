#include "player/analysis/hands/hand_clashes.h"

#include <algorithm>

#include "player/animation/bones.h"
#include "player/animation/face.h"
#include "player/animation/ik/chains.h"
#include "player/project/fix_edits.h"

namespace odori {
namespace {

// In Skin::unit. A hand that rests on a hip has its joints about at the surface.
constexpr float kDeepEnoughToSee = 0.3f;

// By bone: those of `own` and all that hangs from them, up to another part of the body or to something that
// swings.
std::vector<bool> flesh_of(std::span<const BoneIndex> own, const BoundModel& bound_model,
                           const Humanoid& body) {
  const Model& model = bound_model.prepared->model();
  std::vector<bool> is_other(model.bones.size());
  for_each_human_bone([&](HumanBone part, Side side) {
    if (body.bone(part, side) != kNone) is_other[body.bone(part, side)] = true;
  });
  for (const SwingBone& swinging : bound_model.swing_settings->bones) is_other[swinging.bone] = true;
  std::vector<bool> flesh(model.bones.size());
  for (const BoneIndex bone : bound_model.skin->parents_first) {
    const BoneIndex parent = model.bones[bone].parent;
    const bool is_bust = model.bones[bone].name.find("胸") != std::string::npos ||
                         model.bones[bone].name.find("おっぱい") != std::string::npos;
    flesh[bone] = std::ranges::count(own, bone) > 0 ||
                  (parent != kNone && flesh[parent] && (!is_other[bone] || is_bust));
  }
  return flesh;
}

std::vector<BoneIndex> bones_of(const Humanoid& body, std::initializer_list<HumanBone> parts,
                                Side side = Side::kMiddle) {
  std::vector<BoneIndex> bones(parts.size());
  std::ranges::transform(parts, bones.begin(), [&](HumanBone part) { return body.bone(part, side); });
  std::erase(bones, kNone);
  return bones;
}

}  // namespace

HandStudy::HandStudy(BoundModel bound_model)
    : bound_model_(std::move(bound_model)), pose_(bound_model_.prepared->model()) {
  using enum HumanBone;
  const Model& model = bound_model_.prepared->model();
  const Humanoid body = find_humanoid(model, bound_model_.ik_settings->names);
  const BoneIndex head = body.bone(kHead);
  const std::vector<BoneIndex> spine = bones_of(body, {kLowerBody, kSpine, kChest, kUpperChest});
  if (head == kNone || spine.empty() || !body.sides[0].has_leg() || !body.sides[0].has_arm() ||
      !body.sides[1].has_arm())
    return;

  const auto height_of = [&](BoneIndex bone) { return model.bones[bone].position.y; };
  hulls_.emplace_back(model, *bound_model_.skin, spine, flesh_of(spine, bound_model_, body),
                      glm::vec2(height_of(body.sides[0].thigh), height_of(body.sides[0].arm)));
  pose_forward(bound_model_.skeleton, pose_);
  const Face face = locate_face(*bound_model_.prepared, pose_).value_or(Face{model.bones[head].position, 1});
  hulls_.emplace_back(model, *bound_model_.skin, std::vector{head}, flesh_of({&head, 1}, bound_model_, body),
                      face.centre.y + face.radius * glm::vec2(-0.8f, 1.2f));

  for (const BodySide& arm : body.sides) {
    PreparedChain chain = prepare_chain(model, bound_model_.skeleton,
                                        {.effector = arm.wrist, .links = {{arm.elbow}, {arm.arm}}}, 0);
    chain.solver = IkSolver::kTwoBone;
    hands_.push_back(
        {arm,
         bones_of(body, {kWrist, kThumb3, kIndex1, kIndex3, kMiddle2, kMiddle3, kLittle1, kLittle3},
                  arm.which),
         std::move(chain)});
  }
}

void HandStudy::pose_at(int64_t frame) {
  sample_bound_model(bound_model_, static_cast<Frame>(frame), pose_);
  pose_before_physics(bound_model_, static_cast<Frame>(frame), pose_);
}

HandStudy::Depth HandStudy::depth_of(const Hand& hand) const {
  Depth deepest;
  for (const BodyHull& hull : hulls_) {
    for (const BoneIndex joint : hand.joints) {
      const glm::vec3 way = hull.way_out(pose_.place_of(joint), pose_);
      if (glm::length(way) > glm::length(deepest.way_out)) deepest = {way, &hull != hulls_.data()};
    }
  }
  return deepest;
}

std::vector<HandClash> HandStudy::find_clashes(FrameRange frames, Progress& progress) {
  constexpr int64_t kLongestGap = 4;
  std::vector<HandClash> clashes;
  std::array<std::optional<size_t>, 2> latest;
  progress.expect(frames.size());
  for (int64_t frame = frames.first; frame <= frames.last && !hands_.empty(); ++frame) {
    pose_at(frame);
    for (size_t side = 0; side < hands_.size(); ++side) {
      const auto [way_out, is_in_head] = depth_of(hands_[side]);
      const float depth = glm::length(way_out);
      if (depth < kDeepEnoughToSee * bound_model_.skin->unit) continue;
      size_t index = latest[side].value_or(clashes.size());
      if (index < clashes.size() && frame > clashes[index].frames.last + kLongestGap) index = clashes.size();
      if (index == clashes.size()) clashes.push_back({side, {frame, frame}});
      latest[side] = index;
      HandClash& clash = clashes[index];
      clash.frames.last = frame;
      if (depth > clash.depth) clash = {side, clash.frames, frame, depth, is_in_head};
    }
    progress.add();
  }
  return clashes;
}

int64_t HandStudy::find_worst(const Hand& hand, FrameRange frames, float& depth) {
  int64_t worst = frames.first;
  depth = 0;
  for (int64_t frame = frames.first; frame <= frames.last; ++frame) {
    pose_at(frame);
    const float own = glm::length(depth_of(hand).way_out);
    if (own <= depth) continue;
    depth = own;
    worst = frame;
  }
  return worst;
}

void HandStudy::push_out(const Hand& hand, int64_t frame, PoseFix& fix) {
  constexpr float kFingerRadius = 0.12f;
  pose_at(frame);
  const Pose before = pose_;
  const glm::vec3 way = depth_of(hand).way_out;
  const BoneIndex wrist = hand.arm.wrist;
  solve_chain_to(pose_.place_of(wrist) + way + direction_of(way) * kFingerRadius * bound_model_.skin->unit,
                 bound_model_.skeleton, hand.chain, pose_);
  pose_.own[wrist].rotation =
      glm::conjugate(model_from_parent(bound_model_.skeleton, wrist, pose_).rotation) *
      before.model_from_bone[wrist].rotation;
  for (const BoneIndex bone : {hand.arm.arm, hand.arm.elbow, wrist}) add_turn(bone, before, pose_, fix);
}

// One fix holds for all of the clash if that will do. What it leaves gets shorter ones on top.
std::vector<PoseFix> HandStudy::clear(const HandClash& clash) {
  constexpr int kMostFixes = 4;
  constexpr int kMostPushes = 8;
  const Hand& hand = hands_.at(clash.side);
  const float allowed = kDeepEnoughToSee * bound_model_.skin->unit / 3;
  const FrameRange judged{std::max<int64_t>(clash.frames.first - PoseFix{}.fade, 0),
                          clash.frames.last + PoseFix{}.fade};
  std::vector<PoseFix>& fixes = bound_model_.adjustments.fixes;
  const size_t own = fixes.size();
  float least = 0;
  int64_t worst = find_worst(hand, judged, least);
  for (int count = 0; count < kMostFixes && least > (count == 0 ? 1 : 3) * allowed; ++count) {
    PoseFix best = fixes.emplace_back(count == 0 ? PoseFix{clash.frames}
                                                 : PoseFix{{std::max<int64_t>(worst - 1, 0), worst + 1}, 4});
    const FrameRange around = count == 0 ? judged : FrameRange{std::max<int64_t>(worst - 5, 0), worst + 5};
    float depth = least;
    for (int push = 0; push < kMostPushes && depth > allowed; ++push) {
      if (fixes.back().weight_at(static_cast<Frame>(worst)) < 0.3f) break;
      push_out(hand, worst, fixes.back());
      worst = find_worst(hand, around, depth);
      if (depth >= least) continue;
      least = depth;
      best = fixes.back();
    }
    fixes.back() = best;
    if (best.bones.empty()) fixes.pop_back();
    worst = find_worst(hand, judged, least);
  }
  return {fixes.begin() + static_cast<ptrdiff_t>(own), fixes.end()};
}

}  // namespace odori
