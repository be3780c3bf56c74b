#include "formats/asset.h"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "base/files/file_finder.h"
#include "base/files/file_io.h"
#include "base/os/files.h"
#include "base/text.h"
#include "base/translation.h"
#include "formats/archive/archive.h"
#include "formats/import/import_asset.h"
#include "formats/mmd/pmm.h"
#include "formats/model/shared_toon.h"
#include "formats/x/x.h"

namespace odori {
namespace {

// Inside its own folder a model may give an image any name. It cannot have anything else opened.
bool may_be_texture(std::string_view path) {
  constexpr std::array kImageExtensions{".bmp", ".dds", ".gif", ".jpeg", ".jpg",
                                        ".png", ".spa", ".sph", ".tga",  ".webp"};
  return path.find("..") == std::string_view::npos ||
         std::ranges::any_of(kImageExtensions,
                             [&](const char* ending) { return has_extension(trim(path), ending); });
}

// Where a file lies, and so where its textures are looked for.
class AssetLocation {
 public:
  AssetLocation(const std::filesystem::path& path, ArchiveCache& archives)
      : path_(path),
        file_(split_at_clip(path).first),
        finder_(path.parent_path()),
        archives_(archives),
        inner_(archives.locate(file_)) {}

  ArchiveCache& archives() const { return archives_; }

  const std::filesystem::path& path() const { return path_; }
  Bytes read() const { return inner_ ? inner_->archive->read(inner_->file) : read_file(file_); }
  Bytes read_start(size_t most) const {
    return inner_ ? inner_->archive->read(inner_->file, most) : read_start_of_file(file_, most);
  }

  std::optional<Bytes> read_beside(std::string_view name) {
    if (inner_) {
      const std::optional<size_t> file = inner_->archive->find_beside(inner_->file, name);
      return file ? std::optional(inner_->archive->read(*file)) : std::nullopt;
    }
    const std::optional<std::filesystem::path> path = finder_.follow(name);
    return path ? std::optional(read_file(*path)) : std::nullopt;
  }

  // Fills in `sources` for each of these textures that it finds.
  void find(const Model& model, const std::set<TextureIndex>& wanted, std::vector<TextureSource>& sources,
            Warnings& warnings) {
    std::multimap<size_t, TextureIndex> by_file;  // An archive is quickest to read in its own order.
    for (const TextureIndex index : wanted) {
      const std::string& name = model.textures[index];
      if (inner_) {
        if (const auto file = inner_->archive->find_beside(inner_->file, name)) by_file.emplace(*file, index);
      } else if (const auto path = may_be_texture(name) ? finder_.find(name) : std::nullopt) {
        sources[index] = *path;
      }
    }
    uint64_t bytes = 0;
    for (const auto& [file, index] : by_file) {
      try {
        // One file may go by any number of names.
        require_within(kFileLimit, mebibytes(bytes), N_("textures"));
        if (inner_) bytes += sources[index].emplace<Bytes>(inner_->archive->read(file)).size();
      } catch (const Error& error) {
        warnings.emplace_back(error.what());
      }
    }
  }

