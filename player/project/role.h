// One model in the cast, with its motions and all that the user has done to it.
#pragma once

#include <map>
#include <set>

#include "physics/choice.h"
#include "physics/settings/skin.h"
#include "player/animation/feet/contacts.h"
#include "player/animation/rig.h"
#include "player/project/document.h"

namespace odori {

using ModelPointer = std::shared_ptr<const ModelAsset>;
using MotionPointer = std::shared_ptr<const MotionAsset>;
using SoundPointer = std::shared_ptr<const SoundAsset>;
using MotionList = std::vector<MotionPointer>;

inline constexpr float kFurthestPlacement = 1000;
inline constexpr float kSmallestScale = 0.1f;
inline constexpr float kLargestScale = 10;

// Where the whole dance takes place.
struct Placement {
  glm::vec3 position{0};
  float turn_degrees = 0;  // About the vertical.
  float scale = 1;
  glm::vec2 tilt_degrees{0};  // About X and Z, before the turn. Only for scenery.

  bool operator==(const Placement&) const = default;
};

// A prop's place on a dancer. Its Placement is then from that bone, in the bone's axes.
struct Attachment {
  std::shared_ptr<const Rig> carrier;
  BoneIndex bone = 0;

  bool operator==(const Attachment&) const = default;
};

// The same on a bone that the dancer lacks. It is only kept, to be saved again.
struct AbsentAttachment {
  std::shared_ptr<const Rig> carrier;
  std::string bone;

  bool operator==(const AbsentAttachment&) const = default;
};

// Posing by hand, on top of the keys.
struct HandPose {
  std::map<BoneIndex, Transform> bones;  // Each turns and moves its bone further, in the parent's axes.
  std::map<BoneIndex, glm::vec3> pins;   // By effector: the goals of added chains, from the model's origin.
  bool ignores_motion = false;

  bool operator==(const HandPose&) const = default;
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
  std::optional<Attachment> attachment;
  std::set<BoneIndex> trails;  // The tips of these leave one.
  HandPose pose;
  std::optional<HandPose> pose_before_test;
  std::optional<IkPause> pause;

  bool operator==(const Adjustments&) const = default;
};

// How the motions are made to suit this body.
struct Tailoring {
  bool fits = false;
  std::shared_ptr<const Rig> made_for;  // Null for a standard body.
  bool locks_feet = false;
  std::vector<ContactEdit> contact_edits;

  bool operator==(const Tailoring&) const = default;
};

struct Role {
  std::shared_ptr<const Rig> rig;
  MotionList motions;
  Adjustments adjustments;
  std::shared_ptr<const Skin> skin;
  std::shared_ptr<Document<Jiggle>> jiggle_document;
  JigglePointer jiggle;
  JigglePointer earlier_jiggle;  // A second set of settings to compare with.
  std::shared_ptr<Document<Rigging>> rigging_document;
  RiggingPointer rigging;
  Tailoring tailoring;
  std::optional<Physics> physics;  // In place of the scene's, except in a comparison.
  bool is_placed_by_hand = false;  // Otherwise it is moved aside wherever it would stand in another dancer.
  Leftovers leftovers;             // Of its entry in the scene file.
  std::optional<AbsentAttachment> absent_attachment;

  const SettingsFile& file(SettingsKind kind) const;
  bool has_unsaved(SettingsKind kind) const;
  // The first that has.
  std::optional<SettingsKind> unsaved_kind() const;
  bool is_unsaved() const { return unsaved_kind().has_value(); }

  bool operator==(const Role&) const = default;
};

// Returns `visit(document, settings)` for that kind. The role may be const.
template <typename AnyRole, typename Visit>
decltype(auto) visit_settings(AnyRole& role, SettingsKind kind, Visit visit) {
  return kind == SettingsKind::kSwing ? visit(*role.jiggle_document, role.jiggle)
                                      : visit(*role.rigging_document, role.rigging);
}

// For Tailoring::made_for. Both throw an Error unless it is a model with legs.
std::shared_ptr<const Rig> source_body_of(std::shared_ptr<const ModelAsset> model);
std::shared_ptr<const Rig> load_source_body(const std::filesystem::path& path);

// With the settings that lie beside the model.
Role make_role_as(std::shared_ptr<const ModelAsset> asset, bool is_scenery);

// For a model's file that has changed: with the settings from the same files as `earlier`, and nothing else.
Role remake_role(std::shared_ptr<const ModelAsset> asset, const Role& earlier);

// `remade`, with the motions, the pose and the unsaved settings of `earlier`. Bones and morphs go by name.
Role carry_over(const Role& earlier, Role remade);

}  // namespace odori
