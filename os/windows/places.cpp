#include "os/places.h"

#include "os/windows/win32.h"

namespace odori {
namespace {

std::filesystem::path known_folder(const KNOWNFOLDERID& id) {
  wchar_t* text = nullptr;
  std::filesystem::path folder =
      SHGetKnownFolderPath(id, KF_FLAG_DONT_VERIFY, nullptr, &text) == S_OK ? text : L"";
  CoTaskMemFree(text);
  return folder;
}

}  // namespace

std::filesystem::path home_folder() { return known_folder(FOLDERID_Profile); }
std::filesystem::path data_folder() { return known_folder(FOLDERID_LocalAppData); }
std::filesystem::path preferences_folder() { return known_folder(FOLDERID_RoamingAppData); }
std::filesystem::path helper_folder() { return program_file().parent_path(); }

std::vector<std::filesystem::path> drives() {
  const DWORD letters = GetLogicalDrives();
  std::vector<std::filesystem::path> roots;
  for (char letter = 'A'; letter <= 'Z'; ++letter) {
    if (letters >> (letter - 'A') & 1) roots.emplace_back(std::string{letter, ':', '\\'});
  }
  return roots;
}

std::vector<std::filesystem::path> japanese_font_files() {
  const std::filesystem::path fonts = known_folder(FOLDERID_Fonts);
  std::vector<std::filesystem::path> files{environment_variable(L"ODORI_FONT")};
  // Yu Gothic, MS Gothic and Meiryo; then Chinese fonts, which have kana and most kanji.
  for (const char* name : {"YuGothM.ttc", "msgothic.ttc", "meiryo.ttc", "msyh.ttc", "simsun.ttc"})
    files.push_back(fonts / name);
  return files;
}

}  // namespace odori
