#include "player/scene/unpacking.h"

#include <algorithm>

#include "formats/pack.h"

namespace odori {
namespace {

enum class PackedKind : uint8_t { kStage, kAccessory, kProp, kModel, kDance, kPose, kFace, kCamera, kSound };
constexpr std::array kPackedTitles{"stages", "accessories",  "props",          "models", "dances",
                                   "poses",  "face motions", "camera motions", "sounds"};

const char* packed_title(PackedKind kind) { return kPackedTitles[static_cast<size_t>(kind)]; }

PackedKind packed_kind_of(const Asset& asset) {
  using enum PackedKind;
  if (const auto* model = std::get_if<std::shared_ptr<const ModelAsset>>(&asset)) {
    if ((*model)->format == "X") return kAccessory;
    if (looks_like_scenery(**model)) return kStage;
    return looks_like_prop((*model)->model) ? kProp : kModel;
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

void drop_samples(std::span<Unpacked> all) {
  using enum PackedKind;
  const auto has = [](const Unpacked& unpacked, PackedKind kind) {
    return std::ranges::count(unpacked.assets, kind, packed_kind_of) > 0;
  };
  const auto comes_apart = [&](PackedKind kind) {
    return std::ranges::any_of(
        all, [&](const Unpacked& unpacked) { return has(unpacked, kind) && !has(unpacked, kModel); });
  };
  for (const PackedKind kind : {kDance, kFace, kCamera, kSound}) {
    if (!comes_apart(kind) && !comes_apart(kDance)) continue;
    for (Unpacked& unpacked : all) {
      if (!has(unpacked, kModel)) continue;
      std::erase_if(unpacked.assets, [&](const Asset& asset) { return packed_kind_of(asset) == kind; });
      std::erase_if(unpacked.choices,
                    [&](const Choice& choice) { return choice.kind == packed_title(kind); });
    }
  }
}

}  // namespace

Unpacked unpack(const std::filesystem::path& path) {
  Progress unseen;
  return unpack(path, unseen);
}

Unpacked unpack(const std::filesystem::path& path, Progress& progress) {
  using enum PackedKind;
  if (!is_pack(path)) {
    progress.add(kUnpackingWork);
    return {{load_asset(path)}};
  }
  Unpacked unpacked;
  std::map<PackedKind, Candidates> found;
  const std::vector<std::filesystem::path> paths = list_pack(path);
  for (int64_t index = 0; const std::filesystem::path& inner : paths) {
    progress.add((kUnpackingWork + index++) / std::ssize(paths));  // These add up to the whole.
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
  // Beside anything else, accessories are props and effects.
  const auto make_extras = [&](PackedKind kind, bool wanted) {
    if (!wanted || !found.contains(kind)) return;
    unpacked.choices.push_back({path, packed_title(kind), found.extract(kind).mapped().paths, true});
  };
  make_extras(kAccessory, found.size() > 1);
  make_extras(kProp, found.contains(kModel) || found.contains(kStage));
  make_extras(kPose, found.size() > 1);
  for (auto& [kind, candidates] : found) {
    if (candidates.first) unpacked.assets.push_back(std::move(*candidates.first));
    if (candidates.paths.size() > 1)
      unpacked.choices.push_back({path, packed_title(kind), std::move(candidates.paths)});
  }
  std::ranges::stable_sort(unpacked.choices, {}, &Choice::are_extras);
  return unpacked;
}

Unpacked combine(std::vector<Unpacked> all) {
  drop_samples(all);
  Unpacked whole;
  for (Unpacked& unpacked : all) {
    std::ranges::move(unpacked.assets, std::back_inserter(whole.assets));
    std::ranges::move(unpacked.choices, std::back_inserter(whole.choices));
    std::ranges::move(unpacked.unreadable, std::back_inserter(whole.unreadable));
  }
  return whole;
}

}  // namespace odori
