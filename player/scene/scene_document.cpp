#include "player/scene/scene_document.h"

#include "formats/file_io.h"
#include "os/files.h"
#include "player/scene/safe_output.h"

namespace odori {

void save_scene(const SavedScene& scene, const std::filesystem::path& path) {
  require_safe_output(path, scene.cast);
  if (!read_start_of_file(path, 1).empty() && !is_scene_file(path))
    throw Error(about_file(path, "this would overwrite a file that is no scene; choose another name"));
  write_file(path, as_bytes(write_scene(scene, path)));
}

SceneDocument::SceneDocument(const std::filesystem::path& path, std::optional<SavedScene> saved)
    : path_(path.empty() ? path : real_path(path.parent_path()) / path.filename()),
      saved_(std::move(saved)),
      written_at_(time_of_writing(path_)) {}

bool SceneDocument::lacks_changes(const Session& session) const {
  return !path_.empty() && (!saved_ || session.cast() != saved_->cast ||
                            session.settings() != saved_->settings || session.picture != saved_->picture);
}

bool SceneDocument::has_changed_on_disk() const {
  const auto time = time_of_writing(path_);
  return time && time != written_at_;
}

void SceneDocument::save(const SavedScene& scene, const std::filesystem::path& path) {
  save_scene(scene, path);
  *this = {path, scene};
}

}  // namespace odori
