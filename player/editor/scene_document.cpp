#include "player/editor/scene_document.h"

#include "base/os/files.h"
#include "player/project/saving/safe_output.h"

namespace odori {
namespace {

// A test pose is not saved.
Project as_it_is_saved(Project project, bool with_settings) {
  for (ModelEntry& entry : project.models) {
    entry.adjustments.end_test_pose();
    entry.is_placed_by_hand = false;
    if (with_settings) continue;
    entry.swing_settings = entry.earlier_swing_settings = nullptr;
    entry.ik_settings = nullptr;
  }
  return project;
}

SceneOriginal original_of(const SceneReading& reading, bool is_recovery_copy) {
  if (!reading.lost.empty() || reading.mmd) return {};
  return is_recovery_copy ? reading.stands_in_for.value_or(SceneOriginal{})
                          : SceneOriginal{reading.path, FileVersion::now(reading.path)};
}

}  // namespace

Warnings save_scene(const SavedScene& scene, const std::filesystem::path& path) {
  require_safe_output(path, OutputKind::kScene, scene.project);
  const std::optional<std::filesystem::path> backup = save_json(path, write_scene(scene, path));
  return backup ? Warnings{describe_backup(*backup)} : Warnings{};
}

SceneDocument::SceneDocument(SceneOriginal original, std::optional<Project> saved)
    : original_(std::move(original)), saved_(std::move(saved)) {
  if (!path().empty()) original_.path = real_path(path().parent_path()) / path().filename();
}

SceneDocument::SceneDocument(const SceneReading& reading, bool is_recovery_copy)
    : SceneDocument(original_of(reading, is_recovery_copy), is_recovery_copy || reading.has_other_paths
                                                                ? std::nullopt
                                                                : std::optional(reading.scene.project)) {}

bool SceneDocument::lacks_changes(const Project& project) const {
  return lacks_changes_of_its_own(project) || model_with_unkept_settings(project);
}

const ModelEntry* SceneDocument::model_with_unkept_settings(const Project& project) const {
  const auto found = std::ranges::find_if(project.models, &ModelEntry::is_unsaved);
  return path().empty() && found != project.models.end() ? &*found : nullptr;
}

bool SceneDocument::lacks_changes_of_its_own(const Project& project) const {
  if (!saved_) return true;
  // A scene's file holds the unsaved settings of its models too.
  const bool has_file = !path().empty();
  return project != *saved_ && as_it_is_saved(project, has_file) != as_it_is_saved(*saved_, has_file);
}

Warnings SceneDocument::save(const SavedScene& scene, const std::filesystem::path& path) {
  Warnings notes = save_scene(scene, path);
  *this = {{path, FileVersion::now(path)}, scene.project};
  return notes;
}

}  // namespace odori
