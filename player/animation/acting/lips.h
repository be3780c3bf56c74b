#pragma once

#include <array>
#include <span>
#include <string>
#include <vector>

#include "formats/model/motion.h"

namespace odori {

enum class Vowel : uint8_t { kA, kI, kU, kE, kO };
inline constexpr size_t kVowelCount = 5;
inline constexpr std::array<std::string_view, kVowelCount> kVowelWords{"a", "i", "u", "e", "o"};

// A scene file has room for the syllables of this many seconds.
inline constexpr int kLongestVoice = 1800;
inline constexpr size_t kMostSyllables = 15'000;

// The time for which one vowel sounds.
struct Syllable {
  Seconds start = 0;
  Seconds end = 0;
  Vowel vowel = Vowel::kA;
  float opening = 1;

  bool operator==(const Syllable&) const = default;
};

struct Lips {
  std::string source;  // The name of the file that they were made from.
  Seconds length = 0;
  std::vector<Syllable> syllables;  // In order, and none overlaps the next.

  bool operator==(const Lips&) const = default;
};

// The weights of あ, い, う, え and お. As in MMD, the mouth begins to open two frames early.
std::array<float, kVowelCount> vowel_weights(std::span<const Syllable> syllables, Seconds at);

}  // namespace odori
