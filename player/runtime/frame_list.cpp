#include "player/runtime/frame_list.h"

#include <algorithm>
#include <cassert>
#include <cmath>

#include <fmt/format.h>

#include "base/problems.h"
#include "base/text.h"

namespace odori {
namespace {

Frame parse_frame(std::string_view text) {
  const double frame = parse_number(trim(text)).value_or(-1);
  if (frame >= 0 && frame <= kMaxFrame) return std::abs(frame);  // Not -0.
  throw Error(fmt::format("\"{}\" is not a frame from 0 to {}", printable(text), kMaxFrame));
}

}  // namespace

FrameList::FrameList(Frame first, Frame last, double per_second)
    : first_(first),
      per_second_(per_second),
      size_(static_cast<size_t>((last - first) * per_second / kFramesPerSecond + 1e-6) + 1) {
  if (first == std::floor(first) && last == std::floor(last))
    whole_range_ = {std::llround(first), std::llround(last)};
}

FrameList FrameList::pictures_of(FrameRange frames, double per_second) {
  const auto first_picture_from = [&](int64_t frame) {
    return static_cast<int64_t>(std::ceil(static_cast<double>(frame) * per_second / kFramesPerSecond - 1e-6));
  };
  FrameList list(0, 0, per_second);
  list.skipped_ = first_picture_from(frames.first);
  list.size_ = std::max<int64_t>(first_picture_from(frames.last + 1) - list.skipped_, 1);
  list.whole_range_ = frames;
  return list;
}

FrameList FrameList::parse(std::string_view text, Frame last_frame, double per_second) {
  if (const size_t colon = text.find(':'); colon != std::string_view::npos) {
    const Frame first = colon == 0 ? 0 : parse_frame(text.substr(0, colon));
    const Frame last =
        colon + 1 == text.size() ? std::max(first, last_frame) : parse_frame(text.substr(colon + 1));
    if (last < first) throw Error(fmt::format("the range {} ends before it starts", printable(text)));
    return {first, last, per_second};
  }
  std::vector<Frame> frames;
  for (const std::string& piece : split(text, ',')) frames.push_back(parse_frame(piece));
  return FrameList(std::move(frames));
}

Frame FrameList::operator[](size_t index) const {
  assert(index < size_);
  return listed_.empty() ? first_ + static_cast<double>(skipped_ + index) * kFramesPerSecond / per_second_
                         : listed_[index];
}

int64_t FrameList::number(size_t index) const {
  if (listed_.empty())
    return std::llround(first_ * per_second_ / kFramesPerSecond) + skipped_ + static_cast<int64_t>(index);
  const bool all_whole = std::ranges::all_of(listed_, [](Frame frame) { return frame == std::floor(frame); });
  return all_whole ? std::llround(listed_[index]) : static_cast<int64_t>(index);
}

}  // namespace odori
