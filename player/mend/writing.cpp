#include "base/files/file_io.h"
#include "base/text.h"
#include "base/translation.h"
#include "formats/mmd/pmx.h"
#include "player/media/image.h"
#include "player/mend/mend.h"

namespace odori {
namespace {

// The end of the path, as a name that Windows allows.
std::string plain_file_name(std::string_view path) {
  std::string name = printable(trim(path.substr(path.find_last_of("/\\") + 1)));
  std::ranges::replace_if(
      name, [](char c) { return std::string_view(":*?\"<>|").find(c) != std::string_view::npos; }, '_');
  return name.find_first_not_of('.') == std::string::npos ? "texture" : name;
}

// A file of that name is never replaced. If it has these very bytes, it serves.
std::filesystem::path write_texture(const std::filesystem::path& folder, const std::string& name,
                                    ByteView bytes) {
  std::error_code unheard;  // Writing says what is wrong.
  std::filesystem::create_directories(folder, unheard);
  const std::filesystem::path wanted = folder / path_from_text(name);
  std::filesystem::path path = wanted;
  for (int number = 2; time_of_writing(path) && !std::ranges::equal(read_file(path), bytes); ++number)
    path = (folder / wanted.stem() += fmt::format("_{}", number)) += wanted.extension();
  if (!time_of_writing(path)) write_file(path, bytes);
  return path;
}

// A path from a model may lead to any file at all, and only an image is to be passed on.
std::optional<Bytes> image_at(const TextureSource& source) {
  const auto* path = std::get_if<std::filesystem::path>(&source);
  if (!path && !std::holds_alternative<Bytes>(source)) return std::nullopt;
  try {
    Bytes bytes = path ? read_file(*path) : std::get<Bytes>(source);
    count_pixels(bytes);
    return bytes;
  } catch (const Error&) {
    return std::nullopt;
  }
}

// Whether the name leads MMD from `folder` to that very file.
bool leads_to(std::string name, const std::filesystem::path& folder, const TextureSource& source) {
  const auto* file = std::get_if<std::filesystem::path>(&source);
  std::ranges::replace(name, '\\', '/');
  std::error_code absent;
  const auto folded = [&](const std::filesystem::path& path) {
    return fold_file_name(path_to_text(std::filesystem::weakly_canonical(path, absent)));
  };
  return file && folded(std::filesystem::absolute(folder / path_from_text(name), absent)) ==
                     folded(std::filesystem::absolute(*file, absent));
}

// In a PMD, MMD's own toons go by their file names.
void name_shared_toons(ModelAsset& asset) {
  for (Material& material : asset.model.materials) {
    const auto* shared =
        material.toon == kNone ? nullptr : std::get_if<SharedToon>(&asset.textures[material.toon]);
    if (!shared || !asset.format.has_implied_rig) continue;
    material.shared_toon = shared->index;
    material.toon = kNone;
  }
}

}  // namespace

Warnings write_mended(ModelAsset asset, const std::filesystem::path& path) {
  Warnings notes;
  OutputFile file(path);
  name_shared_toons(asset);
  const std::filesystem::path folder = path.parent_path() / path.stem() += "_textures";
  bool has_folder = false;
  for (size_t index = 0; index < asset.textures.size(); ++index) {
    std::string& name = asset.model.textures[index];
    if (leads_to(name, path.parent_path(), asset.textures[index])) continue;
    const std::optional<Bytes> image = image_at(asset.textures[index]);
    if (!image) continue;
    name = path_to_text(folder.filename()) + '\\' +
           path_to_text(write_texture(folder, plain_file_name(name), *image).filename());
    has_folder = true;
  }
  if (has_folder)
    notes.push_back(
        tr_format("its textures are in {}, which must stay beside it", path_to_text(folder.filename())));
  file.write(write_pmx(asset.model));
  // A PMX that is being replaced may be somebody's only copy, named by mistake.
  if (!read_start_of_file(path, 1).empty() && std::filesystem::is_regular_file(path))
    notes.push_back(
        tr_format("the file that it replaces is kept as {}", path_to_text(back_up(path).filename())));
  file.commit();
  return notes;
}

}  // namespace odori
