#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "formats/model/motion.h"

namespace odori {

// The frames that a command works through: a range at some rate, or a list.
class FrameList {
 public:
  // Both ends are included, if the rate lands on them.
  FrameList(Frame first, Frame last, double per_second);
  explicit FrameList(std::vector<Frame> frames) : listed_(std::move(frames)), size_(listed_.size()) {}

  // The pictures of the whole dance that fall within these frames. The last frame lasts as long as any other,
  // so 0:29 and 30:59 join at any rate, with no picture left out or repeated. There is always at least one.
  static FrameList pictures_of(FrameRange frames, double per_second);

  // "A:B" or "A,B,C". A range may leave out its start, or its end to mean `last_frame`. Throws an Error.
  static FrameList parse(std::string_view text, Frame last_frame, double per_second);

  // Nothing for a list, or if an end of the range is fractional.
  std::optional<FrameRange> whole_range() const { return whole_range_; }

  size_t size() const { return size_; }
  Frame operator[](size_t index) const;

  // What to call a picture of that frame. A range counts its samples from frame 0, so that two ranges of one
  // dance make one sequence. A list gives its frames, or if one is fractional, its places.
  int64_t number(size_t index) const;

 private:
  std::vector<Frame> listed_;
  Frame first_ = 0;
  int64_t skipped_ = 0;  // Samples from `first_` to the first that is listed.
  double per_second_ = kFramesPerSecond;
  size_t size_ = 0;
  std::optional<FrameRange> whole_range_;
};

}  // namespace odori
