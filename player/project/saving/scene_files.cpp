#include "player/project/saving/scene_files.h"

#include "base/text.h"
#include "player/project/mmd/project_reader.h"
#include "player/project/saving/look_file.h"
#include "player/project/saving/scene_fields.h"

namespace odori {

SceneFiles::SceneFiles(SceneReading& reading, const std::filesystem::path& saved_in, MakeBuiltIns built_ins,
                       const SearchHints& hints)
    : reading_(reading),
      search_(reading.path.parent_path(), saved_in, hints),
      hints_(hints),
      make_built_ins_(built_ins) {
  hints_.folders.push_back(reading.path.parent_path());
}

std::filesystem::path SceneFiles::locate(const std::string& name) {
  const std::optional<FoundFile> found = search_.find(name);
  if (!found) throw Error(about_file(path_from_text(name), tr("this file is gone")));
  reading_.has_other_paths |= found->has_moved || hints_.replacements.contains(name);
  if (found->has_moved)
    reading_.warnings.push_back(tr_format("{} is gone, so {} is used", name, path_to_text(found->path)));
  return found->path;
}

Asset SceneFiles::read_named(const std::string& name) {
  if (name.starts_with(kBuiltInPrefix) && make_built_ins_) {
    if (built_ins_.empty()) built_ins_ = make_built_ins_();
    for (const Asset& asset : built_ins_) {
      if (path_of(asset).filename() == name.substr(kBuiltInPrefix.size())) return asset;
    }
  }
  const std::filesystem::path path = locate(name);
  const auto [file, clip] = split_at_clip(path);
  if (clip.empty() || !is_project_file(file)) return load_asset(path, archives_);
  if (MotionPointer keys = projects_.try_emplace(file, file, archives_).first->second.named(clip))
    return keys;
  // Whatever has since been deleted in MMD stays in the scene, and stands still.
  return std::make_shared<MotionAsset>(
      MotionAsset{.path = path, .warnings = {tr("the project no longer has these keys")}});
}

const Asset* SceneFiles::load_any(const std::string& name) {
  if (std::ranges::count(reading_.lost, name, &LostFile::name) > 0) return nullptr;
  try {
    if (!assets_.contains(name)) assets_.emplace(name, read_named(name));
    return &assets_.at(name);
  } catch (const Error& error) {
    reading_.lost.push_back({name, error.what()});
    return nullptr;
  }
}

Attachment SceneFiles::attach(const std::string& name) {
  try {
    return attach_file(locate(name));
  } catch (const Error& error) {
    reading_.lost.push_back({name, error.what()});
    return nullptr;
  }
}

const Project& SceneFiles::reopen(const std::filesystem::path& project) {
  const auto [found, is_new] = reopened_.try_emplace(project);
  if (is_new) found->second = read_project(project, hints_).scene.project;
  return found->second;
}

ModelPointer SceneFiles::find_model_of(const MotionAsset& keys) {
  const std::filesystem::path project = split_at_clip(keys.path).first;
  if (!projects_.contains(project)) return nullptr;
  for (const ModelEntry& entry : reopen(project).models) {
    if (is_lost(entry) || entry.motions.front()->path != keys.path) continue;
    reading_.has_other_paths = true;
    return entry.prepared->asset;
  }
  return nullptr;
}

SoundPointer SceneFiles::find_projects_sound() {
  SoundPointer sound = has_project() ? reopen(projects_.begin()->first).sound.asset : nullptr;
  reading_.has_other_paths |= sound != nullptr;
  return sound;
}

Attachment SceneFiles::find_projects_picture() {
  Attachment picture = has_project() ? reopen(projects_.begin()->first).picture.look.picture.file : nullptr;
  reading_.has_other_paths |= picture != nullptr;
  return picture;
}

}  // namespace odori
