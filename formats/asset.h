// Opening a file of any supported kind.
#pragma once

#include <filesystem>
#include <memory>
#include <variant>

#include "formats/format_table.h"
#include "formats/model/bone_map.h"

namespace odori {

// Where the image for an entry of Model::textures is: a file, the contents of one, the number of a shared
// toon, or nowhere. One that no material uses is not looked for.
struct TextureUnused {
  bool operator==(const TextureUnused&) const = default;
};
struct TextureMissing {
  bool operator==(const TextureMissing&) const = default;
};
struct SharedToon {
  int index = 0;

  bool operator==(const SharedToon&) const = default;
};
using TextureSource = std::variant<TextureUnused, TextureMissing, SharedToon, std::filesystem::path, Bytes>;

struct MotionAsset {
  std::filesystem::path path;
  Format format{.kind = FormatKind::kMotion};
  Warnings warnings;
  Motion motion;
  std::vector<std::filesystem::path> clips;  // All those of its file, if it has several and none was named.
  // For keys from a project of version 1: the model that gave their tracks names.
  std::filesystem::path named_after;
};

struct ModelAsset {
  std::filesystem::path path;
  Format format;
  Warnings warnings;
  Model model;
  std::vector<TextureSource> textures;
  std::optional<AccessoryPreset> preset;  // From the .vac that was opened, or that lies beside it.
  bool is_lost = false;                   // See lost_model().

  // Only an imported model has the rest.
  std::optional<BoneMap> bone_map;
  std::vector<std::filesystem::path> clips;  // The paths that open them as motions.
  std::shared_ptr<const MotionAsset> first_clip;
};

struct SoundAsset {
  std::filesystem::path path;
  std::string format;  // As sound_format() has it.
  Bytes bytes;
};

using Asset = std::variant<std::shared_ptr<const ModelAsset>, std::shared_ptr<const MotionAsset>,
                           std::shared_ptr<const SoundAsset>>;

inline const std::filesystem::path& path_of(const Asset& asset) {
  return std::visit(
      [](const auto& loaded) -> auto& { return loaded->path; }, asset);
}

// Whether it is the path that a built-in asset has, and no file's.
bool is_built_in(const std::filesystem::path& path);

// It has nothing but that name. It keeps the place of a model that a project names and that was not found.
std::shared_ptr<const ModelAsset> lost_model(std::string_view file_name, Warnings warnings = {});

inline constexpr size_t kSniffedBytes = 512;

// From its first kSniffedBytes.
bool looks_like_asset(ByteView start);

class ArchiveCache;

// The path may lead into an archive, and may name a clip, as knight.glb#Cheer does.
// Tells the kind by content, never by name. Throws an Error that names the file, the section and the cause.
Asset load_asset(const std::filesystem::path& path);
// The same, but quicker for several files from one archive.
Asset load_asset(const std::filesystem::path& path, ArchiveCache& archives);

// The file's own path, and then the clip's name with its # or nothing.
std::pair<std::filesystem::path, std::string> split_at_clip(const std::filesystem::path& path);

// Whether the texture is screen.bmp, which stands for the picture that is being drawn. Any file of that name
// is only a placeholder.
bool names_the_screen(std::string_view texture);

// As the model names them.
std::vector<std::string> missing_textures(const ModelAsset& asset);

}  // namespace odori
