#pragma once

#include "player/project/opening/arrivals.h"
#include "player/project/role.h"

namespace odori::test {

inline std::vector<Asset> load_assets(std::span<const std::filesystem::path> paths) {
  std::vector<Asset> assets;
  for (const std::filesystem::path& path : paths) assets.push_back(load_asset(path));
  return assets;
}

inline Role make_role(std::shared_ptr<const ModelAsset> asset, MotionList motions = {}) {
  const bool is_scenery = looks_like_scenery(*asset);
  Role role = make_role_as(std::move(asset), is_scenery);
  role.motions = std::move(motions);
  return role;
}

}  // namespace odori::test
