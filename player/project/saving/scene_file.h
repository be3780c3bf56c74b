// A scene as JSON. Files go by paths from the scene's own folder, and bones and morphs by name.
#pragma once

#include "player/project/mmd/effect_files.h"
#include "player/project/opening/file_search.h"
#include "player/project/saved_scene.h"

namespace odori {

inline constexpr int kSceneVersion = 1;
inline constexpr std::string_view kSceneExtension = ".odori";

// By its content, or else by its extension, so that a damaged one gets a message about scenes. One of MMD's
// projects counts too, as read_scene() opens those.
bool is_scene_file(const std::filesystem::path& path);

// The scene's own file, as it was when it was last read or saved. The path is empty if it has none.
struct SceneOriginal {
  std::filesystem::path path;
  FileVersion version;
};

// For a file at `path`. A copy that is kept against a crash says what it stands in for.
std::string write_scene(const SavedScene& scene, const std::filesystem::path& path,
                        const std::optional<SceneOriginal>& stands_in_for = {});

// Makes the assets that come from no file.
using MakeBuiltIns = std::vector<Asset> (*)();

struct LostFile {
  std::string name;       // As the scene has it.
  std::string cause;      // One line, with the name.
  bool is_needed = true;  // An effect's stand-in is not.
};

// What is known of a scene that was read from one of MMD's projects.
struct MmdFacts {
  int version = 2;
  size_t models = 0;
  size_t accessories = 0;
  std::vector<EffectFile> effects;
  std::filesystem::path mmd_folder;  // Where any of its files was found in a UserFile folder.
};

struct SceneReading {
  SavedScene scene;  // Without what is lost.
  std::filesystem::path path;
  std::optional<SceneOriginal> stands_in_for;
  std::vector<LostFile> lost;
  bool has_other_paths = false;  // Whether any file was found elsewhere than the scene says.
  Warnings warnings;
  std::optional<MmdFacts> mmd;

  bool lacks_files() const { return std::ranges::any_of(lost, &LostFile::is_needed); }
};

// Throws an Error that names the file, the line and the cause.
SceneReading read_scene(const std::filesystem::path& path, MakeBuiltIns built_ins = nullptr,
                        const SearchHints& hints = {});

}  // namespace odori
