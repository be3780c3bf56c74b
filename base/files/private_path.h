// Paths in files that people pass on, which must not give away the user's name.
#pragma once

#include <filesystem>
#include <string>

namespace odori {

// With slashes. The home folder is "~". Elsewhere, as in /media/NAME, a folder that is named after the user
// is "{user}".
std::string without_user_name(const std::filesystem::path& path);
std::filesystem::path with_user_name(std::string_view text);

// Whether it has the name of the user's home folder anywhere in it, or leads through anybody's home folder.
bool may_show_a_user_name(std::string_view path);

}  // namespace odori
