#include "base/files/scratch_folder.h"

#include <random>

#include <fmt/format.h>

#include "base/problems.h"
#include "base/translation.h"

namespace odori {

ScratchFolder::ScratchFolder() : cleanup_([this] { make(); }, [this] { remove(); }) {}

ScratchFolder::~ScratchFolder() { remove(); }

void ScratchFolder::make() {
  std::error_code error;
  const std::filesystem::path parent = std::filesystem::temp_directory_path(error);
  // One that is there already is somebody else's.
  do {
    path_ = parent / fmt::format("odori-{:08x}", std::random_device{}());
  } while (!std::filesystem::create_directory(path_, error) && !error);
  if (error) throw Error(about_file(path_, tr_format("cannot be made: {}", describe_system_error(error))));
  std::filesystem::permissions(path_, std::filesystem::perms::owner_all, error);
}

void ScratchFolder::remove() const {
  std::error_code gone;
  std::filesystem::remove_all(path_, gone);
}

}  // namespace odori
