// How bad input is reported: an Error when a file is no use, a warning when part of it had to be mended.
#pragma once

#include <cstdint>
#include <filesystem>
#include <stdexcept>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

namespace odori {

// The message is one line, written for the user.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

using Warnings = std::vector<std::string>;

// The message for the user, also where it is no Error.
std::string describe_failure(const std::exception& failure);

// Translated, if it is one of the usual errors with files.
std::string describe_system_error(const std::error_code& error);

// "miku.pmx: message", safe to print.
std::string about_file(const std::filesystem::path& path, std::string_view message);

// `bone 41 "左ひざ"`. It translates the kind.
std::string describe_item(std::string_view kind, int64_t index, std::string_view name);

// "a, b, c and 12 more".
std::string list_some(const std::vector<std::string>& names, size_t most);

// Collects warnings, naming the first few items with each fault and counting the rest, so that ten
// thousand bad vertices take a few lines.
class RepairLog {
 public:
  // `fault` must be the same text for every item that has it; `detail` is what differs.
  void add(std::string_view item, std::string_view fault, std::string_view detail = {});

  void append_to(Warnings& warnings) const;

 private:
  struct Fault {
    std::string text;
    std::vector<std::string> examples;
    size_t count = 0;
  };

  std::vector<Fault> faults_;
};

}  // namespace odori
