#include "formats/asset.h"

#include <fmt/core.h>

#include "formats/file_finder.h"
#include "formats/file_io.h"
#include "formats/pmd.h"
#include "formats/pmx.h"
#include "formats/shared_toon.h"
#include "formats/text.h"
#include "formats/vmd.h"
#include "formats/vpd.h"

namespace odori {
namespace {

std::vector<TextureSource> locate_textures(const Model& model, const std::filesystem::path& folder) {
  FileFinder finder(folder);
  std::vector<TextureSource> sources(model.textures.size());
  const auto locate = [&](TextureIndex index) {
    if (index == kNone || !std::holds_alternative<TextureUnused>(sources[index])) return;
    const std::string& name = model.textures[index];
    if (trim(name).empty()) return;
    if (const auto path = finder.find(name)) {
      sources[index] = *path;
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

Asset read_model_asset(const std::filesystem::path& path, ByteView bytes, const char* format,
                       Model (*read)(ByteView, Warnings&)) {
  auto asset = std::make_shared<ModelAsset>(ModelAsset{.path = path, .format = format});
  asset->model = read(bytes, asset->warnings);
  asset->textures = locate_textures(asset->model, path.parent_path());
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

// What people open by mistake, and what to do instead.
std::string_view explain_unsupported(std::string_view start) {
  if (start.empty()) return "the file is empty";
  if (start.starts_with("PK\x03\x04") || start.starts_with("Rar!") || start.starts_with("7z\xBC\xAF")) {
    return "this is an archive; unpack it and open the files inside";
  }
  if (start.starts_with("Polygon Movie maker")) {
    return "this is an MMD project; save its motions from MMD as VMD and open those";
  }
  if (start.starts_with("xof ")) return "DirectX .x accessories are not supported";
  return "this is not a PMD or PMX model, a VMD motion or a VPD pose";
}

}  // namespace

Asset load_asset(const std::filesystem::path& path) {
  const Bytes bytes = read_file(path);
  try {
    if (looks_like_pmx(bytes)) return read_model_asset(path, bytes, "PMX", read_pmx);
    if (looks_like_pmd(bytes)) return read_model_asset(path, bytes, "PMD", read_pmd);
    if (looks_like_vmd(bytes)) return read_motion_asset(path, bytes, "VMD", read_vmd);
    if (looks_like_vpd(bytes)) return read_motion_asset(path, bytes, "VPD", read_vpd);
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
