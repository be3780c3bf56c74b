#include "base/files/private_path.h"

#include <algorithm>
#include <array>
#include <vector>

#include "base/os/files.h"
#include "base/os/places.h"
#include "base/text.h"

namespace odori {
namespace {

constexpr std::string_view kUserMark = "{user}";
constexpr std::array kFoldersOfUsers{"/home/", "/users/", "/media/"};

// Each part keeps the slash after it.
std::vector<std::string> split_path(std::string_view text) {
  std::vector<std::string> parts(1);
  for (const char c : text) {
    parts.back() += c;
    if (c == '/') parts.emplace_back();
  }
  return parts;
}

std::string user_name() {
  const std::filesystem::path home = home_folder();
  return path_to_text((home.has_filename() ? home : home.parent_path()).filename());
}

}  // namespace

std::string without_user_name(const std::filesystem::path& path) {
  const std::string name = user_name();
  if (name.empty()) return path_to_text(path);
  if (path.is_absolute()) {
    const std::filesystem::path inner = path.lexically_relative(real_path(home_folder()));
    if (!inner.empty() && *inner.begin() != "..") return "~/" + path_to_text(inner);
  }
  std::string text;
  for (const std::string& part : split_path(path_to_text(path))) {
    const std::string before = fold_file_name('/' + text);
    const bool is_user =
        fold_file_name(part) == fold_file_name(name) + '/' &&
        std::ranges::any_of(kFoldersOfUsers, [&](const char* folder) { return before.ends_with(folder); });
    text += is_user ? std::string(kUserMark) + '/' : part;
  }
  return text;
}

std::filesystem::path with_user_name(std::string_view text) {
  if (text.starts_with("~/")) return home_folder() / path_from_text(text.substr(2)).relative_path();
  std::string whole;
  for (const std::string& part : split_path(text))
    whole += part == std::string(kUserMark) + '/' ? user_name() + '/' : part;
  return path_from_text(whole);
}

bool may_show_a_user_name(std::string_view path) {
  const std::string folded = fold_file_name(path);
  const std::string name = fold_file_name(user_name());
  return (!name.empty() && folded.find(name) != std::string::npos) ||
         (!path.starts_with('~') && std::ranges::any_of(kFoldersOfUsers, [&](const char* folder) {
           const size_t at = folded.find(folder);
           return at != std::string::npos &&
                  !folded.substr(at + std::string_view(folder).size()).starts_with(kUserMark);
         }));
}

}  // namespace odori
