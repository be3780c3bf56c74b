#include "formats/asset.h"

#include <algorithm>

#include <fmt/format.h>

#include "formats/file_finder.h"
#include "formats/file_io.h"
#include "formats/pmd.h"
#include "formats/pmx.h"
#include "formats/shared_toon.h"
#include "formats/text.h"
#include "formats/vmd.h"
#include "formats/vpd.h"
#include "formats/x.h"
#include "formats/zip.h"

namespace odori {
namespace {

// Inside its own folder a model may give an image any name. It cannot have anything else opened.
bool may_be_texture(std::string_view path) {
  constexpr std::array kImageExtensions{".bmp", ".dds", ".gif", ".jpeg", ".jpg",
                                        ".png", ".spa", ".sph", ".tga"};
  return path.find("..") == std::string_view::npos ||
         std::ranges::any_of(kImageExtensions,
                             [&](const char* ending) { return has_extension(trim(path), ending); });
}

// Where a model lies, and so its textures.
class Whereabouts {
 public:
  explicit Whereabouts(const std::filesystem::path& path) : path_(path), finder_(path.parent_path()) {
    const std::optional<PlaceInZip> place = place_in_zip(path);
    if (!place) return;
    const std::optional<size_t> entry = zip_.emplace(place->zip).find(place->inner);
    if (!entry) throw Error(about_file(path, "the zip has no such file"));
    entry_ = *entry;
  }

  const std::filesystem::path& path() const { return path_; }
  Bytes read() const { return zip_ ? zip_->read(entry_) : read_file(path_); }
  Bytes read_start(size_t most) const {
    return zip_ ? zip_->read(entry_, most) : read_start_of_file(path_, most);
  }

  std::optional<TextureSource> find(const std::string& name, Warnings& warnings) {
    if (!zip_) return may_be_texture(name) ? finder_.find(name) : std::nullopt;
    try {
      const std::optional<size_t> entry = zip_->find_beside(entry_, name);
      if (!entry) return std::nullopt;
      // One entry may go by any number of names.
      require_within(kFileLimit, mebibytes(texture_bytes_), "textures");
      Bytes contents = zip_->read(*entry);
      texture_bytes_ += contents.size();
      return contents;
    } catch (const Error& error) {
      warnings.emplace_back(error.what());
    }
    return std::nullopt;
  }

