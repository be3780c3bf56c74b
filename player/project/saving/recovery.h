#pragma once

#include "base/os/files.h"
#include "player/project/saving/scene_file.h"

namespace odori {

// A copy of the open scene, kept against a crash. Each running window has its own, and holds a lock on it.
// Where nothing can be written, it does nothing.
class Recovery {
 public:
  explicit Recovery(std::filesystem::path folder);
  Recovery(const Recovery&) = delete;
  Recovery& operator=(const Recovery&) = delete;
  ~Recovery();

  // Writes it, if it has changed in more than its frame.
  void keep(SavedScene scene, const SceneOriginal& original);

  // For an orderly end, or before another scene is opened. The copy becomes last_scene().
  void retire();

  // The newest copy whose window has gone without retiring it.
  std::optional<std::filesystem::path> find_abandoned() const;
  // Makes that last_scene() instead, so that it is not offered again.
  void retire(const std::filesystem::path& abandoned) const;

  // The file need not exist.
  std::filesystem::path last_scene() const { return folder_.empty() ? folder_ : folder_ / "last.odori"; }
  bool holds(const std::filesystem::path& path) const {
    return !folder_.empty() && path.parent_path() == folder_;
  }

 private:
  bool has_lock() const { return lock_ && lock_->is_held(); }

  std::filesystem::path folder_;
  std::filesystem::path copy_;
  std::optional<FileLock> lock_;
  std::string kept_;  // Its text at frame 0.
};

}  // namespace odori
