// A setting is described once, and the scene file, the command line and the window all go by that
// description.
#pragma once

#include <span>
#include <string_view>
#include <tuple>

#include "base/translation.h"

namespace odori {

// The kinds of value that a setting can have.

// A bool. On the command line it is --flag and --no-flag.
struct Toggle {};

// An int, a float or a double.
struct NumberRange {
  double least = 0;
  double most = 1;
  const char* format = "%.2f";  // As the widget shows it.
  bool is_logarithmic = false;
  bool least_is_off = false;
};

// A glm::vec3.
struct Rgb {};

// A glm::vec4, whose alpha of 0 stands for no colour at all.
struct ColourOrNone {};

// An enumerator. Both lists are in the order of the enumerators.
struct OneOf {
  std::span<const std::string_view> words;
  std::span<const char* const> labels;
};

// A glm::ivec2.
struct PixelSize {
  int most = 16384;  // On either side.
};

// All that the scene file, the command line and the window need to know of one member of a struct. The member
// may be a std::optional, which is then saved only once it is set.
template <typename Member, typename Kind>
struct Setting {
  Member member;
  Kind kind;
  const char* key;
  const char* flag;  // Without its dashes. Null if the command line has none.
  const char* label;
  const char* help;  // For --help, and as the widget's tooltip.
};

template <typename Member, typename Kind>
Setting(Member, Kind, const char*, const char*, const char*, const char*) -> Setting<Member, Kind>;

// Calls `visit(setting, value)` for each Setting in a tuple of them.
template <typename Table, typename Group, typename Visit>
void for_each_setting(const Table& table, Group& group, Visit visit) {
  std::apply([&](const auto&... setting) { (visit(setting, group.*setting.member), ...); }, table);
}

}  // namespace odori
