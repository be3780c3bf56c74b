// Downloads as they come: archives and folders.
#pragma once

#include "formats/archive/archive.h"

namespace odori {

// The path may lead into an archive.
bool is_pack(const std::filesystem::path& path);

struct UnreadableFile {
  std::filesystem::path path;
  std::string cause;  // One line, with the path.
};

struct PackContents {
  // The models, motions, poses and sounds, by content, sorted. A video counts as a sound where there is no
  // other.
  std::vector<std::filesystem::path> assets;
  std::vector<std::filesystem::path> projects;  // MMD's, by their names, sorted.
  std::vector<UnreadableFile> unreadable;       // Archives, and files whose names promise an asset.
  Warnings warnings;                            // About any other files that cannot be read.
};

// It looks into the archives in it too. Throws an Error if there are no assets, or too many.
PackContents list_pack(const std::filesystem::path& path, ArchiveCache& archives);

}  // namespace odori
