#include <algorithm>
#include <charconv>
#include <memory>

#include "base/limits.h"
#include "base/text.h"
#include "formats/bvh/bvh.h"
#include "formats/model/mend_numbers.h"

namespace odori {
namespace {

bool is_keyword(std::string_view word, std::string_view keyword) {
  return std::ranges::equal(word, keyword, [](char a, char b) { return (a | 0x20) == (b | 0x20); });
}

// It reads words, not lines, as programs break the lines where they like.
class BvhText {
 public:
  explicit BvhText(ByteView bytes) : text_(decode_text_file(as_text(bytes))) {}

  bool at_end() {
    while (at_ < text_.size() && is_gap(text_[at_])) ++at_;
    return at_ == text_.size();
  }

  // A brace is a word by itself.
  std::string_view word() {
    if (at_end()) fail(tr("the file ends too early"));
    const size_t start = at_++;
    while (at_ < text_.size() && !is_brace(text_[start]) && !is_brace(text_[at_]) && !is_gap(text_[at_]))
      ++at_;
    return std::string_view(text_).substr(start, at_ - start);
  }

  // Up to the next `mark`, which it passes.
  std::string_view text_before(char mark) {
    const size_t end = text_.find(mark, at_);
    if (end == std::string::npos) fail(tr("the file ends too early"));
    const size_t start = std::exchange(at_, end + 1);
    return trim(std::string_view(text_).substr(start, end - start));
  }

  float number() {
    if (at_end()) fail(tr("the file ends too early"));
    float value = 0;
    const char* end = text_.data() + text_.size();
    const auto [stop, error] = std::from_chars(&text_[at_], end, value);
    if (error != std::errc() || (stop != end && !is_gap(*stop))) return odd_number();
    at_ = stop - text_.data();
    mend(value);
    return value;
  }

  [[noreturn]] void fail(std::string_view cause) const {
    const std::string_view before = std::string_view(text_).substr(0, at_);
    throw Error(tr_format("line {}: {}",
                          1 + std::max(std::ranges::count(before, '\n'), std::ranges::count(before, '\r')),
                          cause));
  }

 private:
  static bool is_gap(char c) { return static_cast<uint8_t>(c) <= ' '; }
  static bool is_brace(char c) { return c == '{' || c == '}'; }

  // Some exporters write their locale's decimal comma, and old ones write 1.#QNAN.
  float odd_number() {
    std::string text(word());
    std::ranges::replace(text, ',', '.');
    if (text.find(".#") != std::string::npos) return 0;
    const std::optional<double> number = parse_number(text);
    if (!number) fail(tr_format("\"{}\" is not a number", printable(text.substr(0, 40))));
    return std::isfinite(*number) ? static_cast<float>(std::clamp(*number, -1e7, 1e7)) : 0;
  }

  std::string text_;
  size_t at_ = 0;
};

struct BvhChannel {
  enum class Kind : uint8_t { kPosition, kRotation, kScale };

  Kind kind;
  int axis;
  size_t column;
};

struct BvhFrames {
  // Positions take the place of the offset, and rotations multiply in the order that they are written in.
  Transform at(size_t frame, NodeIndex node, const glm::vec3& offset) const {
    Transform transform{.translation = offset};
    for (const auto& [kind, axis, column] : channels[node]) {
      const float value = values[frame * columns + column];
      if (kind == BvhChannel::Kind::kPosition) transform.translation[axis] = value;
      if (kind == BvhChannel::Kind::kRotation)
        transform.rotation *= rotation_about(kUnitAxes[axis], value * kDegree);
    }
    return transform;
  }

  // The sum of the angles that its joints turn by on the way to the next frame.
  float change_after(size_t frame) const {
    float sum = 0;
    for (NodeIndex node = 0; node < count_of(channels); ++node)
      sum += radians_between(at(frame, node, {}).rotation, at(frame + 1, node, {}).rotation);
    return sum;
  }

