#include "formats/model/shared_toon.h"

#include <fmt/format.h>

#include "base/text.h"
#include "formats/model/model.h"

namespace odori {

std::string shared_toon_name(int index) { return fmt::format("toon{:02}.bmp", index + 1); }

int shared_toon_index(std::string_view path) {
  const std::string name = fold_file_name(path.substr(path.find_last_of("/\\") + 1));
  for (int index = 0; index < kSharedToonCount; ++index) {
    if (name == shared_toon_name(index)) return index;
  }
  return kNone;
}

}  // namespace odori
