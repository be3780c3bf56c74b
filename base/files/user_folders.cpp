#include "base/files/user_folders.h"

#include "base/os/places.h"

namespace odori {
namespace {

std::filesystem::path within(const std::filesystem::path& folder, const char* name) {
  return folder.empty() ? folder : folder / name;
}

}  // namespace

std::filesystem::path own_data_folder() { return within(data_folder(), "odori"); }
std::filesystem::path own_recovery_folder() { return within(own_data_folder(), "recovery"); }
std::filesystem::path own_preferences_folder() { return within(preferences_folder(), "odori"); }

}  // namespace odori
