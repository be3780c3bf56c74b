#pragma once

#include "player/project/mmd/project_keys.h"
#include "player/project/saving/scene_file.h"

namespace odori {

// Finds and reads the files that a scene names, each once. It notes in the reading what is lost or has moved.
class SceneFiles {
 public:
  // The reading must have its path, and outlive this. `saved_in` is as for a FileSearch.
  SceneFiles(SceneReading& reading, const std::filesystem::path& saved_in, MakeBuiltIns built_ins,
             const SearchHints& hints);

  // Each of these two returns null if the file is lost. `kind` is untranslated, and says what was wanted.
  template <typename Kind>
  std::shared_ptr<const Kind> load(const std::string& name, const char* kind) {
    const Asset* asset = load_any(name);
    if (!asset) return nullptr;
    if (const auto* wanted = std::get_if<std::shared_ptr<const Kind>>(asset)) return *wanted;
    reading_.lost.push_back({name, about_file(path_of(*asset), tr_format("this is no {}", tr(kind)))});
    return nullptr;
  }
  Attachment attach(const std::string& name);

  // Whether any keys so far have come from one of MMD's projects.
  bool has_project() const { return !projects_.empty(); }

  // These look again for what a project lacked when the scene was saved, as the project knows its whole path.
  // Each returns null if that is still lost.
  ModelPointer find_model_of(const MotionAsset& keys);
  SoundPointer find_projects_sound();
  Attachment find_projects_picture();

 private:
  const Asset* load_any(const std::string& name);
  Asset read_named(const std::string& name);
  std::filesystem::path locate(const std::string& name);
  const Project& reopen(const std::filesystem::path& project);

  SceneReading& reading_;
  FileSearch search_;
  SearchHints hints_;
  ArchiveCache archives_;
  MakeBuiltIns make_built_ins_;
  std::vector<Asset> built_ins_;
  std::map<std::string, Asset> assets_;
  std::map<std::filesystem::path, ProjectKeys> projects_;
  std::map<std::filesystem::path, Project> reopened_;
};

}  // namespace odori
