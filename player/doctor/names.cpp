#include "base/text.h"
#include "base/translation.h"
#include "formats/model/standard_bones.h"
#include "formats/model/standard_names.h"
#include "player/animation/binding.h"
#include "player/doctor/rig_under_test.h"

namespace odori {
namespace {

// Those that nearly every dance moves.
bool is_essential(std::string_view name) {
  using enum HumanBone;
  return std::ranges::count(std::array{kCentre, kSpine, kLowerBody, kHead, kArm, kElbow, kFootGoal},
                            human_bone_named(name)) > 0;
}

void report_names(const RigUnderTest& rig, Fault fault, const NameMap& names, Findings& findings) {
  constexpr size_t kMostListed = 6;
  std::vector<const NameMap::value_type*> order;
  for (const auto& entry : names) order.push_back(&entry);
  std::ranges::stable_partition(order, [](const auto* entry) { return is_essential(entry->first); });
  std::vector<std::string> renamings;
  renamings.reserve(order.size());
  for (const auto* entry : order)
    renamings.push_back(
        tr_format("\"{}\" (bone {}) to {}", rig.name(entry->second), entry->second, entry->first));

  const auto& [standard, bone] = *order.front();
  Finding finding{fault, is_essential(standard) ? Severity::kError : Severity::kWarning, bone};
  finding.message =
      tr_format("Motions will not move \"{}\", as they look for the name {}.", rig.name(bone), standard);
  if (fault == Fault::kNameWidth)
    finding.message += tr(" The two differ only in full- and half-width letters, or in case.");
  if (trim(rig.name(bone)) != rig.name(bone)) finding.message += tr(" It has a space at one end.");
  if (names.size() > 1) finding.message += tr_format(" The same goes for {} more.", names.size() - 1);
  if (std::ranges::all_of(
          names, [&](const auto& entry) { return rig.entry.ik_settings->names.contains(entry.first); })) {
    finding.severity = Severity::kNote;
    finding.message += tr(" The name map makes up for it in odori.");
  }
  finding.advice = tr_format("Rename {}.", list_some(renamings, kMostListed));
  finding.fix.names = names;
  findings.push_back(std::move(finding));
}

// Motions move only the first. That matters if the second has skin to move.
void examine_repeats(const RigUnderTest& rig, Findings& findings) {
  for (BoneIndex bone = 0; bone < count_of(rig.model.bones); ++bone) {
    const std::string& name = rig.name(bone);
    if (!is_standard_name(name) || !rig.entry.skin->shows[bone] || index_of(rig.model.bones, name) == bone)
      continue;
    findings.push_back({Fault::kNameRepeated, Severity::kWarning, bone,
                        tr_format("Bones {} and {} are both named {}, and motions move only the first.",
                                  index_of(rig.model.bones, name), bone, name),
                        tr("Give each its own name.")});
    findings.back().cure = [bone](Model& model) {
      model.bones[bone].name = track_alias(model.bones[bone].name, bone);
    };
  }
}

// Those whose names differ from an earlier one's only after the 15 bytes that a VMD holds.
template <typename Item>
void examine_lengths(const RigUnderTest& rig, std::vector<Item> Model::*list, Findings& findings) {
  const std::vector<Item>& items = rig.model.*list;
  std::map<int32_t, std::string> aliases;
  std::vector<std::string> renamings;
  for (int32_t index = 0; const int32_t first : first_namesakes(items)) {
    if (first != kNone && items[first].name != items[index].name) {
      aliases[index] = track_alias(items[index].name, index);
      renamings.push_back(tr_format("{} to {}", items[index].name, aliases[index]));
    }
    ++index;
  }
  if (aliases.empty()) return;
  findings.push_back(
      {.fault = Fault::kNameTooLong,
       .severity = Severity::kNote,
       .message = tr_format(
           "A VMD holds 15 bytes of a name, so in MMD no motion can tell {} names from earlier ones.",
           aliases.size()),
       .advice = tr_format("Rename {}.", list_some(renamings, 4)),
       .track = items[aliases.begin()->first].name,
       .cure = [list, aliases](Model& model) {
         for (const auto& [index, alias] : aliases) (model.*list)[index].name = alias;
       }});
}

void examine_completeness(const RigUnderTest& rig, Findings& findings) {
  const std::vector<std::string> lacking = addable_bones(rig.model);
  if (lacking.empty()) return;
  findings.push_back({.fault = Fault::kBonesMissing,
                      .severity = Severity::kNote,
                      .message = tr_format("It lacks {}, which many dances move.", list_some(lacking, 16)),
                      .advice = tr("Add them, as PMX Editor's plug-in for semi-standard bones does."),
                      .track = lacking.front(),
                      .cure = adding_bones(lacking)});
}

}  // namespace

void examine_names(const RigUnderTest& rig, Findings& findings) {
  constexpr size_t kMostReportedAlone = 8;
  examine_lengths(rig, &Model::bones, findings);
  examine_lengths(rig, &Model::morphs, findings);
  if (!rig.is_character()) return;
  examine_repeats(rig, findings);
  examine_completeness(rig, findings);
  std::map<Fault, NameMap> by_fault;
  for (const auto& [standard, bone] : suggest_names(rig.model))
    by_fault[differ_in_width(standard, rig.name(bone)) ? Fault::kNameWidth : Fault::kNameNotStandard]
            [standard] = bone;
  for (const auto& [fault, names] : by_fault) {
    if (names.size() > kMostReportedAlone) {
      report_names(rig, fault, names, findings);
    } else {
      for (const auto& entry : names) report_names(rig, fault, {entry}, findings);
    }
  }
}

}  // namespace odori
