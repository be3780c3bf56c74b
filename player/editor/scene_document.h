#pragma once

#include "player/editor/session.h"

namespace odori {

// Writes it through a temporary file, and returns what the user should be told. Throws an Error, also rather
// than replace a file that is no scene.
Warnings save_scene(const SavedScene& scene, const std::filesystem::path& path);

// The open scene as it was last saved or, if it never was, as it was opened.
class SceneDocument {
 public:
  SceneDocument() : SceneDocument(SavedScene{}) {}
  // Of a scene that has no file.
  explicit SceneDocument(SavedScene opened) : saved_(std::move(opened)) {}
  // With no `saved`, it lacks changes from the start.
  SceneDocument(SceneOriginal original, std::optional<SavedScene> saved);

  // Empty until the scene has been saved.
  const std::filesystem::path& path() const { return original_.path; }
  const SceneOriginal& original() const { return original_; }

  // Whether closing the scene would lose work. Looking around and moving through the dance are no work.
  bool lacks_changes(const Session& session) const;
  // The same, leaving aside the swing and IK settings that can be saved beside their models instead.
  bool lacks_changes_of_its_own(const Session& session) const;
  // Whether another program has written to path() since it was read or saved.
  bool has_changed_on_disk() const { return original_.version.is_outdated_by(path()); }

  // As Session::reload_model(), which is no change to the scene.
  void reload_model(const std::filesystem::path& path, Session& session) {
    session.reload_model(path, saved_ ? &saved_->project : nullptr);
  }

  // Makes that its file. Throws an Error, and then changes nothing.
  Warnings save(const SavedScene& scene, const std::filesystem::path& path);

 private:
  SceneOriginal original_;
  std::optional<SavedScene> saved_;
};

}  // namespace odori
