#include "player/media/bptc.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

#include <glm/gtc/packing.hpp>

#include "base/text.h"

namespace odori {
namespace {

// Takes a block's bits from the lowest.
class BitReader {
 public:
  explicit BitReader(const BptcBlock& block) : halves_(std::bit_cast<std::array<uint64_t, 2>>(block)) {}

  int take(int count) {
    if (count == 0) return 0;
    const auto value = static_cast<int>(halves_[0] & ((uint64_t{1} << count) - 1));
    halves_ = {halves_[0] >> count | halves_[1] << (64 - count), halves_[1] >> count};
    return value;
  }

 private:
  std::array<uint64_t, 2> halves_;
};

// How a block's pixels are shared among its pairs of end points.
struct Partition {
  uint32_t subsets = 0;              // Two bits a pixel.
  std::array<uint8_t, 3> anchors{};  // By subset: the pixel whose index is one bit shorter.

  int subset_of(int pixel) const { return static_cast<int>(subsets >> (2 * pixel) & 3); }
};

constexpr std::array<Partition, 64> kPartitionsInTwo{
    {{0x50505050, {0, 15}}, {0x40404040, {0, 15}}, {0x54545454, {0, 15}}, {0x54505040, {0, 15}},
     {0x50404000, {0, 15}}, {0x55545450, {0, 15}}, {0x55545040, {0, 15}}, {0x54504000, {0, 15}},
     {0x50400000, {0, 15}}, {0x55555450, {0, 15}}, {0x55544000, {0, 15}}, {0x54400000, {0, 15}},
     {0x55555440, {0, 15}}, {0x55550000, {0, 15}}, {0x55555500, {0, 15}}, {0x55000000, {0, 15}},
     {0x55150100, {0, 15}}, {0x00004054, {0, 2}},  {0x15010000, {0, 8}},  {0x00405054, {0, 2}},
     {0x00004050, {0, 2}},  {0x15050100, {0, 8}},  {0x05010000, {0, 8}},  {0x40505054, {0, 15}},
     {0x00404050, {0, 2}},  {0x05010100, {0, 8}},  {0x14141414, {0, 2}},  {0x05141450, {0, 2}},
     {0x01155440, {0, 8}},  {0x00555500, {0, 8}},  {0x15014054, {0, 2}},  {0x05414150, {0, 2}},
     {0x44444444, {0, 15}}, {0x55005500, {0, 15}}, {0x11441144, {0, 6}},  {0x05055050, {0, 8}},
     {0x05500550, {0, 2}},  {0x11114444, {0, 8}},  {0x41144114, {0, 15}}, {0x44111144, {0, 15}},
     {0x15055054, {0, 2}},  {0x01055040, {0, 8}},  {0x05041050, {0, 2}},  {0x05455150, {0, 2}},
     {0x14414114, {0, 2}},  {0x50050550, {0, 15}}, {0x41411414, {0, 15}}, {0x00141400, {0, 6}},
     {0x00041504, {0, 6}},  {0x00105410, {0, 2}},  {0x10541000, {0, 6}},  {0x04150400, {0, 8}},
     {0x50410514, {0, 15}}, {0x41051450, {0, 15}}, {0x05415014, {0, 2}},  {0x14054150, {0, 2}},
     {0x41050514, {0, 15}}, {0x41505014, {0, 15}}, {0x40011554, {0, 15}}, {0x54150140, {0, 15}},
     {0x50505500, {0, 15}}, {0x00555050, {0, 2}},  {0x15151010, {0, 2}},  {0x54540404, {0, 15}}}};

constexpr std::array<Partition, 64> kPartitionsInThree{
    {{0xAA685050, {0, 3, 15}},  {0x6A5A5040, {0, 3, 8}},   {0x5A5A4200, {0, 15, 8}},
     {0x5450A0A8, {0, 15, 3}},  {0xA5A50000, {0, 8, 15}},  {0xA0A05050, {0, 3, 15}},
     {0x5555A0A0, {0, 15, 3}},  {0x5A5A5050, {0, 15, 8}},  {0xAA550000, {0, 8, 15}},
     {0xAA555500, {0, 8, 15}},  {0xAAAA5500, {0, 6, 15}},  {0x90909090, {0, 6, 15}},
     {0x94949494, {0, 6, 15}},  {0xA4A4A4A4, {0, 5, 15}},  {0xA9A59450, {0, 3, 15}},
     {0x2A0A4250, {0, 3, 8}},   {0xA5945040, {0, 3, 15}},  {0x0A425054, {0, 3, 8}},
     {0xA5A5A500, {0, 8, 15}},  {0x55A0A0A0, {0, 15, 3}},  {0xA8A85454, {0, 3, 15}},
     {0x6A6A4040, {0, 3, 8}},   {0xA4A45000, {0, 6, 15}},  {0x1A1A0500, {0, 10, 8}},
     {0x0050A4A4, {0, 5, 3}},   {0xAAA59090, {0, 8, 15}},  {0x14696914, {0, 8, 6}},
     {0x69691400, {0, 6, 10}},  {0xA08585A0, {0, 8, 15}},  {0xAA821414, {0, 5, 15}},
     {0x50A4A450, {0, 15, 10}}, {0x6A5A0200, {0, 15, 8}},  {0xA9A58000, {0, 8, 15}},
     {0x5090A0A8, {0, 15, 3}},  {0xA8A09050, {0, 3, 15}},  {0x24242424, {0, 5, 10}},
     {0x00AA5500, {0, 6, 10}},  {0x24924924, {0, 10, 8}},  {0x24499224, {0, 8, 9}},
     {0x50A50A50, {0, 15, 10}}, {0x500AA550, {0, 15, 6}},  {0xAAAA4444, {0, 3, 15}},
     {0x66660000, {0, 15, 8}},  {0xA5A0A5A0, {0, 5, 15}},  {0x50A050A0, {0, 15, 3}},
     {0x69286928, {0, 15, 6}},  {0x44AAAA44, {0, 15, 6}},  {0x66666600, {0, 15, 8}},
     {0xAA444444, {0, 3, 15}},  {0x54A854A8, {0, 15, 3}},  {0x95809580, {0, 5, 15}},
     {0x96969600, {0, 5, 15}},  {0xA85454A8, {0, 5, 15}},  {0x80959580, {0, 8, 15}},
     {0xAA141414, {0, 5, 15}},  {0x96960000, {0, 10, 15}}, {0xAAAA1414, {0, 5, 15}},
     {0xA05050A0, {0, 10, 15}}, {0xA0A5A5A0, {0, 8, 15}},  {0x96000000, {0, 13, 15}},
     {0x40804080, {0, 15, 3}},  {0xA9A8A9A8, {0, 12, 15}}, {0xAAAAAA44, {0, 3, 15}},
     {0x2A4A5254, {0, 3, 8}}}};

// How far each pixel lies from its first end point to its second, in 64ths.
std::array<int, 16> read_weights(BitReader& in, int bits, const Partition& partition) {
  const int last = (1 << bits) - 1;
  std::array<int, 16> weights{};
  for (int pixel = 0; pixel < 16; ++pixel) {
    const bool is_anchor = std::cmp_equal(partition.anchors[partition.subset_of(pixel)], pixel);
    weights[pixel] = (64 * in.take(bits - is_anchor) + last / 2) / last;
  }
  return weights;
}

int weighted(int first, int second, int weight) {
  return (first * (64 - weight) + second * weight + 32) >> 6;
}

// All but the first are numbers of bits.
struct Bc7Mode {
  int subsets, partition, rotation, selector, colour, alpha, own_low_bit, shared_low_bit, index, second_index;
};

constexpr std::array<Bc7Mode, 8> kBc7Modes{{{3, 4, 0, 0, 4, 0, 1, 0, 3, 0},
                                            {2, 6, 0, 0, 6, 0, 0, 1, 3, 0},
                                            {3, 6, 0, 0, 5, 0, 0, 0, 2, 0},
                                            {2, 6, 0, 0, 7, 0, 1, 0, 2, 0},
                                            {1, 0, 2, 1, 5, 6, 0, 0, 2, 3},
                                            {1, 0, 2, 0, 7, 8, 0, 0, 2, 2},
                                            {1, 0, 0, 0, 7, 7, 1, 0, 4, 0},
                                            {2, 6, 0, 0, 5, 5, 1, 0, 2, 0}}};

// Two for each subset, with eight bits a channel.
std::array<glm::ivec4, 6> read_bc7_ends(BitReader& in, const Bc7Mode& mode) {
  std::array<glm::ivec4, 6> ends{};
  const glm::ivec4 bits(glm::ivec3(mode.colour), mode.alpha);
  for (int channel = 0; channel < 4; ++channel) {
    for (int end = 0; end < 2 * mode.subsets; ++end) ends[end][channel] = in.take(bits[channel]);
  }
  const int extra = mode.own_low_bit + mode.shared_low_bit;
  for (int end = 0, low_bit = 0; end < 2 * mode.subsets; ++end) {
    if (mode.own_low_bit != 0 || end % 2 == 0) low_bit = in.take(extra);
    for (int channel = 0; channel < 4; ++channel) {
      const int width = bits[channel] + extra;
      const int value = (ends[end][channel] << extra | low_bit) << (8 - width);
      ends[end][channel] = bits[channel] == 0 ? 255 : value | value >> width;
    }
  }
  return ends;
}

struct Bc6hMode {
  int number;
  int bits;               // Of the first end point.
  glm::ivec3 other_bits;  // Of the others. If they have fewer, they are differences from the first.
  // The runs of bits, in the order in which they are stored: a channel, one of the end points w, x, y and z,
  // and the first and last bit.
  const char* layout;
};

constexpr std::array<Bc6hMode, 14> kBc6hModes{{
    {0,
     10,
     {5, 5, 5},
     "gy4 by4 bz4 rw0-9 gw0-9 bw0-9 rx0-4 gz4 gy0-3 gx0-4 bz0 gz0-3 bx0-4 bz1 by0-3 ry0-4 bz2 rz0-4 bz3"},
    {1,
     7,
     {6, 6, 6},
     "gy5 gz4 gz5 rw0-6 bz0 bz1 by4 gw0-6 by5 bz2 gy4 bw0-6 bz3 bz5 bz4 rx0-5 gy0-3 gx0-5 gz0-3 bx0-5 by0-3 "
     "ry0-5 rz0-5"},
    {2,
     11,
     {5, 4, 4},
     "rw0-9 gw0-9 bw0-9 rx0-4 rw10 gy0-3 gx0-3 gw10 bz0 gz0-3 bx0-3 bw10 bz1 by0-3 ry0-4 bz2 rz0-4 bz3"},
    {6,
     11,
     {4, 5, 4},
     "rw0-9 gw0-9 bw0-9 rx0-3 rw10 gz4 gy0-3 gx0-4 gw10 gz0-3 bx0-3 bw10 bz1 by0-3 ry0-3 bz0 bz2 rz0-3 gy4 "
     "bz3"},
    {10,
     11,
     {4, 4, 5},
     "rw0-9 gw0-9 bw0-9 rx0-3 rw10 by4 gy0-3 gx0-3 gw10 bz0 gz0-3 bx0-4 bw10 by0-3 ry0-3 bz1 bz2 rz0-3 bz4 "
     "bz3"},
    {14,
     9,
     {5, 5, 5},
     "rw0-8 by4 gw0-8 gy4 bw0-8 bz4 rx0-4 gz4 gy0-3 gx0-4 bz0 gz0-3 bx0-4 bz1 by0-3 ry0-4 bz2 rz0-4 bz3"},
    {18,
     8,
     {6, 5, 5},
     "rw0-7 gz4 by4 gw0-7 bz2 gy4 bw0-7 bz3 bz4 rx0-5 gy0-3 gx0-4 bz0 gz0-3 bx0-4 bz1 by0-3 ry0-5 rz0-5"},
    {22,
     8,
     {5, 6, 5},
     "rw0-7 bz0 by4 gw0-7 gy5 gy4 bw0-7 gz5 bz4 rx0-4 gz4 gy0-3 gx0-5 gz0-3 bx0-4 bz1 by0-3 ry0-4 bz2 rz0-4 "
     "bz3"},
    {26,
     8,
     {5, 5, 6},
     "rw0-7 bz1 by4 gw0-7 by5 gy4 bw0-7 bz5 bz4 rx0-4 gz4 gy0-3 gx0-4 bz0 gz0-3 bx0-5 by0-3 ry0-4 bz2 rz0-4 "
     "bz3"},
    {30,
     6,
     {6, 6, 6},
     "rw0-5 gz4 bz0 bz1 by4 gw0-5 gy5 by5 bz2 gy4 bw0-5 gz5 bz3 bz5 bz4 rx0-5 gy0-3 gx0-5 gz0-3 bx0-5 by0-3 "
     "ry0-5 rz0-5"},
    {3, 10, {10, 10, 10}, "rw0-9 gw0-9 bw0-9 rx0-9 gx0-9 bx0-9"},
    {7, 11, {9, 9, 9}, "rw0-9 gw0-9 bw0-9 rx0-8 rw10 gx0-8 gw10 bx0-8 bw10"},
    {11, 12, {8, 8, 8}, "rw0-9 gw0-9 bw0-9 rx0-7 rw11-10 gx0-7 gw11-10 bx0-7 bw11-10"},
    {15, 16, {4, 4, 4}, "rw0-9 gw0-9 bw0-9 rx0-3 rw15-10 gx0-3 gw15-10 bx0-3 bw15-10"},
}};

struct Bc6hBit {
  size_t channel;
  int end;
  int place;
};

// By mode: its layout, bit by bit.
std::vector<std::vector<Bc6hBit>> spell_out_layouts() {
  std::vector<std::vector<Bc6hBit>> layouts;
  for (const Bc6hMode& mode : kBc6hModes) {
    std::vector<Bc6hBit>& layout = layouts.emplace_back();
    for (const std::string& run : split(mode.layout, ' ')) {
      const std::vector<std::string> places = split(run.substr(2), '-');
      const int first = std::stoi(places.front());
      const int last = std::stoi(places.back());
      for (int step = 0; step <= std::abs(last - first); ++step)
        layout.push_back(
            {std::string_view("rgb").find(run[0]), run[1] - 'w', first + (last < first ? -step : step)});
    }
  }
  return layouts;
}

int with_sign(int value, int bits) { return value >= 1 << (bits - 1) ? value - (1 << bits) : value; }

// To 16 bits.
int widen_bc6h_end(int value, int bits, bool is_signed) {
  if (is_signed) value = with_sign(value, bits);
  if (bits == 16 || value == 0) return value;
  const int sign_bits = is_signed ? 1 : 0;
  const int size = std::abs(value);
  const int wide =
      size >= (1 << (bits - sign_bits)) - 1 ? 0xFFFF >> sign_bits : (2 * size + 1) << (15 - bits);
  return value < 0 ? -wide : wide;
}

std::array<glm::ivec3, 4> read_bc6h_ends(BitReader& in, const Bc6hMode& mode, bool is_signed) {
  static const std::vector<std::vector<Bc6hBit>> layouts = spell_out_layouts();
  std::array<glm::ivec3, 4> ends{};
  for (const auto& [channel, end, place] : layouts[&mode - kBc6hModes.data()])
    ends[end][static_cast<int>(channel)] |= in.take(1) << place;
  for (int channel = 0; channel < 3; ++channel) {
    const int first = ends[0][channel];
    for (glm::ivec3& end : ends) {
      int& value = end[channel];
      if (&end != ends.data() && mode.other_bits.x < mode.bits)
        value = (first + with_sign(value, mode.other_bits[channel])) & ((1 << mode.bits) - 1);
      value = widen_bc6h_end(value, mode.bits, is_signed);
    }
  }
  return ends;
}

}  // namespace

uint8_t channel_from_float(float value) {
  return static_cast<uint8_t>(value > 0 ? std::lround(255 * std::min(value, 1.0f)) : 0);
}

PixelBlock decode_bc7(const BptcBlock& block) {
  PixelBlock pixels;
  if (block[0] == 0) {
    pixels.fill({.a = 0});
    return pixels;
  }
  BitReader in(block);
  const int number = std::countr_zero(block[0]);
  in.take(number + 1);
  const Bc7Mode& mode = kBc7Modes[number];
  const int shape = in.take(mode.partition);
  const Partition partition =
      std::array{Partition{}, kPartitionsInTwo[shape], kPartitionsInThree[shape]}[mode.subsets - 1];
  const int rotation = in.take(mode.rotation);
  const bool swaps_weights = in.take(mode.selector) != 0;
  const std::array<glm::ivec4, 6> ends = read_bc7_ends(in, mode);
  std::array<int, 16> colours = read_weights(in, mode.index, partition);
  std::array<int, 16> alphas =
      mode.second_index == 0 ? colours : read_weights(in, mode.second_index, partition);
  if (swaps_weights) std::swap(colours, alphas);
  for (int pixel = 0; pixel < 16; ++pixel) {
    const int first = 2 * partition.subset_of(pixel);
    std::array<uint8_t, 4> value{};
    for (int channel = 0; channel < 4; ++channel)
      value[channel] =
          weighted(ends[first][channel], ends[first + 1][channel], (channel < 3 ? colours : alphas)[pixel]);
    if (rotation != 0) std::swap(value[rotation - 1], value[3]);
    pixels[pixel] = {value[0], value[1], value[2], value[3]};
  }
  return pixels;
}

PixelBlock decode_bc6h(const BptcBlock& block, bool is_signed) {
  BitReader in(block);
  const int number = in.take((block[0] & 2) == 0 ? 2 : 5);
  const auto* mode = std::ranges::find(kBc6hModes, number, &Bc6hMode::number);
  PixelBlock pixels;
  if (mode == kBc6hModes.end()) return pixels;
  const std::array<glm::ivec3, 4> ends = read_bc6h_ends(in, *mode, is_signed);
  const bool is_in_two = number % 4 != 3;
  const Partition partition = is_in_two ? kPartitionsInTwo[in.take(5)] : Partition{};
  const std::array<int, 16> weights = read_weights(in, is_in_two ? 3 : 4, partition);
  for (int pixel = 0; pixel < 16; ++pixel) {
    const int first = 2 * partition.subset_of(pixel);
    const auto value = [&](int channel) {
      const int wide = std::max(weighted(ends[first][channel], ends[first + 1][channel], weights[pixel]), 0);
      // Scaled so that the largest value has the bits of the largest half-precision float.
      return channel_from_float(glm::unpackHalf1x16(wide * 31 >> (is_signed ? 5 : 6)));
    };
    pixels[pixel] = {value(0), value(1), value(2)};
  }
  return pixels;
}

}  // namespace odori