  std::vector<std::vector<BvhChannel>> channels;  // By node.
  size_t columns = 0;
  size_t count = 0;
  Seconds frame_time = 0;
  std::vector<float> values;
};

void read_bvh_channels(BvhText& text, std::vector<BvhChannel>& channels, size_t& columns) {
  constexpr std::array<std::string_view, 3> kKinds{"position", "rotation", "scale"};
  for (auto count = static_cast<int>(text.number()); count > 0; --count) {
    const std::string_view word = text.word();
    const int axis = (word[0] | 0x20) - 'x';
    const auto* kind =
        std::ranges::find_if(kKinds, [&](std::string_view each) { return is_keyword(word.substr(1), each); });
    if (axis < 0 || axis > 2 || kind == kKinds.end() || channels.size() == 9)
      text.fail(tr_format("\"{}\" is not a channel", printable(word.substr(0, 40))));
    channels.push_back({static_cast<BvhChannel::Kind>(kind - kKinds.begin()), axis, columns++});
  }
}

// Up to the word MOTION.
void read_bvh_skeleton(BvhText& text, std::vector<Node>& nodes, BvhFrames& frames) {
  text.word();
  NodeIndex open = kNone;
  for (std::string_view word = text.word(); open != kNone || !is_keyword(word, "MOTION");
       word = text.word()) {
    if (is_keyword(word, "ROOT") || is_keyword(word, "JOINT") || is_keyword(word, "End")) {
      const std::string_view name = text.text_before('{');
      nodes.push_back({printable(is_keyword(word, "End") ? "End Site" : name), open});
      require_within(kNodeLimit, nodes.size(), N_("nodes"));
      frames.channels.emplace_back();
      open = count_of(nodes) - 1;
    } else if (open != kNone && is_keyword(word, "OFFSET")) {
      for (int axis = 0; axis < 3; ++axis) nodes[open].parent_from_node[3][axis] = text.number();
    } else if (open != kNone && is_keyword(word, "CHANNELS")) {
      read_bvh_channels(text, frames.channels[open], frames.columns);
    } else if (open != kNone && word == "}") {
      open = nodes[open].parent;
    } else {
      text.fail(tr_format("\"{}\" does not belong in a skeleton", printable(word.substr(0, 40))));
    }
  }
}

void read_bvh_frames(BvhText& text, BvhFrames& frames, Warnings& warnings) {
  text.text_before(':');
  const auto stated = static_cast<size_t>(std::max(text.number(), 0.0f));
  text.text_before(':');
  const auto frame_time = static_cast<Seconds>(text.number());
  if (frame_time < 1e-4) text.fail(tr("the frame time must be above 0"));
  // 0.008333 means 120 frames a second.
  const double rate = std::round(1 / frame_time);
  frames.frame_time = std::abs(rate * frame_time - 1) < 5e-4 ? 1 / rate : frame_time;
  require_within(kClipLengthLimit, static_cast<uint64_t>(static_cast<double>(stated) * frames.frame_time));
  require_within(kNumberLimit, stated * frames.columns);

  while (frames.values.size() < stated * frames.columns && !text.at_end())
    frames.values.push_back(text.number());
  frames.count = frames.values.size() / std::max<size_t>(frames.columns, 1);
  if (frames.count == 0) text.fail(tr("it has no frames"));
  if (frames.count < stated)
    warnings.push_back(tr_format("it ends after {} of its {} frames", frames.count, stated));
}

// Many libraries put a T-pose before the recording. The next frame takes its place, so that the rest keep
// their times.
void skip_added_pose(BvhFrames& frames) {
  if (frames.count > 2 && frames.change_after(0) > 90 * kDegree + 5 * frames.change_after(1))
    std::copy_n(&frames.values[frames.columns], frames.columns, frames.values.begin());
}

}  // namespace

bool looks_like_bvh(ByteView start) {
  constexpr std::string_view kFirstWord = "HIERARCHY";
  const std::string text = decode_text_file(as_text(start.first(std::min<size_t>(start.size(), 256))));
  return is_keyword(trim(text).substr(0, kFirstWord.size()), kFirstWord);
}

ImportedFile read_bvh(ByteView bytes, const ReadBeside& /*read_beside*/, Warnings& warnings) {
  ImportedFile file{.extension = ".bvh", .clip_names = {""}};
  const auto frames = std::make_shared<BvhFrames>();
  BvhText text(bytes);
  read_bvh_skeleton(text, file.nodes, *frames);
  nodes_in_order(file.nodes);
  read_bvh_frames(text, *frames, warnings);
  skip_added_pose(*frames);

  file.read_clip = [frames](const ImportedFile& own, size_t /*clip*/) {
    const auto parent_from_node = [frames, &own](NodeIndex node, Seconds at) {
      const glm::vec3 offset = origin_of(own.nodes[node].parent_from_node);
      const double place = at / frames->frame_time;
      const size_t frame = std::min(static_cast<size_t>(place + 1e-3), frames->count - 1);
      const auto share = static_cast<float>(place - static_cast<double>(frame));
      const Transform before = frames->at(frame, node, offset);
      return matrix_of(share < 1e-3f || frame + 1 == frames->count
                           ? before
                           : blend(before, frames->at(frame + 1, node, offset), share));
    };
    return ImportedClip{static_cast<double>(frames->count - 1) * frames->frame_time, parent_from_node};
  };
  return file;
}

}  // namespace odori
