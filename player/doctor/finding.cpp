#include "player/doctor/finding.h"

#include <algorithm>

#include "base/translation.h"

namespace odori {

const FaultWords& words_of(Fault fault) {
  static constexpr auto kWords = std::to_array<FaultWords>({
      {"ik-wrong-effector", N_("Wrong effector")},
      {"ik-link-not-ancestor", N_("Link moves nothing")},
      {"ik-link-missing", N_("Link is missing")},
      {"ik-link-order", N_("Links out of order")},
      {"ik-few-iterations", N_("Too few iterations")},
      {"ik-small-step", N_("Step too small")},
      {"ik-goal-parent", N_("Goal has the wrong parent")},
      {"ik-goal-misplaced", N_("Goal is not at the ankle")},
      {"knee-limit-missing", N_("No knee limit")},
      {"knee-limit-reversed", N_("Knee limit reversed")},
      {"knee-limit-wrong", N_("Knee limit is wrong")},
      {"knee-behind-line", N_("Knee rests too far back")},
      {"thigh-limit", N_("Thigh is held back")},
      {"leg-parent", N_("Leg has the wrong parent")},
      {"sides-swapped", N_("Left and right swapped")},
      {"leg-without-ik", N_("Leg has no IK")},
      {"leg-fails-pose", N_("Leg fails a pose")},
      {"legs-differ", N_("Legs differ")},
      {"name-wrong-width", N_("Name in the wrong width")},
      {"name-not-standard", N_("Name is not MMD's")},
      {"name-repeated", N_("Name is used twice")},
      {"deform-order", N_("Deformed too early")},
      {"append-wrong-side", N_("Copies the other side")},
      {"bone-without-weights", N_("No weights")},
      {"bodies-overlap", N_("Bodies overlap")},
      {"skirt-without-side-links", N_("No side links")},
      {"track-unbound", N_("Track has no bone")},
      {"goal-out-of-reach", N_("Out of reach")},
      {"knee-flip", N_("Knee flips")},
      {"motion-needs-fit", N_("Made for another body")},
      {"fk-motion-with-ik", N_("FK motion with IK on")},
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
