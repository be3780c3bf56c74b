#pragma once

#include <memory>
#include <vector>

#include "formats/asset.h"
#include "player/animation/bounds.h"
#include "player/animation/skeleton.h"

namespace odori {

// Whether it is wide, and has neither IK nor a spine.
bool looks_like_stage(const Model& model);

// An accessory, a model that looks like a stage, or an imported one in which no body was found.
bool looks_like_scenery(const ModelAsset& asset);

// Whether it has IK, a trunk or legs.
bool has_body(const Model& model);

// Whether it has no IK, and too few bones for a body. Beside a dancer, it is a microphone or the like.
bool looks_like_prop(const Model& model);

// The bone that a prop most often goes on, which is a hand.
BoneIndex usual_holder(const Model& model);

// A model with what is derived from it once. Read-only, and shared by every actor that plays it.
struct PreparedModel {
  // Scenery that is wider than this is a stage.
  static constexpr float kWidestProp = 30;

  // Unless it is told, it goes by looks_like_scenery().
  explicit PreparedModel(std::shared_ptr<const ModelAsset> loaded, std::optional<bool> as_scenery = {});

  const Model& model() const { return asset->model; }
  // Without its sky, and without the parts that are stowed or that a motion has sent far away.
  Box bounds(const Pose& pose) const;

  std::shared_ptr<const ModelAsset> asset;
  Skeleton skeleton;
  BoneIndex hips = kNone;   // Or the nearest that the model has; kNone only if it has no bones.
  bool is_scenery = false;  // A stage or a prop. Cameras do not frame it, and motions pass it by.
  std::vector<bool> sky;    // By material. Only scenery has any.
  float reach = 0;          // See measure_reach(). It is endless for scenery, whose parts may lie far apart.
  std::vector<Box> bone_boxes;
};

}  // namespace odori
