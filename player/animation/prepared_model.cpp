#include "player/animation/prepared_model.h"

#include <algorithm>

#include "player/animation/humanoid.h"
#include "player/animation/sky.h"

namespace odori {
namespace {

BoneIndex find_hips(const Model& model) {
  for (const HumanBone part : {HumanBone::kLowerBody, HumanBone::kCentre}) {
    if (const BoneIndex bone = model.humanoid.bone(part); bone != kNone) return bone;
  }
  return model.bones.empty() ? kNone : 0;
}

bool lacks_body(const Model& model) {
  return model.ik_chains.empty() && model.humanoid.bone(HumanBone::kSpine) == kNone;
}

}  // namespace

bool looks_like_stage(const Model& model) {
  if (!lacks_body(model)) return false;
  Box box;
  for (const Vertex& vertex : model.vertices) box.include(vertex.position);
  return !box.empty() && std::max(box.size().x, box.size().z) > PreparedModel::kWidestProp;
}

bool looks_like_scenery(const ModelAsset& asset) {
  return asset.format.kind == FormatKind::kAccessory || looks_like_stage(asset.model) ||
         (asset.bone_map && lacks_body(asset.model));
}

bool has_body(const Model& model) {
  return !lacks_body(model) || std::ranges::any_of(find_humanoid(model, {}).sides, &BodySide::has_leg);
}

bool looks_like_prop(const Model& model) {
  constexpr size_t kFewestForABody = 15;
  return model.bones.size() < kFewestForABody && lacks_body(model);
}

BoneIndex usual_holder(const Model& model) {
  // Many models have a bone in the palm for this.
  const BoneIndex palm = index_of(model.bones, "右ダミー");
  return palm != kNone ? palm : std::max(model.humanoid.bone(HumanBone::kWrist, Side::kRight), 0);
}

PreparedModel::PreparedModel(std::shared_ptr<const ModelAsset> loaded, std::optional<bool> as_scenery)
    : asset(std::move(loaded)),
      skeleton(build_skeleton(model())),

      hips(find_hips(model())),
      is_scenery(as_scenery ? *as_scenery : looks_like_scenery(*asset)),
      sky(is_scenery ? find_sky(model()) : std::vector<bool>(model().materials.size())),
      reach(is_scenery ? std::numeric_limits<float>::infinity() : measure_reach(model())),
      bone_boxes(measure_bone_boxes(model(), sky, reach)) {}

Box PreparedModel::bounds(const Pose& pose) const {
  constexpr float kSlack = 20;  // The hips need not be at the middle, and a hat may be thrown.
  return posed_bounds(bone_boxes, pose, hips, 2 * reach + kSlack);
}

}  // namespace odori
