// The keys in one of MMD's projects, as motions. Each has the project's path and then a name, as in
// show.pmm#model2, show.pmm#accessory1 or show.pmm#camera, by which a scene refers to it.
#pragma once

#include "formats/archive/archive.h"
#include "formats/mmd/pmm.h"
#include "player/project/motion_source.h"

namespace odori {

// By its content, or else by its extension. It may be in an archive.
bool is_project_file(const std::filesystem::path& path);

class ProjectKeys {
 public:
  // Throws an Error that names the file.
  ProjectKeys(const std::filesystem::path& path, ArchiveCache& archives);

  // Without its motions.
  const Pmm& project() const { return project_; }
  const Warnings& warnings() const { return warnings_; }

  MotionPointer of_model(const PmmObject& model) const;
  MotionPointer of_accessory(const PmmObject& accessory) const;
  MotionPointer of_view() const;
  // `name` starts with its #. It is null if the project has no such keys.
  MotionPointer named(const std::string& name) const;

 private:
  void add(const std::string& name, Motion motion);

  std::filesystem::path path_;
  Warnings warnings_;
  Pmm project_;
  std::map<std::string, MotionPointer> motions_;
};

// Keys from a project of version 1 get the names of that model's bones and morphs, so that they can play on
// any other too. All other keys are returned as they are.
MotionPointer named_after(const ModelAsset& model, MotionPointer keys);

}  // namespace odori
