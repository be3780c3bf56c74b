#include "formats/format_table.h"

#include <algorithm>
#include <array>

#include "base/text.h"
#include "formats/bvh/bvh.h"
#include "formats/fbx/fbx.h"
#include "formats/gltf/gltf.h"
#include "formats/mmd/pmd.h"
#include "formats/mmd/pmx.h"
#include "formats/mmd/vmd.h"
#include "formats/mmd/vpd.h"
#include "formats/sound_format.h"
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
             .extensions = ".pmx",
             .looks_like = looks_like_pmx,
             .read = read_pmx,
             .begins_with_count = true},
      Format{.name = "PMD",
             .kind = kModel,
             .extensions = ".pmd",
             .looks_like = looks_like_pmd,
             .read = read_pmd,
             .begins_with_count = true,
             .has_implied_rig = true},
      Format{.name = "VMD",
             .kind = kMotion,
             .extensions = ".vmd",
             .looks_like = looks_like_vmd,
             .read = read_vmd,
             .begins_with_count = true},
      Format{
          .name = "VPD", .kind = kPose, .extensions = ".vpd", .looks_like = looks_like_vpd, .read = read_vpd},
      Format{.name = "X", .kind = kAccessory, .extensions = ".x", .looks_like = looks_like_x, .read = read_x},
      Format{.name = "VAC",
             .kind = kAccessory,
             .extensions = ".vac",
             .looks_like = looks_like_vac,
             .read = read_vac},
      // These three start alike, and the reader tells them apart.
      Format{.name = "glTF",
             .kind = kModel,
             .extensions = ".glb .gltf",
             .looks_like = looks_like_gltf,
             .read = read_gltf},
      Format{.name = "VRM",
             .kind = kModel,
             .extensions = ".vrm",
             .looks_like = looks_like_gltf,
             .read = read_gltf},
      Format{.name = "VRMA",
             .kind = kMotion,
             .extensions = ".vrma",
             .looks_like = looks_like_gltf,
             .read = read_gltf},
      Format{.name = "FBX",
             .kind = kModel,
             .extensions = ".fbx",
             .looks_like = looks_like_fbx,
             .read = read_fbx},
      Format{.name = "BVH",
             .kind = kMotion,
             .extensions = ".bvh",
             .looks_like = looks_like_bvh,
             .read = read_bvh},
      // Last, as an MP3 is looked for far into the file. An MP4 is not listed, as it is mostly a video.
      Format{.name = "sound",
             .kind = kSound,
             .extensions = ".wav .mp3 .ogg .flac .m4a .aac",
             .looks_like = looks_like_sound,
             .read = identify_sound},
  };
  return kFormats;
}

const Format* format_by_content(ByteView start) {
  return find_format([&](const Format& format) { return format.looks_like(start); });
}

const Format* format_by_extension(std::string_view file_name) {
  return find_format([&](const Format& format) {
    return std::ranges::any_of(split(format.extensions, ' '), [&](const std::string& extension) {
      return has_extension(file_name, extension);
    });
  });
}

}  // namespace odori
