// One model in the project, with its motions and all that the user has done to it.
#pragma once

#include <map>
#include <set>
#include <utility>

#include "physics/choice.h"
#include "physics/settings/skin.h"
#include "player/animation/acting/face_acting.h"
#include "player/animation/acting/fix.h"
#include "player/animation/feet/contacts.h"
#include "player/animation/prepared_model.h"
#include "player/look/appearance.h"
#include "player/project/document.h"
#include "player/project/motion_source.h"
#include "player/project/parent_link.h"
#include "player/project/reshaping.h"

namespace odori {

using ModelPointer = std::shared_ptr<const ModelAsset>;
using SoundPointer = std::shared_ptr<const SoundAsset>;

inline constexpr float kFurthestPlacement = 1000;

// Where the whole dance takes place.
struct Placement {
  glm::vec3 position{0};
  float turn_degrees = 0;  // About the vertical.
  float scale = 1;
  glm::vec2 tilt_degrees{0};  // About X and Z, before the turn. Only for scenery.

  bool operator==(const Placement&) const = default;
};

// Posing by hand, on top of the keys.
struct ManualPose {
  std::map<BoneIndex, Transform> bones;  // Each turns and moves its bone further, in the parent's axes.
  std::map<BoneIndex, glm::vec3> pins;   // By effector: the goals of added chains, from the model's origin.
  bool ignores_motion = false;

  bool operator==(const ManualPose&) const = default;
};

// A solve that stops part way, to be looked at.
struct IkPause {
  int32_t chain = 0;
  int32_t turns = 0;

  bool operator==(const IkPause&) const = default;
};

// What the user has set by hand.
struct Adjustments {
  std::map<MorphIndex, float> morphs;  // These weights win over the keys.
  Placement placement;
  std::set<BoneIndex> trails;  // The tips of these leave one.
  Appearance appearance;
  ManualPose pose;
  std::vector<PoseFix> fixes;
  FaceActing face;
  std::optional<ManualPose> pose_before_test;
  std::optional<IkPause> pause;  // Only in a scene, and never in a project.

  // Gives the user's own pose back, if a test pose has taken its place.
  void end_test_pose() { pose = std::exchange(pose_before_test, {}).value_or(pose); }
  bool operator==(const Adjustments&) const = default;
};

// How the motions are made to suit this body.
struct RetargetSettings {
  bool fits = false;
  std::shared_ptr<const PreparedModel> made_for;  // Null for a standard body.
  bool locks_feet = false;
  std::vector<ContactEdit> contact_edits;

  bool operator==(const RetargetSettings&) const = default;
};

struct ModelEntry {
  ModelId id = ModelId::kNoModel;
  std::shared_ptr<const PreparedModel> prepared;
  MotionList motions;
  std::vector<ParentLink> links;  // In the order of their frames.
  Adjustments adjustments;
  std::shared_ptr<const Skin> skin;
  std::shared_ptr<Document<SwingSettings>> swing_document;
  SwingSettingsPointer swing_settings;
  SwingSettingsPointer earlier_swing_settings;  // A second set of settings to compare with.
  std::shared_ptr<Document<IkSettings>> ik_document;
  IkSettingsPointer ik_settings;
  RetargetSettings retarget;
  Reshaping reshaping;
  // While a cure is being tried: the model as its file has it.
  ModelPointer before_trial;
  std::optional<Physics> physics;  // In place of the scene's, except in a comparison.
  bool is_placed_by_hand = false;  // Otherwise it is moved aside wherever it would stand in another dancer.
  Leftovers leftovers;             // What odori did not use of its entry in the scene file.

  const SettingsFile& file(SettingsKind kind) const;
  bool has_unsaved(SettingsKind kind) const;
  // The first kind of settings with unsaved changes.
  std::optional<SettingsKind> unsaved_kind() const;
  bool is_unsaved() const { return unsaved_kind().has_value(); }

  bool operator==(const ModelEntry&) const = default;
};

inline std::pair<float, float> scale_range(const ModelEntry& entry) {
  return entry.prepared->is_scenery ? std::pair(0.001f, 1000.0f)
                                    : std::pair(0.1f, 10.0f);  // Accessories come in any unit.
}

// Returns `visit(document, settings)` for that kind. The model entry may be const.
template <typename AnyEntry, typename Visit>
decltype(auto) visit_settings(AnyEntry& entry, SettingsKind kind, Visit visit) {
  return kind == SettingsKind::kSwing ? visit(*entry.swing_document, entry.swing_settings)
                                      : visit(*entry.ik_document, entry.ik_settings);
}

// For RetargetSettings::made_for. Both throw an Error unless it is a model with legs.
std::shared_ptr<const PreparedModel> source_body_of(std::shared_ptr<const ModelAsset> model);
std::shared_ptr<const PreparedModel> load_source_body(const std::filesystem::path& path);

// With a new id, and the settings that lie beside the model.
ModelEntry make_entry_as(std::shared_ptr<const ModelAsset> asset, bool is_scenery);

// For a model's file that has changed: with the settings from the same files as `earlier`, and nothing else.
ModelEntry remake_entry(std::shared_ptr<const ModelAsset> asset, const ModelEntry& earlier);

// The same entry with a changed copy of its model, whose settings are worked out afresh and are kept in no
// file.
ModelEntry with_model(const ModelEntry& entry, Model model);

// `remade`, with the motions, the pose and the unsaved settings of `earlier`. Bones and morphs go by name.
ModelEntry carry_over(const ModelEntry& earlier, ModelEntry remade);

}  // namespace odori