 private:
  std::filesystem::path path_;
  std::filesystem::path file_;  // Without the name of a clip.
  FileFinder finder_;
  ArchiveCache& archives_;
  std::optional<ArchivedFile> inner_;
};

// Those that came inside the model's file are there already.
void locate_textures(ModelAsset& asset, AssetLocation& location) {
  const Model& model = asset.model;
  std::set<TextureIndex> wanted;
  for (const Material& material : model.materials) {
    wanted.insert({material.texture, material.toon,
                   material.sphere_mode == SphereMode::kOff ? kNone : material.sphere});
    for (const MToonMap& map : material.mtoon.maps) wanted.insert(map.texture);
  }
  std::vector<TextureSource>& sources = asset.textures;
  sources.resize(model.textures.size());
  for (TextureIndex index = 0; index < count_of(sources); ++index) {
    if (!wanted.contains(index)) sources[index] = TextureUnused{};
  }
  std::erase_if(wanted, [&](TextureIndex index) {
    return index == kNone || trim(model.textures[index]).empty() || names_the_screen(model.textures[index]) ||
           std::holds_alternative<Bytes>(sources[index]);
  });
  for (const TextureIndex index : wanted) {
    const int toon = shared_toon_index(model.textures[index]);
    sources[index] = toon == kNone ? TextureSource(TextureMissing{}) : SharedToon{toon};
  }
  location.find(model, wanted, sources, asset.warnings);
  for (const std::string& name : missing_textures(asset))
    asset.warnings.push_back(tr_format("texture \"{}\" was not found; drawn without it", printable(name)));
}

std::shared_ptr<ModelAsset> read_model(AssetLocation& location, ByteView bytes, const Format& format,
                                       ModelReader read) {
  auto asset = std::make_shared<ModelAsset>(ModelAsset{.path = location.path(), .format = format});
  asset->model = read(bytes, asset->warnings);
  locate_textures(*asset, location);
  return asset;
}

// An accessory often comes with a .vac of the same name, which puts it right.
void take_preset_beside(AssetLocation& location, ModelAsset& asset) {
  const std::string name = path_to_text(asset.path.stem()) + ".vac";
  try {
    const std::optional<Bytes> bytes = location.read_beside(name);
    if (!bytes) return;
    AccessoryPreset preset = read_vac(*bytes, asset.warnings);
    if (fold_file_name(last_name_in(preset.file)) == fold_file_name(path_to_text(asset.path.filename())))
      asset.preset = std::move(preset);
  } catch (const Error& error) {
    asset.warnings.push_back(about_file(path_from_text(name), error.what()));
  }
}

Asset read_asset(AssetLocation& location, ByteView bytes, const Format& format, ModelReader read) {
  std::shared_ptr<ModelAsset> asset = read_model(location, bytes, format, read);
  if (format.kind == FormatKind::kAccessory) take_preset_beside(location, *asset);
  return asset;
}

// The asset has the path of the accessory.
Asset read_asset(const AssetLocation& location, ByteView bytes, const Format& format, PresetReader read) {
  Warnings unheard;
  AccessoryPreset preset = read(bytes, unheard);
  const std::optional<std::filesystem::path> path =
      location.archives().find_beside(location.path(), preset.file);
  if (!path) throw Error(tr_format("it needs {}; put that file beside it", printable(preset.file)));
  AssetLocation named(*path, location.archives());
  try {
    std::shared_ptr<ModelAsset> asset = read_model(named, named.read(), format, read_x);
    asset->preset = std::move(preset);
    return asset;
  } catch (const Error& error) {
    throw Error(about_file(path->filename(), error.what()));
  }
}

Asset read_asset(AssetLocation& location, ByteView bytes, const Format& /*format*/, ImportReader read) {
  Warnings warnings;
  ImportedFile file = read(
      bytes, [&](std::string_view name) { return location.read_beside(name); }, warnings);
  const ImportedAsset asset = import_asset(std::move(file), location.path(), std::move(warnings));
  if (const auto* model = std::get_if<std::shared_ptr<ModelAsset>>(&asset))
    locate_textures(**model, location);
  return std::visit([](const auto& loaded) { return Asset(loaded); }, asset);
}

Asset read_asset(const AssetLocation& location, ByteView bytes, const Format& format, MotionReader read) {
  auto asset = std::make_shared<MotionAsset>(MotionAsset{.path = location.path(), .format = format});
  asset->motion = read(bytes, asset->warnings);
  return asset;
}

Asset read_asset(const AssetLocation& location, Bytes& bytes, const Format& /*format*/,
                 SoundReader identify) {
  Warnings unheard;
  const char* encoding = identify(bytes, unheard);
  return std::make_shared<SoundAsset>(SoundAsset{location.path(), encoding, std::move(bytes)});
}

// Merely reading a file with too many vertices or keys would take over a second, and their count comes first.
void check_first_count(const AssetLocation& location) {
  constexpr size_t kRoomForComments = 16'384;
  const Bytes start = location.read_start(kRoomForComments);
  const Format* format = format_by_content(start);
  if (!format || !format->begins_with_count) return;
  Warnings unheard;
  try {
    std::visit(
        [&](auto read) {
          if constexpr (std::is_invocable_v<decltype(read), ByteView, Warnings&>) read(start, unheard);
        },
        format->read);
  } catch (const OverLimit& excess) {
    throw Error(about_file(location.path(), excess.what()));
  } catch (const Error&) {  // NOLINT(bugprone-empty-catch): the rest has yet to be read.
  }
}

// What people open by mistake, and what to do instead.
std::string_view explain_unsupported(std::string_view start) {
  if (start.empty()) return tr("the file is empty");
  if (looks_like_archive(as_bytes(start)))
    return tr("this is an archive where one file was wanted; name a file in it, as pack.zip/model.pmx");
  if (start.starts_with("[Info]")) return tr("this only lists a project's effects; open the .pmm beside it");
  if (looks_like_pmm(as_bytes(start)))
    return tr("this is an MMD project, where a model or a motion was wanted");
  return tr(
      "this is not a model (PMX, PMD, VRM, glTF, FBX or .x), a motion (VMD, VPD, VRMA or BVH) or a sound");
}

}  // namespace

bool is_built_in(const std::filesystem::path& path) {
  std::error_code absent;
  return path.parent_path() == "built-in" && !std::filesystem::exists(path, absent);
}

// The author's path is not kept, as it may lead onto a network or give away a name.
std::shared_ptr<const ModelAsset> lost_model(std::string_view file_name, Warnings warnings) {
  return std::make_shared<ModelAsset>(
      ModelAsset{.path = path_from_text(fmt::format("lost/{}", last_name_in(file_name))),
                 .warnings = std::move(warnings),
                 .is_lost = true});
}

bool looks_like_asset(ByteView start) { return format_by_content(start) != nullptr; }

Asset load_asset(const std::filesystem::path& path) {
  ArchiveCache archives;
  return load_asset(path, archives);
}

Asset load_asset(const std::filesystem::path& path, ArchiveCache& archives) {
  AssetLocation location(path, archives);
  check_first_count(location);
  Bytes bytes = location.read();
  try {
    if (const Format* format = format_by_content(bytes))
      return std::visit([&](auto read) { return read_asset(location, bytes, *format, read); }, format->read);
    // It has no signature, so only its reader can say what is wrong with it.
    if (Warnings unheard; has_extension(path_to_text(path), ".vac") && !bytes.empty())
      read_vac(bytes, unheard);
  } catch (const Error& error) {
    throw Error(about_file(path, error.what()));
  }
  throw Error(about_file(path, tr_format("header: {}", explain_unsupported(as_text(bytes)))));
}

std::pair<std::filesystem::path, std::string> split_at_clip(const std::filesystem::path& path) {
  const std::string name = path_to_text(path.filename());
  const size_t mark = name.rfind('#');
  const Format* format = mark == std::string::npos ? nullptr : format_by_extension(name.substr(0, mark));
  const bool has_clips =
      format ? std::holds_alternative<ImportReader>(format->read)
             : mark != std::string::npos && has_extension(name.substr(0, mark), kProjectExtension);
  if (!has_clips || time_of_writing(path)) return {path, ""};
  // The name on disk may not be in UTF-8, so it is cut as it stands.
  return {path.native().substr(0, path.native().rfind('#')), name.substr(mark)};
}

bool names_the_screen(std::string_view texture) {
  return fold_file_name(trim(last_name_in(texture))) == "screen.bmp";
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
