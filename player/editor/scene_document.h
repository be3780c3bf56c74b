#pragma once
#include "player/project/saving/scene_file.h"

namespace odori {

// Writes it through a temporary file, and returns what the user should be told. Throws an Error, also rather
// than replace a file that is no scene.
Warnings save_scene(const SavedScene& scene, const std::filesystem::path& path);

// The open scene as it was last saved or, if it never was, as it was opened.
class SceneDocument {
 public:
  SceneDocument() : SceneDocument(Project{}) {}
  // For a scene that has no file yet.
  explicit SceneDocument(Project opened) : saved_(std::move(opened)) {}
  // With no `saved` project, the scene counts as unsaved from the start.
  SceneDocument(SceneOriginal original, std::optional<Project> saved);
  // For a scene that has been read. One that lacks some of its files gets no file, so that nothing drops out
  // of the old one. Nor does one of MMD's projects, which is never written to. A copy that odori kept against
  // a crash gets the file that it stands in for.
  SceneDocument(const SceneReading& reading, bool is_recovery_copy);

  // Empty until the scene has been saved.
  const std::filesystem::path& path() const { return original_.path; }
  const SceneOriginal& original() const { return original_; }

  // Whether closing the scene would lose work.
  bool lacks_changes(const Project& project) const;
  // Whether it would lose work other than the swing and IK settings that can be saved beside their models
  // instead.
  bool lacks_changes_of_its_own(const Project& project) const;
  // A model with unsaved swing or IK settings that no scene file holds either. Null if there is none.
  const ModelEntry* model_with_unkept_settings(const Project& project) const;
  // Whether another program has written to path() since it was read or saved.
  bool has_changed_on_disk() const { return original_.version.is_outdated_by(path()); }

  // For a change that is no work of the user's, such as the reload of a model.
  template <typename Change>
  void rewrite(Change change) {
    if (saved_) change(*saved_);
  }

  // Makes that its file. Throws an Error, and then changes nothing.
  Warnings save(const SavedScene& scene, const std::filesystem::path& path);

 private:
  SceneOriginal original_;
  std::optional<Project> saved_;
};

}  // namespace odori
