// How much of anything a file may hold. Each limit is far above real files, and is checked before the time or
// memory that it guards has been spent.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "base/problems.h"

namespace odori {

struct Limit {
  std::string_view counted;
  uint64_t most = UINT64_MAX;
};

inline constexpr Limit kFileLimit{"MiB", 512};
inline constexpr Limit kRecordLimit{"records in one file", 40'000'000};
inline constexpr Limit kNameLimit{"bytes of one text", 1'000'000};

inline constexpr Limit kVertexLimit{"vertices", 2'000'000};
inline constexpr Limit kCornerLimit{"corners of triangles", 18'000'000};
inline constexpr Limit kMaterialLimit{"materials", 4096};
inline constexpr Limit kTextureLimit{"textures", 8192};
inline constexpr Limit kBoneLimit{"bones", 16'384};
inline constexpr Limit kMorphLimit{"morphs", 16'384};
inline constexpr Limit kDisplayGroupLimit{"display frames", 4096};
inline constexpr Limit kBodyLimit{"rigid bodies", 4096};
inline constexpr Limit kJointLimit{"joints", 16'384};
inline constexpr Limit kMaterialShiftLimit{"changes of a material by a morph", 1'000'000};

inline constexpr Limit kChainLimit{"IK chains", 1024};
inline constexpr Limit kStoredLinkLimit{"links in one IK chain", 4096};
// Of the whole model. Each turn of a link places the bones from there to the effector again.
inline constexpr Limit kIkWorkLimit{"IK iterations times links times bones", 50'000'000};

inline constexpr Limit kKeyLimit{"keys", 4'000'000};  // Of each kind.
inline constexpr Limit kTrackLimit{"tracks", 65'536};

inline constexpr Limit kTextFileLimit{"MiB of text", 16};
inline constexpr Limit kJsonValueLimit{"values", 500'000};
inline constexpr Limit kJsonItemLimit{"items in one list", 20'000};
inline constexpr Limit kJsonMemberLimit{"keys in one object", 1000};
inline constexpr Limit kJsonKeyLimit{"bytes in one key", 256};
inline constexpr Limit kJsonDepthLimit{"levels of nesting", 16};

inline constexpr Limit kXFileLimit{"MiB of .x data", 128};
inline constexpr Limit kXBlockLimit{"blocks and strings", 200'000};
inline constexpr Limit kXDepthLimit{"levels of nesting", 64};

// These count an archive together with all those inside it.
inline constexpr Limit kArchiveEntryLimit{"files in one archive", 50'000};
inline constexpr Limit kArchiveDepthLimit{"archives inside each other", 4};
inline constexpr Limit kUnpackedLimit{"MiB unpacked", 2048};

inline constexpr Limit kImageLimit{"pixels", uint64_t{16384} * 8192};
inline constexpr Limit kModelImagesLimit{"pixels in one model", 4 * kImageLimit.most};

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
