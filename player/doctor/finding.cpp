#include "player/doctor/finding.h"

#include <algorithm>

#include "base/translation.h"
#include "formats/model/standard_bones.h"

namespace odori {
namespace {

void change_chain(const ChainSettings& from, const ChainSettings& to, ChainSettings& chain) {
  if (from.effector != to.effector) chain.effector = to.effector;
  if (from.iterations != to.iterations) chain.iterations = to.iterations;
  if (from.step_radians != to.step_radians) chain.step_radians = to.step_radians;
  const auto link_in = [](const std::vector<LinkSettings>& links, const LinkSettings& like) {
    const auto found = std::ranges::find(links, like.bone, &LinkSettings::bone);
    return found == links.end() ? like : *found;
  };
  if (!std::ranges::equal(from.links, to.links, {}, &LinkSettings::bone, &LinkSettings::bone)) {
    const std::vector<LinkSettings> own = std::exchange(chain.links, to.links);
    for (LinkSettings& link : chain.links) link = link_in(own, link);
  }
  for (LinkSettings& link : chain.links) {
    if (const LinkSettings wanted = link_in(to.links, link); link_in(from.links, wanted) != wanted)
      link = wanted;
  }
}

}  // namespace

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
      {"d-bone-astray", N_("D bone goes astray")},
      {"ik-link-extra", N_("Link does not belong")},
      {"arm-parent", N_("Arm has the wrong parent")},
      {"twist-axis-wrong", N_("Twist is off its axis")},
      {"ik-chain-stuck", N_("Chain cannot move")},
      {"standard-bones-missing", N_("Standard bones are missing")},
      {"name-too-long", N_("Name is too long")},
  });
  static_assert(kWords.size() == static_cast<size_t>(Fault::kNameTooLong) + 1);
  return kWords[static_cast<size_t>(fault)];
}

std::optional<Fault> fault_with_code(std::string_view code) {
  for (uint8_t index = 0; index <= static_cast<uint8_t>(Fault::kNameTooLong); ++index) {
    if (words_of(static_cast<Fault>(index)).code == code) return static_cast<Fault>(index);
  }
  return std::nullopt;
}

bool Fix::is_in(const IkSettings& ik_settings) const {
  IkSettings fixed = ik_settings;
  apply_to(fixed);
  return fixed == ik_settings;
}

void Fix::apply_to(IkSettings& ik_settings) const {
  for (const auto& [index, change] : chains)
    change_chain(change.before, change.after, ik_settings.chains[index]);
  for (const auto& [track, bone] : names) ik_settings.names[track] = bone;
}

void Fix::take_from(IkSettings& ik_settings) const {
  for (const auto& [index, change] : chains)
    change_chain(change.after, change.before, ik_settings.chains[index]);
  for (const auto& [track, bone] : names) ik_settings.names.erase(track);
}

Cure adding_bones(std::vector<std::string> names) {
  return [names = std::move(names)](Model& model) {
    for (const std::string& name : addable_bones(model)) {
      if (std::ranges::count(names, name) > 0) add_bone_named(model, name);
    }
  };
}

std::string subject_of(const Finding& finding, const Model& model) {
  return finding.bone == kNone ? finding.track : model.bones[finding.bone].name;
}

void sort_findings(Findings& findings) {
  std::ranges::stable_sort(findings, std::greater{}, &Finding::severity);
}

}  // namespace odori
