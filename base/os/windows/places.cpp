#include "base/os/places.h"

#include <array>

#include "base/os/windows/win32.h"

namespace odori {
namespace {

std::filesystem::path known_folder(const KNOWNFOLDERID& id) {
  wchar_t* text = nullptr;
  std::filesystem::path folder =
      SHGetKnownFolderPath(id, KF_FLAG_DONT_VERIFY, nullptr, &text) == S_OK ? text : L"";
  CoTaskMemFree(text);
  return folder;
}

// Of a font that has been installed for this user or for all. Empty if none has a name that starts so.
std::filesystem::path installed_font(std::wstring_view start_of_name) {
  std::filesystem::path found;
  for (HKEY root : {HKEY_CURRENT_USER, HKEY_LOCAL_MACHINE}) {
    HKEY fonts = nullptr;
    if (RegOpenKeyExW(root, LR"(Software\Microsoft\Windows NT\CurrentVersion\Fonts)", 0, KEY_READ, &fonts) !=
        ERROR_SUCCESS)
      continue;
    LSTATUS status = ERROR_SUCCESS;
    for (DWORD index = 0; found.empty() && (status == ERROR_SUCCESS || status == ERROR_MORE_DATA); ++index) {
      std::array<wchar_t, MAX_PATH> name{};
      std::array<wchar_t, MAX_PATH + 1> file{};
      DWORD name_length = MAX_PATH;
      DWORD file_bytes = MAX_PATH * sizeof(wchar_t);
      status = RegEnumValueW(fonts, index, name.data(), &name_length, nullptr, nullptr,
                             reinterpret_cast<BYTE*>(file.data()), &file_bytes);
      if (status == ERROR_SUCCESS && std::wstring_view(name.data()).starts_with(start_of_name))
        found = known_folder(FOLDERID_Fonts) / file.data();
    }
    RegCloseKey(fonts);
  }
  return found;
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
  // Windows' own go by their files, as their names depend on its language.
  for (const char* file : {"YuGothM.ttc", "msgothic.ttc", "meiryo.ttc"}) files.push_back(fonts / file);
  for (const wchar_t* name : {L"VL PGothic", L"VL Gothic", L"Noto Sans CJK JP", L"IPAPGothic", L"IPAGothic"})
    files.push_back(installed_font(name));
  // These are Chinese, but have kana and most kanji.
  for (const char* file : {"msyh.ttc", "simsun.ttc"}) files.push_back(fonts / file);
  return files;
}

}  // namespace odori
