#include "player/scene/safe_output.h"

#include <algorithm>

#include "formats/text.h"
#include "formats/zip.h"

namespace odori {
namespace {

bool uses_file(const Cast& cast, const std::filesystem::path& path) {
  const auto is_it = [&](const std::filesystem::path& other) {
    std::error_code absent;
    const std::optional<PlaceInZip> place = place_in_zip(other);
    return std::filesystem::equivalent(path, place ? place->zip : other, absent);
  };
  const auto is_its_texture = [&](const TextureSource& source) {
    const auto* file = std::get_if<std::filesystem::path>(&source);
    return file && is_it(*file);
  };
  return std::ranges::any_of(all_assets(cast), is_it, path_of) ||
         std::ranges::any_of(cast.roles, [&](const Role& role) {
           return std::ranges::any_of(role.rig->asset->textures, is_its_texture);
         });
}

}  // namespace

void require_safe_output(const std::filesystem::path& path, const Cast& cast, std::string_view written) {
  std::error_code absent;
  if (!std::filesystem::exists(path, absent)) return;
  if (uses_file(cast, path))
    throw Error(about_file(path, "this is one of the files being read; choose another name"));
  // As when the name after -o is forgotten, and the next input takes its place.
  for (const char* extension : {".pmd", ".pmx", ".vmd", ".vpd"}) {
    if (extension != written && has_extension(path_to_text(path), extension)) {
      throw Error(about_file(path, "this would overwrite a model or motion; choose another name"));
    }
  }
}

}  // namespace odori
