#include "player/media/lut.h"

#include <algorithm>
#include <cmath>
#include <sstream>

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vector_relational.hpp>

#include "base/limits.h"
#include "base/text.h"
#include "player/media/image.h"

namespace odori {
namespace {

template <typename ColourAt>
Lut tabulate(int side, ColourAt colour_at) {
  Lut lut{side};
  lut.colours.reserve(static_cast<size_t>(side) * side * side);
  for (int entry = 0; entry < side * side * side; ++entry)
    lut.colours.push_back(colour_at(glm::ivec3(entry % side, entry / side % side, entry / side / side)));
  return lut;
}

// Adobe's Cube LUT Specification 1.0, and the range keywords that DaVinci Resolve writes.
class CubeReader {
 public:
  Lut read(std::string text) {
    std::ranges::replace(text, '\t', ' ');
    const char ending = text.find('\n') == std::string::npos ? '\r' : '\n';
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line, ending); ++line_number_) {
      words_ = split(std::string_view(line).substr(0, line.find('#')), ' ');
      std::erase(words_, "");
      if (!words_.empty()) read_line();
    }
    if (expected_ == 0)
      throw Error(tr("this is no LUT: it is neither a picture nor a .cube file with a LUT_3D_SIZE"));
    if (lut_.colours.size() != expected_)
      throw Error(
          tr_format("it has {} colours, where its size calls for {}", lut_.colours.size(), expected_));
    if (glm::any(glm::lessThanEqual(lut_.upper, lut_.lower)))
      throw Error(tr("its domain must end above where it begins"));
    return lut_.side > 0 ? lut_ : cube_of_curves();
  }

 private:
  [[noreturn]] void fail(std::string_view cause) const {
    throw Error(tr_format("line {}: {}", line_number_, cause));
  }

  float number(size_t word) const {
    constexpr double kLargest = 1e6;
    const std::optional<double> value = word < words_.size() ? parse_number(words_[word]) : std::nullopt;
    if (!value || !(std::abs(*value) <= kLargest)) fail(tr("a number is missing"));
    return static_cast<float>(*value);
  }

  glm::vec3 colour(size_t first_word) const {
    return {number(first_word), number(first_word + 1), number(first_word + 2)};
  }

  void read_size(bool is_cube) {
    if (expected_ > 0) fail(tr("a file with two tables cannot be used"));
    if (number(1) < 2) fail(tr("the size must be at least 2"));
    expected_ = static_cast<size_t>(number(1));
    if (!is_cube) return;
    require_within(kLutLimit, expected_);
    lut_.side = static_cast<int>(expected_);
    expected_ *= expected_ * expected_;
  }

  // Programs add keywords of their own, such as TITLE, which make no difference.
  void read_line() {
    const std::string& first = words_.front();
    if (first == "LUT_3D_SIZE" || first == "LUT_1D_SIZE") {
      read_size(first == "LUT_3D_SIZE");
    } else if (first == "DOMAIN_MIN" || first == "DOMAIN_MAX") {
      (first == "DOMAIN_MIN" ? lut_.lower : lut_.upper) = colour(1);
    } else if (first.ends_with("_INPUT_RANGE")) {
      lut_.lower = glm::vec3(number(1));
      lut_.upper = glm::vec3(number(2));
    } else if (expected_ > 0 && parse_number(first)) {
      if (lut_.colours.size() == expected_) fail(tr("there are more colours than its size calls for"));
      lut_.colours.push_back(colour(0));
    }
  }

  Lut cube_of_curves() const {
    constexpr int kSide = 65;
    Lut cube = tabulate(kSide, [&](glm::ivec3 entry) {
      glm::vec3 result(0);
      for (int channel = 0; channel < 3; ++channel) {
        const float place = static_cast<float>(entry[channel] * (expected_ - 1)) / (kSide - 1);
        const size_t before = std::min(static_cast<size_t>(place), expected_ - 2);
        result[channel] = std::lerp(lut_.colours[before][channel], lut_.colours[before + 1][channel],
                                    place - static_cast<float>(before));
      }
      return result;
    });
    cube.lower = lut_.lower;
    cube.upper = lut_.upper;
    return cube;
  }

  std::vector<std::string> words_;
  size_t line_number_ = 1;
  size_t expected_ = 0;
  Lut lut_;
};

// How much the colour jumps from each entry to the next along green.
float roughness(const Lut& lut) {
  float sum = 0;
  for (size_t entry = lut.side; entry < lut.colours.size(); ++entry) {
    if (entry / lut.side % lut.side != 0)
      sum += glm::distance(lut.colours[entry], lut.colours[entry - lut.side]);
  }
  return sum;
}

Lut lut_of_picture(const Image& image) {
  const int side = static_cast<int>(std::lround(std::cbrt(image.pixels.size())));
  if (side < 2 || std::ssize(image.pixels) != int64_t{side} * side * side || image.width % side != 0 ||
      image.height % side != 0)
    throw Error(tr_format("a picture of {}x{} is no LUT; those are such sizes as 1024x32, 256x16 or 512x512",
                          image.width, image.height));
  require_within(kLutLimit, side);
  const auto colour_of = [](const Pixel& pixel) { return glm::vec3(pixel.r, pixel.g, pixel.b) / 255.0f; };
  const int columns = image.width / side;
  Lut tiles = tabulate(side, [&](glm::ivec3 entry) {
    return colour_of(image.at(entry.b % columns * side + entry.r, entry.b / columns * side + entry.g));
  });
  if (image.width != image.height) return tiles;
  // A Hald image has the same size as a square of tiles. Read in the wrong way, either one jumps about.
  const Lut hald = tabulate(side, [&](glm::ivec3 entry) {
    return colour_of(image.pixels[(entry.b * side + entry.g) * side + entry.r]);
  });
  return roughness(hald) < roughness(tiles) ? hald : tiles;
}

}  // namespace

Lut read_lut(ByteView bytes) {
  if (as_text(bytes).starts_with("\x89PNG") || as_text(bytes).starts_with("BM") ||
      as_text(bytes).starts_with("\xFF\xD8"))
    return lut_of_picture(decode_image(bytes));
  require_within(kCubeLimit, mebibytes(bytes.size()));
  return CubeReader().read(decode_text_file(as_text(bytes)));
}

}  // namespace odori
