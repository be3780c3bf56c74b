#include "player/scene/unpacking.h"

#include <algorithm>

#include "formats/pack.h"

namespace odori {
namespace {

enum class PackedKind : uint8_t { kStage, kAccessory, kModel, kDance, kPose, kFace, kCamera, kSound };
constexpr std::array kPackedTitles{"stages", "accessories",  "models",         "dances",
                                   "poses",  "face motions", "camera motions", "sounds"};

PackedKind packed_kind_of(const Asset& asset) {
  using enum PackedKind;
  if (const auto* model = std::get_if<std::shared_ptr<const ModelAsset>>(&asset)) {
    if ((*model)->format == "X") return kAccessory;
    return is_scenery(**model) ? kStage : kModel;
  }
  const auto* motion = std::get_if<std::shared_ptr<const MotionAsset>>(&asset);
  if (!motion) return kSound;
  if ((*motion)->format == "VPD") return kPose;
  if (is_dance(*motion)) return kDance;
  return has_view_keys((*motion)->motion) && !has_model_keys((*motion)->motion) ? kCamera : kFace;
}

struct Candidates {
  std::optional<Asset> first;
  std::vector<std::filesystem::path> paths;
};

// Authors often give one model in both formats.
bool has_pmx_twin(const std::filesystem::path& path, const std::vector<std::filesystem::path>& paths) {
  return path.extension() == ".pmd" &&
         std::ranges::count(paths, std::filesystem::path(path).replace_extension(".pmx")) > 0;
}

}  // namespace

Unpacked unpack(const std::filesystem::path& path) {
  using enum PackedKind;
  if (!is_pack(path)) return {{load_asset(path)}};
  Unpacked unpacked;
  std::map<PackedKind, Candidates> found;
  const std::vector<std::filesystem::path> paths = list_pack(path);
  for (const std::filesystem::path& inner : paths) {
    if (has_pmx_twin(inner, paths)) continue;
    try {
      Asset asset = load_asset(inner);
      Candidates& candidates = found[packed_kind_of(asset)];
      candidates.paths.push_back(inner);
      if (!candidates.first) candidates.first = std::move(asset);
    } catch (const Error& error) {
      unpacked.unreadable.emplace_back(error.what());
    }
  }
  if (found.empty()) throw Error(unpacked.unreadable.front());
  // Beside anything else, accessories are props and effects, and poses are extras.
  if (found.size() > 1) found.erase(kAccessory);
  if (found.size() > 1) found.erase(kPose);
  for (auto& [kind, candidates] : found) {
    if (candidates.first) unpacked.assets.push_back(std::move(*candidates.first));
    if (candidates.paths.size() > 1)
      unpacked.choices.push_back(
          {path, kPackedTitles[static_cast<size_t>(kind)], std::move(candidates.paths)});
  }
  return unpacked;
}

}  // namespace odori
