#include "formats/format_table.h"

#include <algorithm>
#include <array>

#include "base/text.h"
#include "formats/mmd/pmd.h"
#include "formats/mmd/pmx.h"
#include "formats/mmd/vmd.h"
#include "formats/mmd/vpd.h"
#include "formats/x/x.h"

namespace odori {
namespace {

template <typename Test>
const Format* find_format(Test test) {
  const std::span<const Format> formats = all_formats();
  const auto found = std::ranges::find_if(formats, test);
  return found == formats.end() ? nullptr : &*found;
}

}  // namespace

std::span<const Format> all_formats() {
  using enum FormatKind;
  static constexpr std::array kFormats{
      Format{.name = "PMX",
             .kind = kModel,
             .extension = ".pmx",
             .looks_like = looks_like_pmx,
             .read = read_pmx,
             .begins_with_count = true},
      Format{.name = "PMD",
             .kind = kModel,
             .extension = ".pmd",
             .looks_like = looks_like_pmd,
             .read = read_pmd,
             .begins_with_count = true,
             .has_implied_rig = true},
      Format{.name = "VMD",
             .kind = kMotion,
             .extension = ".vmd",
             .looks_like = looks_like_vmd,
             .read = read_vmd,
             .begins_with_count = true},
      Format{
          .name = "VPD", .kind = kPose, .extension = ".vpd", .looks_like = looks_like_vpd, .read = read_vpd},
      Format{.name = "X", .kind = kAccessory, .extension = ".x", .looks_like = looks_like_x, .read = read_x},
  };
  return kFormats;
}

const Format* format_by_content(ByteView start) {
  return find_format([&](const Format& format) { return format.looks_like(start); });
}

const Format* format_by_extension(std::string_view file_name) {
  return find_format([&](const Format& format) { return has_extension(file_name, format.extension); });
}

}  // namespace odori
