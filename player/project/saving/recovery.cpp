#include "player/project/saving/recovery.h"

#include <random>
#include <utility>

#include <fmt/format.h>

#include "base/files/file_io.h"

namespace odori {

namespace {

std::filesystem::path lock_file_of(std::filesystem::path copy) { return copy.replace_extension(".lock"); }

}  // namespace

Recovery::Recovery(std::filesystem::path folder)
    : folder_(std::move(folder)),
      copy_(folder_ / fmt::format("open-{:08x}{}", std::random_device{}(), kSceneExtension)) {}

Recovery::~Recovery() {
  if (!has_lock()) return;
  std::error_code absent;
  std::filesystem::remove(lock_file_of(copy_), absent);
}

void Recovery::keep(SavedScene scene, const SceneOriginal& original) {
  if (folder_.empty()) return;
  const Frame frame = std::exchange(scene.view.frame, 0);
  std::string text = write_scene(scene, copy_, original);
  if (text == kept_) return;
  scene.view.frame = frame;
  std::error_code error;
  std::filesystem::create_directories(folder_, error);
  if (!has_lock()) lock_.emplace(lock_file_of(copy_));
  try {
    if (has_lock())
      write_file(copy_, as_bytes(write_scene(scene, copy_, original)), OutputFile::IfBlocked::kDiscard);
    kept_ = std::move(text);
  } catch (const Error&) {  // NOLINT(bugprone-empty-catch): a full disk must not stop the dance.
  }
}

void Recovery::retire() {
  std::error_code absent;
  if (has_lock()) std::filesystem::rename(copy_, last_scene(), absent);
  kept_.clear();
}

void Recovery::retire(const std::filesystem::path& abandoned) const {
  std::error_code absent;
  std::filesystem::rename(abandoned, last_scene(), absent);
  std::filesystem::remove(lock_file_of(abandoned), absent);
}

std::optional<std::filesystem::path> Recovery::find_abandoned() const {
  std::optional<std::filesystem::path> newest;
  std::error_code error;
  for (std::filesystem::directory_iterator entry(folder_, error), end; !error && entry != end;
       entry.increment(error)) {
    const std::filesystem::path& path = entry->path();
    if (path.extension() != kSceneExtension || path == last_scene()) continue;
    if (!FileLock(lock_file_of(path)).is_held()) continue;
    if (!newest || time_of_writing(path) > time_of_writing(*newest)) newest = path;
  }
  return newest;
}

}  // namespace odori
