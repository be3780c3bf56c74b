#pragma once

#include <functional>

#include "player/project/model_entry.h"

namespace odori {

// An error is a fault that spoils ordinary dances. What may be meant, or may never show, is less.
enum class Severity : uint8_t { kNote, kWarning, kError };
inline constexpr std::array kSeverityWords{"note", "warning", "error"};

// Scripts go by the words, so these never change.
enum class Fault : uint8_t {
  kWrongEffector,
  kLinkNotAncestor,
  kLinkMissing,
  kLinkOrder,
  kFewIterations,
  kSmallStep,
  kGoalParent,
  kGoalMisplaced,
  kKneeLimitMissing,
  kKneeLimitReversed,
  kKneeLimitWrong,
  kKneeBehind,
  kThighLimit,
  kLegParent,
  kSidesSwapped,
  kLegWithoutIk,
  kLegFailsPose,
  kLegsDiffer,
  kNameWidth,
  kNameNotStandard,
  kNameRepeated,
  kDeformOrder,
  kAppendWrongSide,
  kNoWeights,
  kBodiesOverlap,
  kSkirtUnlinked,
  kTrackUnbound,
  kOutOfReach,
  kKneeFlip,
  kNeedsFit,
  kFkWithIk,
  kSkinAstray,
  kLinkExtra,
  kLimbParent,
  kTwistAxis,
  kChainStuck,
  kBonesMissing,
  kNameTooLong,
};

struct FaultWords {
  const char* code;
  const char* title;
};

const FaultWords& words_of(Fault fault);
std::optional<Fault> fault_with_code(std::string_view code);

struct TestPose {
  std::string name;  // "a squat".
  ManualPose pose;
};

// Only what differs between the two is changed, so several changes to one chain add up.
struct ChainChange {
  ChainSettings before;
  ChainSettings after;
};

// Changes to an IkSettings that mend a fault in odori.
struct Fix {
  std::map<int32_t, ChainChange> chains;
  NameMap names;

  bool is_empty() const { return chains.empty() && names.empty(); }
  bool is_in(const IkSettings& ik_settings) const;
  void apply_to(IkSettings& ik_settings) const;
  void take_from(IkSettings& ik_settings) const;
};

// Mends a fault that no setting can. It only ever adds at the end of the model's lists, so the cures of one
// examination can follow each other.
using Cure = std::function<void(Model&)>;

// Those of addable_bones() that the model still lacks by then.
Cure adding_bones(std::vector<std::string> names);

struct Finding {
  Fault fault = Fault::kWrongEffector;
  Severity severity = Severity::kWarning;
  BoneIndex bone = kNone;
  std::string message;  // The cause, and what comes of it.
  std::string advice;   // What to change in a model editor.
  std::optional<TestPose> pose;
  Fix fix;
  std::string track;  // In place of a bone that the model lacks.
  std::vector<FrameRange> periods;
  uint32_t worst_frame = 0;
  Cure cure;
  std::string change;  // What the fix and the cure do, if that is not just what the advice says.

  bool has_cure() const { return cure || !fix.is_empty(); }
};

using Findings = std::vector<Finding>;

// The name of its bone or track, or nothing.
std::string subject_of(const Finding& finding, const Model& model);

// The gravest first, and otherwise as they were.
void sort_findings(Findings& findings);

}  // namespace odori
