#include "player/editor/model_watch.h"

#include <utility>

#include "base/files/file_io.h"

namespace odori {

std::vector<std::filesystem::path> ModelWatch::poll(const Project& project) {
  std::set<std::filesystem::path> paths;
  for (const ModelEntry& entry : project.models) paths.insert(entry.prepared->asset->path);
  std::erase_if(files_, [&](const auto& entry) { return !paths.contains(entry.first); });

  std::vector<std::filesystem::path> changed;
  for (const std::filesystem::path& path : paths) {
    const auto time = time_of_writing(path);
    if (!time) continue;  // Some editors take the old file away first.
    std::error_code absent;
    const Stamp now{*time, std::filesystem::file_size(path, absent)};
    Watched& file = files_.try_emplace(path, Watched{now, now}).first->second;
    if (std::exchange(file.seen, now) == now && std::exchange(file.loaded, now) != now)
      changed.push_back(path);
  }
  return changed;
}

}  // namespace odori
