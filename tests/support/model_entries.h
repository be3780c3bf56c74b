#pragma once

#include "player/project/model_entry.h"
#include "player/project/opening/loaded_assets.h"

namespace odori::test {

inline std::vector<Asset> load_assets(std::span<const std::filesystem::path> paths) {
  std::vector<Asset> assets;
  for (const std::filesystem::path& path : paths) assets.push_back(load_asset(path));
  return assets;
}

inline ModelEntry make_entry(std::shared_ptr<const ModelAsset> asset, MotionList motions = {}) {
  const bool is_scenery = looks_like_scenery(*asset);
  ModelEntry entry = make_entry_as(std::move(asset), is_scenery);
  entry.motions = std::move(motions);
  return entry;
}

}  // namespace odori::test
