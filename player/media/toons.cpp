#include "player/media/toons.h"

#include <algorithm>
#include <cmath>

namespace odori {
namespace {

constexpr int kToonSide = 32;

// Rows between two stops blend; rows before the first and after the last hold.
struct ToonStop {
  int row;
  Pixel colour;
};

std::vector<ToonStop> stops_of(int index) {
  constexpr Pixel kWhite{255, 255, 255};
  constexpr Pixel kGold{255, 237, 97};
  switch (index) {
    case 0: return {{15, kWhite}, {16, {205, 205, 205}}};
    case 1: return {{15, kWhite}, {16, {245, 225, 225}}};
    case 2: return {{15, kWhite}, {16, {154, 154, 154}}};
    case 3: return {{15, kWhite}, {16, {248, 239, 235}}};
    case 4: return {{18, kWhite}, {26, {255, 231, 222}}};
    case 5: return {{8, kGold}, {10, {255, 254, 240}}, {12, kGold}, {21, kGold}, {27, {195, 172, 3}}};
    default: return {{0, kWhite}};
  }
}

Pixel colour_at(const std::vector<ToonStop>& stops, int row) {
  const auto next = std::ranges::upper_bound(stops, row, {}, &ToonStop::row);
  if (next == stops.begin()) return next->colour;
  const ToonStop& from = *std::prev(next);
  if (next == stops.end()) return from.colour;
  const double share = static_cast<double>(row - from.row) / (next->row - from.row);
  const auto channel = [&](uint8_t Pixel::*member) {
    return static_cast<uint8_t>(std::lround(std::lerp(from.colour.*member, next->colour.*member, share)));
  };
  return {channel(&Pixel::r), channel(&Pixel::g), channel(&Pixel::b)};
}

}  // namespace

Image make_shared_toon(int index) {
  const std::vector<ToonStop> stops = stops_of(index);
  Image image(kToonSide, kToonSide);
  for (int row = 0; row < kToonSide; ++row) std::fill_n(&image.at(0, row), kToonSide, colour_at(stops, row));
  return image;
}

}  // namespace odori
