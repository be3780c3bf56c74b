#include <fmt/format.h>

#include "base/text.h"
#include "base/translation.h"
#include "formats/model/standard_bones.h"
#include "formats/model/standard_names.h"
#include "player/doctor/doctor.h"

namespace odori {
namespace {

// From the key before it first leaves its rest to the key after it last does.
FrameRange period_of(const Track<BoneKey>& track) {
  const auto is_moved = [](const BoneKey& key) { return key.value != Transform{}; };
  const auto first = std::ranges::find_if(track.keys, is_moved);
  const auto after_last = std::ranges::find_if(track.keys.rbegin(), track.keys.rend(), is_moved).base();
  return {first == track.keys.begin() ? 0 : std::prev(first)->frame,
          after_last == track.keys.end() ? last_frame(track.keys) : after_last->frame};
}

uint32_t frame_furthest_from_rest(const Track<BoneKey>& track) {
  return std::ranges::max(track.keys, {},
                          [](const BoneKey& key) {
                            return glm::length(key.value.translation) +
                                   radians_between(key.value.rotation, kNoRotation);
                          })
      .frame;
}

Finding unbound_finding(const std::vector<const Track<BoneKey>*>& tracks, Severity severity,
                        const MotionAsset& motion) {
  std::vector<std::string> names;
  FrameRange period{UINT32_MAX, 0};
  for (const Track<BoneKey>* track : tracks) {
    names.push_back(track->name);
    period = {std::min(period.first, period_of(*track).first), std::max(period.last, period_of(*track).last)};
  }
  return {.fault = Fault::kTrackUnbound,
          .severity = severity,
          .message = tr_format("{} moves {}, which the model lacks, so that movement is lost.",
                               path_to_text(motion.path.filename()), list_some(names, 8)),
          .advice =
              severity == Severity::kNote
                  ? tr("These are seldom missed. If the model has such a bone by another name, map the name.")
                  : tr("Add the bone, as PMX Editor's plug-in for semi-standard bones does, or map the name "
                       "to a bone that is there."),
          .track = names.front(),
          .periods = {period},
          .worst_frame = frame_furthest_from_rest(*tracks.front())};
}

// Maps the names that have a suggestion, and adds the bones that can be added.
void add_cure(const std::vector<const Track<BoneKey>*>& tracks, const NameMap& suggested,
              const std::vector<std::string>& addable, Finding& finding) {
  std::vector<std::string> added;
  std::vector<std::string> supplied;
  for (const Track<BoneKey>* track : tracks) {
    const auto found = suggested.find(track->name);
    const bool is_addable = std::ranges::count(addable, track->name) > 0;
    if (found != suggested.end()) finding.fix.names.insert(*found);
    if (is_addable) added.push_back(track->name);
    if (found != suggested.end() || is_addable) supplied.push_back(track->name);
  }
  if (!added.empty()) finding.cure = adding_bones(added);
  finding.change = tr_format("Give the model {}, which the motion moves.", list_some(supplied, 8));
}

void examine_motion(const ModelEntry& entry, const MotionAsset& asset, Survey& survey) {
  constexpr size_t kMostReportedAlone = 8;
  Warnings repeated;
  const Binding binding = bind_motion(entry, asset.motion, repeated);
  std::vector<const Track<BoneKey>*> standard;
  std::vector<const Track<BoneKey>*> others;
  for (size_t index = 0; index < binding.bones.size(); ++index) {
    const Track<BoneKey>& track = asset.motion.bones[index];
    if (binding.bones[index] != kNone || !moves(track)) continue;
    const bool is_missed = is_standard_name(track.name) && track.name != standard_name(HumanBone::kBothEyes);
    (is_missed ? standard : others).push_back(&track);
    survey.unbound_tracks.push_back(track.name);
  }
  const NameMap suggested = suggest_names(entry.prepared->model());
  const std::vector<std::string> addable = addable_bones(entry.prepared->model());
  const auto report = [&](const std::vector<const Track<BoneKey>*>& tracks, Severity severity) {
    add_cure(tracks, suggested, addable,
             survey.findings.emplace_back(unbound_finding(tracks, severity, asset)));
  };
  if (standard.size() > kMostReportedAlone) {
    report(standard, Severity::kWarning);
  } else {
    for (const Track<BoneKey>* track : standard) report({track}, Severity::kWarning);
  }
  if (!others.empty()) report(others, Severity::kNote);
}

}  // namespace

void examine_tracks(const ModelEntry& entry, Survey& survey) {
  for (const auto& asset : entry.motions) examine_motion(entry, *asset, survey);
}

}  // namespace odori
