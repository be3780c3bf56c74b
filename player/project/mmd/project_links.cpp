#include "player/project/mmd/project_links.h"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.h"
#include "formats/model/settings_text.h"
#include "player/animation/binding.h"

namespace odori {
namespace {

constexpr std::string_view kNumberedBone = "bone #";

// By a bone's number in the project: its name in the model as that is now, or else the one that was saved.
std::vector<std::string> names_of_saved_bones(const ModelEntry& entry) {
  const Model& model = entry.prepared->model();
  const Motion& keys = entry.motions.front()->motion;
  const BoneNames own(model);
  Warnings unheard;
  std::vector<std::string> names;
  for (const BoneIndex bone : bind_tracks(model, keys, unheard).bones) {
    const std::string& saved = keys.bones[names.size()].name;
    const std::string& name = bone == kNone ? saved : own.name(bone);
    names.push_back(name.empty() ? fmt::format("{}{}", kNumberedBone, names.size()) : name);
  }
  return names;
}

class ProjectLinker {
 public:
  explicit ProjectLinker(std::span<ProjectFile> files) {
    for (const ProjectFile& file : files) {
      if (!file.is_accessory && file.entry)
        models_[file.object->slot] = {file.entry->id, names_of_saved_bones(*file.entry)};
    }
  }

  // It lets go if the project has no such model or bone.
  ParentLink parent_of(const PmmLink& saved) const {
    const auto parent = models_.find(saved.parent_slot);
    if (parent == models_.end() || !is_index_into(parent->second.bones, saved.parent_bone))
      return {.frame = saved.frame};
    return {.parent = parent->second.id,
            .parent_bone = parent->second.bones[saved.parent_bone],
            .frame = saved.frame};
  }

  // Returns whether it has kept them all.
  bool link(const ProjectFile& file, ModelEntry& entry) {
    bool is_whole = true;
    for (const PmmLink& saved : file.object->links) {
      ParentLink link = parent_of(saved);
      if (saved.bone != kNone) {
        const std::vector<std::string>& own = models_.at(file.object->slot).bones;
        if (!is_index_into(own, saved.bone)) continue;
        link.bone = own[saved.bone];
        link.is_on_ground = saved.parent_slot == PmmLink::kGround;
      }
      if (link.parent != ModelId::kNoModel && !hang(entry.id, link.parent)) {
        link = {.bone = link.bone, .frame = link.frame};
        is_whole = false;
      }
      entry.links.push_back(std::move(link));
    }
    if (std::ranges::all_of(entry.links, &ParentLink::lets_go)) entry.links.clear();
    return is_whole;
  }

 private:
  struct SavedModel {
    ModelId id = ModelId::kNoModel;
    std::vector<std::string> bones;
  };

  // Returns false, and does nothing, if that would close a circle.
  bool hang(ModelId child, ModelId parent) {
    if (parents_[child].contains(parent)) return true;
    std::set<ModelId> seen;
    for (std::vector waiting{parent}; !waiting.empty();) {
      const ModelId above = waiting.back();
      waiting.pop_back();
      if (above == child) return false;
      if (seen.insert(above).second) std::ranges::copy(parents_[above], std::back_inserter(waiting));
    }
    parents_[child].insert(parent);
    return true;
  }

  std::map<int32_t, SavedModel> models_;  // By slot.
  std::map<ModelId, std::set<ModelId>> parents_;
};

}  // namespace

std::vector<CameraLink> link_project_files(std::span<ProjectFile> files, std::span<const PmmLink> of_camera,
                                           Warnings& warnings) {
  ProjectLinker linker(files);
  std::multimap<int32_t, ProjectFile*> in_order;
  for (ProjectFile& file : files) in_order.emplace(file.object->calculation_order, &file);
  for (const auto& [order, file] : in_order) {
    if (file->entry && !linker.link(*file, *file->entry))
      warnings.push_back(tr_format(
          "{} hangs from itself, or from a model that hangs from it, so those outside parents are left out",
          file->effect.name));
  }
  std::vector<CameraLink> links;
  for (const PmmLink& saved : of_camera) {
    const ParentLink link = linker.parent_of(saved);
    links.push_back({link.parent, link.parent_bone, link.frame});
  }
  return links;
}

void name_numbered_bone(const Model& supplied, std::string& name) {
  if (!name.starts_with(kNumberedBone)) return;
  const double number = parse_number(std::string_view(name).substr(kNumberedBone.size())).value_or(-1);
  if (number >= 0 && number < count_of(supplied.bones))
    name = BoneNames(supplied).name(static_cast<BoneIndex>(number));
}

}  // namespace odori
