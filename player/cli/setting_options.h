// Turns the descriptions of settings into options.
#pragma once

#include <string>
#include <type_traits>

#include <fmt/ranges.h>

#include "base/setting.h"
#include "player/cli/option_groups.h"
#include "player/cli/option_values.h"

namespace odori {

// Each returns the value, or throws a UsageError.
inline double parse_setting(std::string_view text, const NumberRange& kind) {
  return parse_bounded(text, kind.least, kind.most);
}
inline glm::vec3 parse_setting(std::string_view text, Rgb /*kind*/) { return parse_colour(text); }
inline glm::vec4 parse_setting(std::string_view text, ColourOrNone /*kind*/) {
  return parse_background(text);
}
inline size_t parse_setting(std::string_view text, const OneOf& kind) { return parse_word(text, kind.words); }
inline glm::ivec2 parse_setting(std::string_view text, PixelSize kind) { return parse_size(text, kind.most); }

// What --help shows after the flag.
inline std::string form_of(const NumberRange& kind) { return fmt::format("{}..{}", kind.least, kind.most); }
inline std::string form_of(Rgb /*kind*/) { return "RRGGBB"; }
inline std::string form_of(ColourOrNone /*kind*/) { return "RRGGBB|transparent"; }
inline std::string form_of(const OneOf& kind) { return fmt::format("{}", fmt::join(kind.words, "|")); }
inline std::string form_of(PixelSize /*kind*/) { return "WxH"; }

// Adds --flag and --no-flag, of which the last one given wins.
inline void add_toggle(CLI::App& command, const char* flag, const char* help,
                       std::function<void(bool)> take) {
  command
      .add_flag_function(
          fmt::format("--{0},!--no-{0}", flag), [take = std::move(take)](int64_t count) { take(count > 0); },
          help)
      ->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
}

// Adds an option for every setting in the table that has a flag. `group` must outlive the command.
template <typename Table, typename Group>
void add_setting_options(CLI::App& command, const Table& table, Group& group) {
  for_each_setting(
      table, group,
      [&]<typename Member, typename Kind, typename Value>(const Setting<Member, Kind>& setting,
                                                          Value& value) {
        if (!setting.flag) return;
        if constexpr (std::is_same_v<Kind, Toggle>) {
          add_toggle(command, setting.flag, setting.help, [&value](bool is_on) { value = is_on; });
        } else {
          OptionGroups::add_value(command, std::string("--") + setting.flag, form_of(setting.kind),
                                  setting.help, [&value, kind = setting.kind](const std::string& text) {
                                    value = static_cast<Value>(parse_setting(text, kind));
                                  });
        }
      });
}

}  // namespace odori
