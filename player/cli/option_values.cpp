#include "player/cli/option_values.h"

#include <charconv>
#include <cmath>
#include <span>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.h"
#include "formats/model/mend_numbers.h"
#include "player/cli/commands.h"
#include "player/media/image.h"

namespace odori {
namespace {

[[noreturn]] void reject(std::string_view text, std::string_view wanted) {
  throw UsageError(fmt::format("\"{}\" is not {}", text, wanted));
}

// Exactly kCount numbers between separators, else NaN in at least one place.
template <int kCount>
glm::vec<kCount, float> split_numbers(std::string_view text, std::string_view separators) {
  glm::vec<kCount, float> numbers;
  for (int index = 0; index < kCount; ++index) {
    const size_t end =
        index + 1 < kCount ? std::min(text.find_first_of(separators), text.size()) : text.size();
    numbers[index] = static_cast<float>(parse_number(trim(text.substr(0, end))).value_or(NAN));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return numbers;
}

}  // namespace

double parse_bounded(std::string_view text, double lowest, double highest) {
  const double value = parse_number(text).value_or(NAN);
  if (value >= lowest && value <= highest) return value;
  reject(text, fmt::format("a number from {} to {}", lowest, highest));
}

glm::vec3 parse_point(std::string_view text) {
  glm::vec3 point = split_numbers<3>(text, ",");
  if (mend(point)) reject(text, "a point such as 0,10,-45");
  return point;
}

glm::ivec2 parse_size(std::string_view text, int most) {
  const glm::vec2 size = split_numbers<2>(text, "xX");
  if (size == glm::floor(size) && size == glm::clamp(size, 1.0f, static_cast<float>(most))) return size;
  reject(text, fmt::format("a size such as 1280x720, of at most {} a side", most));
}

glm::vec3 parse_colour(std::string_view text) {
  const std::string digits(text.substr(text.starts_with('#') ? 1 : 0));
  const char* end = digits.data() + digits.size();
  uint32_t rgb = 0;
  if (digits.size() != 6 || std::from_chars(digits.data(), end, rgb, 16).ptr != end)
    reject(text, "a colour such as ffffff");
  return glm::vec3(rgb >> 16, rgb >> 8 & 0xFF, rgb & 0xFF) / 255.0f;
}

glm::vec4 parse_background(std::string_view text) {
  return text == "transparent" ? glm::vec4(0) : glm::vec4(parse_colour(text), 1);
}

size_t parse_word(std::string_view text, std::span<const std::string_view> words) {
  const auto found = std::ranges::find(words, text);
  if (found == words.end()) reject(text, fmt::format("one of {}", fmt::join(words, ", ")));
  return found - words.begin();
}

Physics parse_physics(std::string_view text) { return static_cast<Physics>(parse_word(text, kPhysicsWords)); }

std::array<Physics, 2> parse_sides(std::string_view text) {
  const std::vector<std::string> names = split(text, ',');
  if (names.size() != 2) throw UsageError("give two sides, as in off,verlet");
  return {parse_physics(names[0]), parse_physics(names[1])};
}

}  // namespace odori
