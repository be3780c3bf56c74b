#pragma once

#include "player/scene/session.h"

namespace odori {

// Writes it through a temporary file. Throws an Error, also rather than replace a file that is no scene.
void save_scene(const SavedScene& scene, const std::filesystem::path& path);

// The open scene's file, as it stands on disk.
class SceneDocument {
 public:
  SceneDocument() = default;
  // With no `saved`, the file lacks changes from the start.
  SceneDocument(const std::filesystem::path& path, std::optional<SavedScene> saved);

  // Empty until the scene has been saved.
  const std::filesystem::path& path() const { return path_; }

  // Looking around and moving through the dance are no changes.
  bool lacks_changes(const Session& session) const;
  // Whether another program has written to path() since it was read or saved.
  bool has_changed_on_disk() const;

  // Makes that its file. Throws an Error, and then changes nothing.
  void save(const SavedScene& scene, const std::filesystem::path& path);

 private:
  std::filesystem::path path_;
  std::optional<SavedScene> saved_;
  std::optional<std::filesystem::file_time_type> written_at_;
};

}  // namespace odori
