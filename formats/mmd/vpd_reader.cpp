#include <algorithm>

#include <fmt/format.h>

#include "base/text.h"
#include "base/translation.h"
#include "formats/mmd/track_collector.h"
#include "formats/mmd/vpd.h"
#include "formats/model/motion_repair.h"

namespace odori {
namespace {

constexpr std::string_view kVpdSignature = "Vocaloid Pose Data";

// Walks decoded text: before decoding, the second byte of ボ or マ would pass for a brace.
class VpdScanner {
 public:
  explicit VpdScanner(std::string_view text) : text_(text) {}

  bool at_end() {
    skip_blanks();
    return at_ == text_.size();
  }

  // The text up to the first of `stops`, the end of the line or a comment. The stop is not consumed.
  std::string_view word(std::string_view stops) {
    skip_blanks();
    return rest_of_line(stops);
  }

  std::string_view rest_of_line(std::string_view stops = {}) {
    const size_t start = at_;
    while (at_ < text_.size() && !at_line_end() && !at_comment() &&
           stops.find(text_[at_]) == std::string_view::npos)
      ++at_;
    return trim(text_.substr(start, at_ - start));
  }

  bool accept(char wanted) {
    if (at_end() || text_[at_] != wanted) return false;
    ++at_;
    return true;
  }

  void expect(char wanted, std::string_view where) {
    if (!accept(wanted)) fail(tr_format("expected '{}' {}", wanted, where));
  }

  // Numbers between commas, then a semicolon.
  template <size_t kCount>
  std::array<float, kCount> numbers(std::string_view what) {
    std::array<float, kCount> values{};
    for (size_t index = 0; index < kCount; ++index) {
      const std::string_view digits = word(",;}");
      const std::optional<double> value = parse_number(digits);
      if (!value) fail(tr_format("\"{}\" in {} is not a number", digits.substr(0, 40), what));
      values[index] = static_cast<float>(std::clamp(*value, -1e30, 1e30));
      if (!accept(index + 1 < kCount ? ',' : ';')) {
        fail(tr_format("{} must be {} between commas, with points for decimals, and end in ';'", what,
                       kCount == 1 ? "1 number" : tr_format("{} numbers", kCount)));
      }
    }
    return values;
  }

  [[noreturn]] void fail(std::string_view cause) const {
    const std::string_view before = text_.substr(0, at_);
    const auto breaks = std::max(std::ranges::count(before, '\n'), std::ranges::count(before, '\r'));
    throw Error(
        tr_format("line {}: {}", breaks + 1, at_ == text_.size() ? tr("the file ends too early") : cause));
  }

 private:
  bool at_line_end() const { return text_[at_] == '\n' || text_[at_] == '\r'; }
  bool at_comment() const { return text_.substr(at_).starts_with("//"); }

  void skip_blanks() {
    constexpr std::string_view kBlank{" \t\r\n\x1A\0", 6};  // DOS editors end a file with 1A.
    for (bool in_comment = false; at_ < text_.size(); ++at_) {
      in_comment = (in_comment || at_comment()) && !at_line_end();
      if (!in_comment && kBlank.find(text_[at_]) == std::string_view::npos) return;
    }
  }

  std::string_view text_;
  size_t at_ = 0;
};

// A name that is given twice keeps its later value, as in a VMD.
template <typename Key>
void add_pose_key(TrackCollector<Key>& tracks, std::string_view name, const Key& key) {
  tracks.track_for(name) = {.name = std::string(name), .keys = {key}};
}

void read_block(VpdScanner& in, TrackCollector<BoneKey>& bones, TrackCollector<MorphKey>& morphs) {
  const std::string_view heading = in.word("{");
  const bool is_bone = heading.starts_with("Bone");
  if (!is_bone && !heading.starts_with("Morph")) {
    in.fail(tr_format("expected Bone or Morph, not \"{}\"", heading.substr(0, 40)));
  }
  in.expect('{', tr("before the name"));
  const std::string_view name = in.rest_of_line();
  if (is_bone) {
    const auto [x, y, z] = in.numbers<3>(tr_format("the position of {}", name));
    const auto [qx, qy, qz, qw] = in.numbers<4>(tr_format("the rotation of {}", name));
    add_pose_key(bones, name, {.value = {{qw, qx, qy, qz}, {x, y, z}}});
  } else {
    add_pose_key(morphs, name, {.weight = in.numbers<1>(tr_format("the weight of {}", name))[0]});
  }
  in.expect('}', tr_format("after the values of {}", name));
}

}  // namespace

bool looks_like_vpd(ByteView bytes) {
  const std::string start = decode_text_file(as_text(bytes).substr(0, 512));
  return VpdScanner(start).word("").starts_with(kVpdSignature);
}

Motion read_vpd(ByteView bytes, Warnings& warnings) {
  require_within(kTextFileLimit, mebibytes(bytes.size()));
  const std::string text = decode_text_file(as_text(bytes));
  VpdScanner in(text);
  if (!in.word("").starts_with(kVpdSignature)) in.fail(tr("this is not a VPD file"));
  Motion pose{.model_name = std::string(in.word(";"))};
  in.expect(';', tr("after the model's name"));
  if (has_extension(pose.model_name, ".osm")) pose.model_name.resize(pose.model_name.size() - 4);
  const float declared_bones = in.numbers<1>(tr("the number of bones"))[0];
  TrackCollector<BoneKey> bones("pose");
  TrackCollector<MorphKey> morphs("pose");
  while (!in.at_end()) read_block(in, bones, morphs);
  pose.bones = bones.finish();
  pose.morphs = morphs.finish();

  // Editors get the count wrong, but it is the only sign of a file that was cut between two bones.
  if (static_cast<float>(pose.bones.size()) < declared_bones) {
    warnings.push_back(tr_format("it declares {} bones but holds {}", declared_bones, pose.bones.size()));
  }
  repair_motion(pose, warnings);
  return pose;
}

}  // namespace odori
