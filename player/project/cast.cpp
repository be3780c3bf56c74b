#include "player/project/cast.h"

#include <algorithm>

namespace odori {

void hand_over_props(Cast& cast, const std::shared_ptr<const Rig>& from,
                     const std::shared_ptr<const Rig>& to) {
  for (Role& role : cast.roles) {
    std::optional<Attachment>& attachment = role.adjustments.attachment;
    std::optional<AbsentAttachment>& absent = role.absent_attachment;
    if (attachment && attachment->carrier == from)
      absent = {from, BoneNames(from->model()).name(attachment->bone)};
    if (!absent || absent->carrier != from) continue;
    const BoneIndex bone = to ? BoneNames(to->model()).find(absent->bone) : kNone;
    attachment = bone == kNone ? std::nullopt : std::optional(Attachment{to, bone});
    absent->carrier = to;
    if (attachment || !to) absent.reset();
  }
}

void remove_from_cast(Cast& cast, size_t role) {
  const Role removed = cast.roles[role];
  cast.roles.erase(cast.roles.begin() + static_cast<ptrdiff_t>(role));
  hand_over_props(cast, removed.rig, nullptr);
  if (is_dancer(removed) && std::ranges::none_of(cast.roles, is_dancer))
    cast.waiting_motions = removed.motions;
}

bool lacks_dancer(const Cast& cast) {
  return !cast.waiting_motions.empty() || (cast.roles.empty() && !cast.view_motions.empty());
}

MotionList all_motions(const Cast& cast) {
  MotionList all;
  const auto add = [&](const MotionList& motions) {
    for (const MotionPointer& motion : motions) {
      if (std::ranges::find(all, motion) == all.end()) all.push_back(motion);
    }
  };
  for (const Role& role : cast.roles) add(role.motions);
  add(cast.waiting_motions);
  add(cast.view_motions);
  return all;
}

std::vector<Asset> all_assets(const Cast& cast) {
  std::vector<Asset> all;
  all.reserve(cast.roles.size());
  for (const Role& role : cast.roles) all.emplace_back(role.rig->asset);
  std::ranges::copy(all_motions(cast), std::back_inserter(all));
  if (cast.sound.asset) all.emplace_back(cast.sound.asset);
  return all;
}

}  // namespace odori
