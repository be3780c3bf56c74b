#include "player/project/project.h"

#include <algorithm>
#include <cassert>
#include <set>

namespace odori {

const ModelEntry* find_model(const Project& project, ModelId id) {
  const size_t index = index_of_model(project, id);
  return index < project.models.size() ? &project.models[index] : nullptr;
}

ModelEntry* find_model(Project& project, ModelId id) {
  const size_t index = index_of_model(project, id);
  return index < project.models.size() ? &project.models[index] : nullptr;
}

size_t index_of_model(const Project& project, ModelId id) {
  return std::ranges::find(project.models, id, &ModelEntry::id) - project.models.begin();
}

std::vector<size_t> parents_first(const Project& project) {
  std::vector<size_t> order;
  std::set<ModelId> placed{ModelId::kNoModel};
  const auto is_ready = [&](const ParentLink& link) { return placed.contains(link.parent); };
  for (bool has_grown = true; std::exchange(has_grown, false);) {
    for (size_t index = 0; index < project.models.size(); ++index) {
      const ModelEntry& entry = project.models[index];
      if (placed.contains(entry.id) || !std::ranges::all_of(entry.links, is_ready)) continue;
      placed.insert(entry.id);
      order.push_back(index);
      has_grown = true;
    }
  }
  return order;
}

void hand_over_links(Project& project, ModelId from, ModelId to) {
  for (ModelEntry& entry : project.models) {
    for (ParentLink& link : entry.links) {
      if (link.parent == from) link.parent = to;
    }
    if (std::ranges::all_of(entry.links, &ParentLink::lets_go)) entry.links.clear();
  }
  for (CameraLink& link : project.camera_links) {
    if (link.parent == from) link.parent = to;
  }
}

Project project_of_one(ModelEntry entry) {
  entry.links.clear();
  return {.models = {std::move(entry)}};
}

void remove_from_project(Project& project, size_t entry) {
  assert(entry < project.models.size());
  const ModelEntry removed = project.models[entry];
  project.models.erase(project.models.begin() + static_cast<ptrdiff_t>(entry));
  hand_over_links(project, removed.id, ModelId::kNoModel);
  if (is_dancer(removed) && std::ranges::none_of(project.models, is_dancer))
    project.waiting_motions = removed.motions;
}

bool lacks_dancer(const Project& project) {
  return !project.waiting_motions.empty() || (project.models.empty() && !project.view_motions.empty());
}

MotionList all_motions(const Project& project) {
  MotionList all;
  const auto add = [&](const MotionList& motions) {
    for (const MotionSource& motion : motions) {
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
  for (const ModelEntry& entry : project.models) {
    if (!is_lost(entry)) all.emplace_back(entry.prepared->asset);
  }
  for (const MotionSource& motion : all_motions(project)) all.emplace_back(motion.file());
  if (project.sound.asset) all.emplace_back(project.sound.asset);
  return all;
}

}  // namespace odori
