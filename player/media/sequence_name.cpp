#include "player/media/sequence_name.h"

#include <algorithm>

#include <fmt/format.h>

#include "base/os/files.h"
#include "base/text.h"

namespace odori {

SequenceName::SequenceName(const std::filesystem::path& pattern) : before_(pattern) {
  const std::string name = path_bytes(pattern.filename());
  for (size_t percent = name.find('%'); percent != std::string::npos; percent = name.find('%', percent + 1)) {
    const size_t end = name.find_first_not_of("0123456789", percent + 1);
    if (end == std::string::npos || name[end] != 'd' || end - percent > 3) continue;
    digits_ = end == percent + 1 ? 1 : std::max(std::stoi(name.substr(percent + 1)), 1);
    before_ = pattern.parent_path() / path_from_text(name.substr(0, percent));
    after_ = name.substr(end + 1);
  }
}

std::filesystem::path SequenceName::path(int64_t number) const {
  std::filesystem::path result = before_;
  if (is_numbered()) result += path_from_text(fmt::format("{:0{}}{}", number, digits_, after_));
  return result;
}

}  // namespace odori
