#include "formats/user_folders.h"

#include <cstdlib>

namespace odori {

namespace {

std::filesystem::path own_folder(const char* variable, const char* under_home) {
  if (const char* chosen = std::getenv(variable); chosen && *chosen == '/')
    return std::filesystem::path(chosen) / "odori";
  const char* home = std::getenv("HOME");
  return home && *home == '/' ? std::filesystem::path(home) / under_home / "odori" : std::filesystem::path();
}

}  // namespace

std::filesystem::path own_data_folder() { return own_folder("XDG_DATA_HOME", ".local/share"); }

std::filesystem::path own_recovery_folder() {
  const std::filesystem::path own = own_data_folder();
  return own.empty() ? own : own / "recovery";
}

std::filesystem::path own_preferences_folder() { return own_folder("XDG_CONFIG_HOME", ".config"); }

}  // namespace odori
