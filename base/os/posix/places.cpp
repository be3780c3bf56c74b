#include "base/os/places.h"

#include <cstdlib>

namespace odori {
namespace {

std::filesystem::path path_in(const char* variable) {
  const char* value = std::getenv(variable);
  return value ? value : "";
}

std::filesystem::path xdg_folder(const char* variable, const char* under_home) {
  if (std::filesystem::path chosen = path_in(variable); chosen.is_absolute()) return chosen;
  const std::filesystem::path home = home_folder();
  return home.empty() ? home : home / under_home;
}

}  // namespace

std::filesystem::path home_folder() {
  const std::filesystem::path home = path_in("HOME");
  return home.is_absolute() ? home : "";
}

std::filesystem::path data_folder() { return xdg_folder("XDG_DATA_HOME", ".local/share"); }
std::filesystem::path preferences_folder() { return xdg_folder("XDG_CONFIG_HOME", ".config"); }
std::filesystem::path helper_folder() { return {}; }
std::vector<std::filesystem::path> drives() { return {}; }

std::vector<std::filesystem::path> japanese_font_files() {
  return {path_in("ODORI_FONT"),
          "/usr/share/fonts/truetype/vlgothic/VL-PGothic-Regular.ttf",
          "/usr/share/fonts/truetype/fonts-japanese-gothic.ttf",
          "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc",
          "/usr/share/fonts/noto-cjk/NotoSansCJK-Regular.ttc",
          "/usr/share/fonts/google-noto-cjk/NotoSansCJK-Regular.ttc",
          "/usr/share/fonts/opentype/ipafont-gothic/ipagp.ttf"};
}

}  // namespace odori
