// How much of anything a file may hold. Each limit is far above real files, and is checked before the time or
// memory that it guards has been spent.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "base/problems.h"
#include "base/translation.h"

namespace odori {

struct Limit {
  std::string_view counted;
  uint64_t most = UINT64_MAX;
};

inline constexpr Limit kFileLimit{"MiB", 512};
inline constexpr Limit kRecordLimit{N_("records in one file"), 40'000'000};
inline constexpr Limit kNameLimit{N_("bytes of one text"), 1'000'000};

inline constexpr Limit kVertexLimit{N_("vertices"), 2'000'000};
inline constexpr Limit kCornerLimit{N_("corners of triangles"), 18'000'000};
inline constexpr Limit kMaterialLimit{N_("materials"), 4096};
inline constexpr Limit kTextureLimit{N_("textures"), 8192};
inline constexpr Limit kBoneLimit{N_("bones"), 16'384};
inline constexpr Limit kMorphLimit{N_("morphs"), 16'384};
inline constexpr Limit kDisplayGroupLimit{N_("display frames"), 4096};
inline constexpr Limit kBodyLimit{N_("rigid bodies"), 4096};
inline constexpr Limit kJointLimit{N_("joints"), 16'384};
inline constexpr Limit kMaterialShiftLimit{N_("changes of a material by a morph"), 1'000'000};

inline constexpr Limit kChainLimit{N_("IK chains"), 1024};
inline constexpr Limit kStoredLinkLimit{N_("links in one IK chain"), 4096};
// Of the whole model. Each turn of a link places the bones from there to the effector again.
inline constexpr Limit kIkWorkLimit{N_("IK iterations times links times bones"), 50'000'000};

inline constexpr Limit kKeyLimit{N_("keys"), 4'000'000};  // Of each kind.
inline constexpr Limit kTrackLimit{N_("tracks"), 65'536};
inline constexpr Limit kLinkLimit{N_("changes of outside parent"), 10'000};  // For each model.

inline constexpr Limit kEmmObjectLimit{N_("models and accessories"), 1024};

inline constexpr Limit kTextFileLimit{N_("MiB of text"), 16};
inline constexpr Limit kSideFileLimit{N_("MiB of text"), 4};  // For .emm, .vac and .fx.
inline constexpr Limit kJsonValueLimit{N_("values"), 500'000};
inline constexpr Limit kJsonItemLimit{N_("items in one list"), 20'000};
inline constexpr Limit kJsonMemberLimit{N_("keys in one object"), 1000};
inline constexpr Limit kJsonKeyLimit{N_("bytes in one key"), 256};
inline constexpr Limit kJsonDepthLimit{N_("levels of nesting"), 16};

inline constexpr Limit kXFileLimit{N_("MiB of .x data"), 128};
inline constexpr Limit kXBlockLimit{N_("blocks and strings"), 200'000};
inline constexpr Limit kXDepthLimit{N_("levels of nesting"), 64};

// For VRM, glTF, FBX and BVH.
inline constexpr Limit kNodeLimit{N_("nodes"), 100'000};
inline constexpr Limit kNodeDepthLimit{N_("levels of nesting"), 512};
inline constexpr Limit kGltfValueLimit{N_("values"), 4'000'000};
inline constexpr Limit kFbxRecordLimit{N_("records in one file"), 4'000'000};
inline constexpr Limit kFbxValueLimit{N_("values"), 16'000'000};
inline constexpr Limit kNumberLimit{N_("numbers in one file"), 200'000'000};
inline constexpr Limit kVertexShiftLimit{N_("moves of a vertex by a morph"), 40'000'000};
inline constexpr Limit kConstraintLimit{N_("node constraints"), 1024};
inline constexpr Limit kClipLimit{N_("clips"), 4096};
inline constexpr Limit kClipLengthLimit{N_("seconds in one clip"), 1800};
inline constexpr Limit kClipWorkLimit{N_("frames times bones"), 10'000'000};

// These count an archive together with all those inside it.
inline constexpr Limit kArchiveEntryLimit{N_("files in one archive"), 50'000};
inline constexpr Limit kArchiveDepthLimit{N_("archives inside each other"), 4};
inline constexpr Limit kUnpackedLimit{N_("MiB unpacked"), 2048};

inline constexpr Limit kImageLimit{N_("pixels"), uint64_t{16384} * 8192};
inline constexpr Limit kModelImagesLimit{N_("pixels in one model"), 4 * kImageLimit.most};

inline constexpr Limit kCubeLimit{N_("MiB of text"), 80};
inline constexpr Limit kLutLimit{N_("steps along a side of a LUT"), 129};

class OverLimit : public Error {
 public:
  using Error::Error;
};

// Rounded up.
constexpr uint64_t mebibytes(uint64_t bytes) { return bytes / (1 << 20) + (bytes % (1 << 20) == 0 ? 0 : 1); }

// "20000 bones are over the limit of 16384".
std::string describe_excess(const Limit& limit, uint64_t count);

// Throws an OverLimit that says so, after the name of the section if there is one.
void require_within(const Limit& limit, uint64_t count, std::string_view section = {});

}  // namespace odori
