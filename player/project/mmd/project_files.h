// The models and accessories of one of MMD's projects, as they are found on this computer.
#pragma once

#include "player/project/mmd/effect_files.h"
#include "player/project/mmd/project_keys.h"
#include "player/project/mmd/project_search.h"
#include "player/project/model_entry.h"

namespace odori {

struct ProjectFile {
  const PmmObject* object = nullptr;
  bool is_accessory = false;
  std::string name;  // The project's path for it.
  MotionPointer keys;
  EffectFile effect;
  std::optional<FoundFile> found;
  std::string problem;  // Why it is lost, if it is.
  // With its keys, and nothing else of the project's. A matched effect has none.
  std::optional<ModelEntry> entry;
};

// The models and then the accessories, in the project's order. Each file is read once, on as many threads as
// there are cores.
std::vector<ProjectFile> load_project_files(const ProjectKeys& keys, ProjectSearch& search,
                                            ArchiveCache& archives);

// One line, with the name.
std::string describe_loss(const std::string& name);

}  // namespace odori
