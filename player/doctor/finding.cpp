#include "player/doctor/finding.h"

#include <algorithm>

namespace odori {

const FaultWords& words_of(Fault fault) {
  static constexpr auto kWords = std::to_array<FaultWords>({
      {"ik-wrong-effector", "Wrong effector"},
      {"ik-link-not-ancestor", "Link moves nothing"},
      {"ik-link-missing", "Link is missing"},
      {"ik-link-order", "Links out of order"},
      {"ik-few-iterations", "Too few iterations"},
      {"ik-small-step", "Step too small"},
      {"ik-goal-parent", "Goal has the wrong parent"},
      {"ik-goal-misplaced", "Goal is not at the ankle"},
      {"knee-limit-missing", "No knee limit"},
      {"knee-limit-reversed", "Knee limit reversed"},
      {"knee-limit-wrong", "Knee limit is wrong"},
      {"knee-behind-line", "Knee rests too far back"},
      {"thigh-limit", "Thigh is held back"},
      {"leg-parent", "Leg has the wrong parent"},
      {"sides-swapped", "Left and right swapped"},
      {"leg-without-ik", "Leg has no IK"},
      {"leg-fails-pose", "Leg fails a pose"},
      {"legs-differ", "Legs differ"},
      {"name-wrong-width", "Name in the wrong width"},
      {"name-not-standard", "Name is not MMD's"},
      {"name-repeated", "Name is used twice"},
      {"deform-order", "Deformed too early"},
      {"append-wrong-side", "Copies the other side"},
      {"bone-without-weights", "No weights"},
      {"bodies-overlap", "Bodies overlap"},
      {"skirt-without-side-links", "No side links"},
      {"track-unbound", "Track has no bone"},
      {"goal-out-of-reach", "Out of reach"},
      {"knee-flip", "Knee flips"},
      {"motion-needs-fit", "Made for another body"},
      {"fk-motion-with-ik", "FK motion with IK on"},
  });
  static_assert(kWords.size() == static_cast<size_t>(Fault::kFkWithIk) + 1);
  return kWords[static_cast<size_t>(fault)];
}

bool Fix::is_in(const IkSettings& ik_settings) const {
  IkSettings fixed = ik_settings;
  apply_to(fixed);
  return fixed == ik_settings;
}

void Fix::apply_to(IkSettings& ik_settings) const {
  for (const auto& [index, chain] : chains) ik_settings.chains[index] = chain;
  for (const auto& [track, bone] : names) ik_settings.names[track] = bone;
}

void Fix::take_from(IkSettings& ik_settings, const IkSettings& defaults) const {
  for (const auto& [index, chain] : chains) ik_settings.chains[index] = defaults.chains[index];
  for (const auto& [track, bone] : names) ik_settings.names.erase(track);
}

std::string subject_of(const Finding& finding, const Model& model) {
  return finding.bone == kNone ? finding.track : model.bones[finding.bone].name;
}

void sort_findings(Findings& findings) {
  std::ranges::stable_sort(findings, std::greater{}, &Finding::severity);
}

}  // namespace odori
