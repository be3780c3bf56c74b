// Where odori keeps things of its own. Each is empty if the user has no home, and need not exist yet.
#pragma once

#include <filesystem>

namespace odori {

std::filesystem::path own_data_folder();
std::filesystem::path own_recovery_folder();
std::filesystem::path own_preferences_folder();

}  // namespace odori
