#include "player/editor/scene_document.h"

#include "base/os/files.h"
#include "player/project/saving/safe_output.h"

namespace odori {
namespace {

// A test pose is not saved.
Cast as_it_is_saved(Cast cast, bool with_settings) {
  for (Role& role : cast.roles) {
    Adjustments& adjustments = role.adjustments;
    adjustments.pose = std::exchange(adjustments.pose_before_test, {}).value_or(adjustments.pose);
    role.is_placed_by_hand = false;
    if (with_settings) continue;
    role.jiggle = role.earlier_jiggle = nullptr;
    role.rigging = nullptr;
  }
  return cast;
}

}  // namespace

Warnings save_scene(const SavedScene& scene, const std::filesystem::path& path) {
  require_safe_output(path, OutputKind::kScene, scene.cast);
  const std::optional<std::filesystem::path> backup = save_json(path, write_scene(scene, path));
  return backup ? Warnings{describe_backup(*backup)} : Warnings{};
}

SceneDocument::SceneDocument(SceneOriginal original, std::optional<SavedScene> saved)
    : original_(std::move(original)), saved_(std::move(saved)) {
  if (!path().empty()) original_.path = real_path(path().parent_path()) / path().filename();
}

bool SceneDocument::lacks_changes(const Session& session) const {
  return lacks_changes_of_its_own(session) ||
         (path().empty() && std::ranges::any_of(session.cast().roles, &Role::is_unsaved));
}

bool SceneDocument::lacks_changes_of_its_own(const Session& session) const {
  if (!saved_ || session.settings() != saved_->settings || session.picture != saved_->picture) return true;
  // A scene's file holds the unsaved settings of its models too.
  const bool has_file = !path().empty();
  return session.cast() != saved_->cast &&
         as_it_is_saved(session.cast(), has_file) != as_it_is_saved(saved_->cast, has_file);
}

Warnings SceneDocument::save(const SavedScene& scene, const std::filesystem::path& path) {
  Warnings notes = save_scene(scene, path);
  *this = {{path, FileVersion::now(path)}, scene};
  return notes;
}

}  // namespace odori
