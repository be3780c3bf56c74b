// A role with its motions bound: all that is needed to pose it at any frame.
#pragma once

#include "physics/choice.h"
#include "player/animation/clip.h"
#include "player/animation/feet/foot_plan.h"
#include "player/animation/retarget/fit.h"
#include "player/project/cast.h"

namespace odori {

struct IkMode {
  bool on = true;  // False overrides every switch.
  IkSolver solver = IkSolver::kCcd;

  bool operator==(const IkMode&) const = default;
};

struct Performance {
  std::shared_ptr<const Rig> rig;
  Clip clip;
  Adjustments adjustments;
  std::shared_ptr<const Skin> skin;
  JigglePointer jiggle;
  RiggingPointer rigging;
  IkMode ik;
  Skeleton skeleton;               // The rig's, with the chains that rig_chains() gives it.
  std::shared_ptr<const Fit> fit;  // Each is null unless it was asked for.
  std::shared_ptr<const FootPlan> feet;
  RiggingPointer feet_rigging;             // What the plan was made with.
  std::optional<LegCorrection> live_feet;  // In place of the plan's, and for the window alone.
};

// Needed after any change to its rigging, its pins or its pause.
void rig_chains(Performance& performance);

// Null if nothing would swing. The performance's rig and skin must outlive it.
inline std::unique_ptr<Solver> make_solver(const Performance& performance, Physics physics) {
  return make_solver(performance.rig->model(), *performance.skin, *performance.jiggle, physics);
}

// As bind_tracks(), with warnings that name the model's file.
// A stand-in is numbered after the model's bones.
Binding bind_motion(const Role& role, const Motion& motion, Warnings& warnings);

// Adds a warning, with both file names, for each motion that moves something which the model lacks.
Performance bind_role(const Role& role, Warnings& warnings, IkMode ik = {});

// The keys, and what the user has set by hand.
void sample_keys(const Performance& performance, Frame at, Pose& pose);

// The same, then morphs: everything that decides the bones' own transforms.
void sample_performance(const Performance& performance, Frame at, Pose& pose);

// Bones, appends, the chains that come before physics, and the locked feet.
void pose_before_physics(const Performance& performance, Frame at, Pose& pose);

// A camera motion that keeps the face in the picture, for a performance with a fit.
std::vector<CameraKey> fit_camera_keys(const Performance& performance, std::vector<CameraKey> keys);

// Whether the last frame has the pose of the first, so that a loop shows no jump.
bool loops_seamlessly(const Performance& performance, Frame length);

}  // namespace odori
