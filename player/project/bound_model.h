// A model entry with its motions bound: all that is needed to pose it at any frame.
#pragma once

#include "physics/choice.h"
#include "player/animation/clip.h"
#include "player/animation/feet/foot_plan.h"
#include "player/animation/retarget/fit.h"
#include "player/project/project.h"
#include "player/project/scene_settings.h"

namespace odori {

struct BoundModel;

// A ParentLink with its bones found.
struct BoundLink {
  std::shared_ptr<const BoundModel> parent;  // Null where it lets go, or is on the ground.
  BoneIndex parent_bone = kNone;
  BoneIndex bone = kNone;  // kNone for the whole model.
  uint32_t frame = 0;
  bool is_on_ground = false;
  Transform offset;
};

// The other models in a scene that have colliders.
using Neighbours = std::vector<std::shared_ptr<const BoundModel>>;

// The poses without physics of a model's parents and neighbours, each with the frame that it was last made
// for.
using ParentPoses = std::map<ModelId, std::pair<Frame, Pose>>;

// Posing changes its scratch space, so each thread needs a copy of its own.
struct BoundModel {
  ModelId id = ModelId::kNoModel;
  std::shared_ptr<const PreparedModel> prepared;  // With the entry's reshaping.
  Clip clip;
  Adjustments adjustments;
  std::shared_ptr<const Skin> skin;
  SwingSettingsPointer swing_settings;
  IkSettingsPointer ik_settings;
  IkMode ik;
  Skeleton skeleton;  // The prepared model's, with the chains that prepare_ik() gives it.
  FaceRig face;
  std::shared_ptr<const Fit> fit;  // Each is null unless it was asked for.
  std::shared_ptr<const FootPlan> feet;
  IkSettingsPointer feet_ik_settings;      // What the plan was made with.
  std::optional<LegCorrection> live_feet;  // In place of the plan's, and for the window alone.
  std::vector<BoundLink> links;            // Only a Scene fills in these two, as they need the other models.
  Neighbours neighbours;
  mutable ParentPoses parent_poses;  // Scratch space.
};

// Needed after any change to its IK settings, its pins or its pause.
void prepare_ik(BoundModel& bound_model);

// Null if nothing would swing. The bound model's model and skin must outlive it.
inline std::unique_ptr<Solver> make_solver(const BoundModel& bound_model, Physics physics) {
  return make_solver(bound_model.prepared->model(), *bound_model.skin, *bound_model.swing_settings, physics);
}

// Calls bind_tracks(), and makes its warnings name the model's file.
// A stand-in is numbered after the model's bones.
Binding bind_motion(const ModelEntry& entry, const Motion& motion, Warnings& warnings);

// Adds a warning, with both file names, for each motion that moves something which the model lacks.
BoundModel bind_model(const ModelEntry& entry, Warnings& warnings, IkMode ik = {});

// Samples the keys, and adds what the user has set by hand.
void sample_keys(const BoundModel& bound_model, Frame at, Pose& pose);

// Samples the keys, the morphs and the parent links, which is all that decides the bones' own transforms.
// The second form is for a parent, which other threads share, and which so cannot use its own scratch space.
void sample_bound_model(const BoundModel& bound_model, Frame at, Pose& pose);
void sample_bound_model(const BoundModel& bound_model, Frame at, ParentPoses& parent_poses, Pose& pose);

// Poses the bones with their appends, the chains that come before physics, the locked feet and the node
// constraints.
void pose_before_physics(const BoundModel& bound_model, Frame at, Pose& pose);

// A camera motion that keeps the face in the picture, for a bound model with a fit.
std::vector<CameraKey> fit_camera_keys(const BoundModel& bound_model, std::vector<CameraKey> keys);

// Whether the last frame has the pose of the first, so that a loop shows no jump.
bool loops_seamlessly(const BoundModel& bound_model, Frame length);

}  // namespace odori
