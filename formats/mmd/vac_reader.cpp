#include <algorithm>

#include "base/text.h"
#include "formats/mmd/vac.h"

namespace odori {
namespace {

// A .vac's lines from the name of the file on, without comments and blank lines. The title before may be
// blank.
class VacLines {
 public:
  explicit VacLines(ByteView bytes) : lines_(lines_of(decode_text_file(as_text(bytes)))) {
    int others = 0;
    while (next_ < lines_.size() && others < 2 && !is_name()) others += !item_at(next_++).empty();
    if (others == 2) next_ = lines_.size();
  }

  bool at_end() const { return next_ >= lines_.size(); }

  std::string text() {
    while (!at_end() && item_at(next_).empty()) ++next_;
    return at_end() ? "" : item_at(next_++);
  }

  template <int kSize>
  glm::vec<kSize, float> numbers() {
    constexpr double kLargest = 1e6;
    std::vector<std::string> pieces = split(text(), ',');
    if (pieces.size() > kSize && pieces.back().empty()) pieces.pop_back();
    glm::vec<kSize, float> values(0);
    for (int index = 0; index < kSize; ++index) {
      const std::optional<double> value = pieces.size() == kSize ? parse_number(pieces[index]) : std::nullopt;
      if (!value || !(std::abs(*value) < kLargest))
        throw Error(kSize == 1 ? tr_format("line {}: the scale must be a number", next_)
                               : tr_format("line {}: it must be three numbers, as in 0,1.5,0", next_));
      values[index] = static_cast<float>(*value);
    }
    return values;
  }

 private:
  std::string item_at(size_t line) const {
    return std::string(trim(std::string_view(lines_[line]).substr(0, lines_[line].find("//"))));
  }
  // The title is often the file's name too.
  bool is_name() const {
    return has_extension(item_at(next_), ".x") &&
           (next_ + 1 == lines_.size() || !has_extension(item_at(next_ + 1), ".x"));
  }

  std::vector<std::string> lines_;
  size_t next_ = 0;
};

}  // namespace

bool looks_like_vac(ByteView start) {
  VacLines lines(start.first(std::min<size_t>(start.size(), 512)));
  return !lines.text().empty() && parse_number(lines.text()).has_value();
}

AccessoryPreset read_vac(ByteView bytes, Warnings& /*warnings*/) {
  require_within(kSideFileLimit, mebibytes(bytes.size()));
  VacLines lines(bytes);
  if (lines.at_end()) throw Error(tr("line 2: it must name a .x file"));
  AccessoryPreset preset{lines.text(), lines.numbers<1>().x, lines.numbers<3>(), lines.numbers<3>(),
                         lines.text()};
  // Accounts differ on the unit. An angle of over a full turn in radians can only be meant as degrees.
  const glm::vec3 size = glm::abs(preset.degrees);
  if (std::max({size.x, size.y, size.z}) <= 2 * kPi + 0.01f) preset.degrees /= kDegree;
  if (preset.bone == "地面" || preset.bone == "ground") preset.bone.clear();
  return preset;
}

}  // namespace odori
