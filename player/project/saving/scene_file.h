// A scene as JSON. Files go by paths from the scene's own folder, and bones and morphs by name.
#pragma once

#include "player/project/opening/file_search.h"
#include "player/project/saved_scene.h"

namespace odori {

inline constexpr int kSceneVersion = 1;
inline constexpr std::string_view kSceneExtension = ".odori";

// By its content, or else by its extension, so that a damaged one gets a message about scenes.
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
  std::string name;   // As the scene has it.
  std::string cause;  // One line, with the name.
};

struct SceneReading {
  SavedScene scene;  // Without what is lost.
  std::filesystem::path path;
  std::optional<SceneOriginal> stands_in_for;
  std::vector<LostFile> lost;
  bool has_other_paths = false;  // Whether any file was found elsewhere than the scene says.
  Warnings warnings;
};

// Throws an Error that names the file, the line and the cause.
SceneReading read_scene(const std::filesystem::path& path, MakeBuiltIns built_ins = nullptr,
                        const SearchHints& hints = {});

}  // namespace odori
