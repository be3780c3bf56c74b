// The names of the ten toon images that come with MMD.
#pragma once

#include <string>
#include <string_view>

namespace odori {

// "toon01.bmp" for 0.
std::string shared_toon_name(int index);

// 0..9 if `path` ends in the name of a shared toon, else kNone.
int shared_toon_index(std::string_view path);

}  // namespace odori
