// A long video is written a few seconds at a time, and joined at the end. The parts are kept in odori's data
// folder until then, so an export that was interrupted can go on after the last of them.
#pragma once

#include <filesystem>
#include <string>

#include "formats/model/motion.h"

namespace odori {

class VideoParts {
 public:
  // `fingerprint` stands for all that the pictures depend on. It throws away any parts of that video which
  // were made from something else, and those of other videos after two weeks. There must be a data folder.
  // Throws an Error if that cannot be written to.
  VideoParts(const std::filesystem::path& video, const std::string& fingerprint);

  // A part is there only once it is whole.
  std::filesystem::path path_of(size_t part) const;
  // From the first, without a gap.
  size_t count_finished() const;

  // Writes the list that ffmpeg joins them by, and returns its path. Each but the last lasts `seconds`.
  std::filesystem::path write_list(size_t parts, Seconds seconds) const;
  void discard() const;

 private:
  std::filesystem::path folder_;
};

}  // namespace odori
