#include "player/project/project.h"

#include <algorithm>

namespace odori {

void hand_over_props(Project& project, const std::shared_ptr<const PreparedModel>& from,
                     const std::shared_ptr<const PreparedModel>& to) {
  for (ModelEntry& entry : project.models) {
    std::optional<Attachment>& attachment = entry.adjustments.attachment;
    std::optional<AbsentAttachment>& absent = entry.absent_attachment;
    if (attachment && attachment->carrier == from)
      absent = {from, BoneNames(from->model()).name(attachment->bone)};
    if (!absent || absent->carrier != from) continue;
    const BoneIndex bone = to ? BoneNames(to->model()).find(absent->bone) : kNone;
    attachment = bone == kNone ? std::nullopt : std::optional(Attachment{to, bone});
    absent->carrier = to;
    if (attachment || !to) absent.reset();
  }
}

void remove_from_project(Project& project, size_t entry) {
  const ModelEntry removed = project.models[entry];
  project.models.erase(project.models.begin() + static_cast<ptrdiff_t>(entry));
  hand_over_props(project, removed.prepared, nullptr);
  if (is_dancer(removed) && std::ranges::none_of(project.models, is_dancer))
    project.waiting_motions = removed.motions;
}

bool lacks_dancer(const Project& project) {
  return !project.waiting_motions.empty() || (project.models.empty() && !project.view_motions.empty());
}

MotionList all_motions(const Project& project) {
  MotionList all;
  const auto add = [&](const MotionList& motions) {
    for (const MotionPointer& motion : motions) {
      if (std::ranges::find(all, motion) == all.end()) all.push_back(motion);
    }
  };
  for (const ModelEntry& entry : project.models) add(entry.motions);
  add(project.waiting_motions);
  add(project.view_motions);
  return all;
}

std::vector<Asset> all_assets(const Project& project) {
  std::vector<Asset> all;
  all.reserve(project.models.size());
  for (const ModelEntry& entry : project.models) all.emplace_back(entry.prepared->asset);
  std::ranges::copy(all_motions(project), std::back_inserter(all));
  if (project.sound.asset) all.emplace_back(project.sound.asset);
  return all;
}

}  // namespace odori
