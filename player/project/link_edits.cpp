#include "player/project/link_edits.h"

#include "base/limits.h"

namespace odori {
namespace {

template <typename Link, typename IsRival>
void insert_link(std::vector<Link>& links, const Link& link, IsRival is_rival) {
  std::erase_if(links, [&](const Link& other) { return other.frame == link.frame && is_rival(other); });
  if (links.size() < kLinkLimit.most)
    links.insert(std::ranges::upper_bound(links, link.frame, {}, &Link::frame), link);
}

}  // namespace

bool can_hang_from(const Project& project, ModelId parent, ModelId id) {
  Project linked = project;
  find_model(linked, id)->links = {{parent}};
  return parents_first(linked).size() == linked.models.size();
}

void set_link(ModelEntry& entry, const ParentLink& link) {
  insert_link(entry.links, link, [&](const ParentLink& other) { return other.bone == link.bone; });
}

void set_link(Project& project, const CameraLink& link) {
  insert_link(project.camera_links, link, [](const CameraLink& /*other*/) { return true; });
}

Transform offset_to_stay(BoneIndex bone, const Pose& shown, const Pose& keyed, const Transform& mount) {
  Transform from_mount = bone == kNone ? shown.placement * inverse(keyed.placement)
                                       : shown.model_from_bone[bone] * inverse(keyed.own[bone]);
  from_mount.translation *= shown.scale;
  Transform offset = inverse(mount) * from_mount;
  offset.rotation = glm::normalize(offset.rotation);
  return offset;
}

}  // namespace odori