 private:
  std::filesystem::path path_;
  FileFinder finder_;
  std::optional<Zip> zip_;
  size_t entry_ = 0;
  uint64_t texture_bytes_ = 0;
};

std::vector<TextureSource> locate_textures(const Model& model, Whereabouts& whereabouts, Warnings& warnings) {
  std::vector<TextureSource> sources(model.textures.size());
  const auto locate = [&](TextureIndex index) {
    if (index == kNone || !std::holds_alternative<TextureUnused>(sources[index])) return;
    const std::string& name = model.textures[index];
    if (trim(name).empty()) return;
    if (auto found = whereabouts.find(name, warnings)) {
      sources[index] = std::move(*found);
    } else if (const int toon = shared_toon_index(name); toon != kNone) {
      sources[index] = SharedToon{toon};
    } else {
      sources[index] = TextureMissing{};
    }
  };
  for (const Material& material : model.materials) {
    locate(material.texture);
    locate(material.toon);
    if (material.sphere_mode != SphereMode::kOff) locate(material.sphere);
  }
  return sources;
}

Asset read_model_asset(Whereabouts& whereabouts, ByteView bytes, const char* format,
                       Model (*read)(ByteView, Warnings&)) {
  auto asset = std::make_shared<ModelAsset>(ModelAsset{.path = whereabouts.path(), .format = format});
  asset->model = read(bytes, asset->warnings);
  asset->textures = locate_textures(asset->model, whereabouts, asset->warnings);
  for (const std::string& name : missing_textures(*asset)) {
    asset->warnings.push_back(fmt::format("texture \"{}\" was not found; drawn without it", printable(name)));
  }
  return asset;
}

Asset read_motion_asset(const std::filesystem::path& path, ByteView bytes, const char* format,
                        Motion (*read)(ByteView, Warnings&)) {
  auto asset = std::make_shared<MotionAsset>(MotionAsset{.path = path, .format = format});
  asset->motion = read(bytes, asset->warnings);
  return asset;
}

// Merely reading a file with too many vertices or keys would take over a second, and their count comes first.
void check_first_count(const Whereabouts& whereabouts) {
  constexpr size_t kRoomForComments = 16'384;
  const Bytes start = whereabouts.read_start(kRoomForComments);
  Warnings unheard;
  try {
    if (looks_like_pmx(start)) read_pmx(start, unheard);
    if (looks_like_pmd(start)) read_pmd(start, unheard);
    if (looks_like_vmd(start)) read_vmd(start, unheard);
  } catch (const OverLimit& excess) {
    throw Error(about_file(whereabouts.path(), excess.what()));
  } catch (const Error&) {  // NOLINT(bugprone-empty-catch): the rest has yet to be read.
  }
}

// What people open by mistake, and what to do instead.
std::string_view explain_unsupported(std::string_view start) {
  if (start.empty()) return "the file is empty";
  if (start.starts_with("PK\x03\x04"))
    return "this is a zip archive where one file was wanted; name a file in it, as pack.zip/model.pmx";
  if (start.starts_with("Rar!")) return "this is a RAR archive; unpack it and open the folder";
  if (start.starts_with("7z\xBC\xAF")) return "this is a 7z archive; unpack it and open the folder";
  if (start.starts_with("Polygon Movie maker")) {
    return "this is an MMD project; save its motions from MMD as VMD and open those";
  }
  return "this is not a PMD, PMX or .x model, a VMD motion, a VPD pose or a sound";
}

// Null if it is no sound.
const char* sound_format(std::string_view start) {
  if (start.size() < 12) return nullptr;
  if (start.starts_with("RIFF") && start.substr(8, 4) == "WAVE") return "WAV";
  if (start.starts_with("OggS")) return "Ogg";
  if (start.starts_with("fLaC")) return "FLAC";
  if (start.substr(4, 7) == "ftypM4A") return "M4A";
  // The header of a frame of layer 3. UTF-16's byte order mark would pass for layer 1.
  return start.starts_with("ID3") || (start[0] == '\xFF' && (start[1] & 0xE6) == 0xE2) ? "MP3" : nullptr;
}

}  // namespace

bool is_built_in(const std::filesystem::path& path) {
  std::error_code absent;
  return path.parent_path() == "built-in" && !std::filesystem::exists(path, absent);
}

bool looks_like_asset(ByteView start) {
  return looks_like_pmx(start) || looks_like_pmd(start) || looks_like_vmd(start) || looks_like_vpd(start) ||
         looks_like_x(start) || sound_format(as_text(start));
}

Asset load_asset(const std::filesystem::path& path) {
  Whereabouts whereabouts(path);
  check_first_count(whereabouts);
  Bytes bytes = whereabouts.read();
  try {
    if (looks_like_pmx(bytes)) return read_model_asset(whereabouts, bytes, "PMX", read_pmx);
    if (looks_like_pmd(bytes)) return read_model_asset(whereabouts, bytes, "PMD", read_pmd);
    if (looks_like_vmd(bytes)) return read_motion_asset(path, bytes, "VMD", read_vmd);
    if (looks_like_vpd(bytes)) return read_motion_asset(path, bytes, "VPD", read_vpd);
    if (looks_like_x(bytes)) return read_model_asset(whereabouts, bytes, "X", read_x);
    if (const char* format = sound_format(as_text(bytes)))
      return std::make_shared<SoundAsset>(SoundAsset{path, format, std::move(bytes)});
  } catch (const Error& error) {
    throw Error(about_file(path, error.what()));
  }
  throw Error(about_file(path, fmt::format("header: {}", explain_unsupported(as_text(bytes)))));
}

std::vector<std::string> missing_textures(const ModelAsset& asset) {
  std::vector<std::string> names;
  for (size_t index = 0; index < asset.textures.size(); ++index) {
    if (std::holds_alternative<TextureMissing>(asset.textures[index]))
      names.push_back(asset.model.textures[index]);
  }
  return names;
}

}  // namespace odori
