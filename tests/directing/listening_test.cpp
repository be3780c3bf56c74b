#include <fstream>
#include <iostream>
#include <numbers>
#include <random>

#include "base/code_page.h"
#include "base/files/file_io.h"
#include "player/listening/beats.h"
#include "player/listening/lip_sync.h"
#include "player/listening/timed_labels.h"
#include "player/listening/voice.h"
#include "tests/support/files.h"
#include "tests/support/models.h"

namespace odori::test {
namespace {

constexpr int kRate = 11025;

// `level_at` takes a time.
template <typename LevelAt>
void add_sound(Sound& sound, Seconds start, Seconds length, LevelAt level_at) {
  for (auto index = static_cast<size_t>(start * kRate);
       index < std::min(static_cast<size_t>((start + length) * kRate), sound.samples.size()); ++index) {
    const auto level = static_cast<int16_t>(sound.samples[index][0] +
                                            6000 * level_at(static_cast<double>(index) / kRate - start));
    sound.samples[index] = {level, level};
  }
}

Sound silence(Seconds length) {
  return {kRate, std::vector<Sound::Sample>(static_cast<size_t>(length * kRate))};
}

// The first beat of each bar has a bass drum.
void add_drums(Sound& sound, Seconds first, Seconds period) {
  std::mt19937 random(1);
  std::uniform_real_distribution<double> noise(-1, 1);
  for (int beat = 0; first + beat * period < sound.length(); ++beat)
    add_sound(sound, first + beat * period, 0.3, [&](double time) {
      return 0.4 * noise(random) * std::exp(-50 * time) +
             (beat % 4 == 0 ? 3 : 0.5) * std::sin(345 * time) * std::exp(-9 * time);
    });
}

// Harmonics under three peaks. They are a woman's vowels, which the program's own table does not have.
Sound sung(std::span<const Syllable> syllables, double pitch, double stretch) {
  constexpr std::array<std::array<double, 3>, kVowelCount> kFormants{
      {{900, 1500, 2900}, {350, 2700, 3400}, {400, 1600, 2700}, {560, 2300, 3000}, {540, 950, 2900}}};
  Sound sound = silence(syllables.back().end + 1);
  for (const Syllable& syllable : syllables) {
    for (int harmonic = 1; harmonic * pitch < 4000; ++harmonic) {
      const double hertz = harmonic * pitch;
      double gain = 0;
      for (double weight = 1; const double formant : kFormants[static_cast<size_t>(syllable.vowel)]) {
        gain += weight / (1 + std::pow((hertz - stretch * formant) / 110, 2));
        weight /= 2.5;
      }
      add_sound(sound, syllable.start, syllable.end - syllable.start, [&](double time) {
        return gain * std::sin(2 * std::numbers::pi * hertz * time + harmonic * harmonic);
      });
    }
  }
  return sound;
}

std::vector<Syllable> scale_of_vowels() {
  std::vector<Syllable> syllables(10);
  for (int index = 0; Syllable & syllable : syllables) {
    const Seconds start = 0.5 + 0.25 * index + (index >= 5 ? 1 : 0);
    syllable = {start, start + 0.2, static_cast<Vowel>(index++ * 3 % 5)};
  }
  return syllables;
}

// As shares. The mouth is judged in the middle of each vowel, and on every frame of each pause.
struct LipScore {
  LipScore(std::span<const Syllable> found, std::span<const Syllable> vowels,
           std::span<const glm::dvec2> pauses) {
    for (const Syllable& syllable : vowels) {
      const auto weights = vowel_weights(found, (syllable.start + syllable.end) / 2);
      open += std::ranges::max(weights) > 0.3f ? 1 / static_cast<double>(vowels.size()) : 0;
      right +=
          weights[static_cast<size_t>(syllable.vowel)] > 0.3f ? 1 / static_cast<double>(vowels.size()) : 0;
    }
    int pause_frames = 0;
    for (const glm::dvec2& pause : pauses) {
      for (int frame = 0; pause.x + frame / kFramesPerSecond < pause.y; ++frame, ++pause_frames)
        shut += std::ranges::max(vowel_weights(found, pause.x + frame / kFramesPerSecond)) < 0.05f ? 1 : 0;
    }
    shut /= pause_frames;
  }

  double open = 0;
  double shut = 0;
  double right = 0;
};

TEST(LipSync, HearsTheVowelsOfALowVoiceAndAHighOne) {
  const std::vector<Syllable> truth = scale_of_vowels();
  for (const auto& [pitch, stretch] : {std::pair(120.0, 0.85), {240.0, 1.0}, {330.0, 1.12}}) {
    const Voice voice = listen_to_voice(sung(truth, pitch, stretch));
    const LipScore score(voice.syllables, truth, {{{0, 0.5}, {1.7, 2.75}, {3.95, 4.9}}});
    EXPECT_GT(std::min({score.open, score.shut, score.right}), 0.89) << pitch;
    EXPECT_FALSE(voice.seems_mixed) << pitch;
  }
}

TEST(LipSync, KnowsAMixAndSilence) {
  Sound mix = sung(scale_of_vowels(), 240, 1);
  add_drums(mix, 0, 0.3);
  EXPECT_TRUE(listen_to_voice(mix).seems_mixed);
  EXPECT_EQ(listen_to_voice(silence(2)).syllables.size(), 0U);
  EXPECT_EQ(listen_to_voice({}).syllables.size(), 0U);
}

TEST_F(RealFiles, LipsFollowTheSong) {
  const TemporaryFolder folder;
  const LipSync labelled = load_lip_sync(corpus / "voice/song.wav");
  EXPECT_THAT(labelled.notes, mentions("song.lab"));
  const LipSync heard = load_lip_sync(folder.write("song.wav", read_file(corpus / "voice/song.wav")));
  EXPECT_THAT(heard.notes, testing::IsEmpty());
  std::vector<glm::dvec2> pauses;
  std::ifstream labels(corpus / "voice/song.lab");
  glm::dvec2 times(0);
  for (std::string sound; labels >> times.x >> times.y >> sound;) {
    if (sound == "sil" || sound == "pau") pauses.push_back(times / 1e7);
  }
  const LipScore score(heard.lips->syllables, labelled.lips->syllables, pauses);
  std::cout << "Open " << score.open << ", shut " << score.shut << ", right " << score.right << "\n";
  EXPECT_GE(score.open, 0.9);
  EXPECT_GE(score.shut, 0.9);
  EXPECT_GE(score.right, 0.7);
}

TEST(TimedLabels, AreTheSameInEveryForm) {
  const std::vector<Syllable> expected{{0.5, 1, Vowel::kA}, {1, 1.25, Vowel::kO}};
  const TemporaryFolder folder;
  for (const std::string& text :
       {std::string("0 5000000 sil\n5000000 10000000 a\n10000000 12500000 o\n12500000 20000000 pau"),
        std::string("  5000000  10000000 x^k-a+o=N/A:-1+2\r\n\r\n10000000 12500000 k^a-O+N=x\r\n"),
        std::string("1,0\t1,25\tsho\r\\\t100\t200\r0,5\t1,0\tKA\r"),
        encode("0.5\t1\tかー\n1\t1.25\tショ\n1.25\t2\tん", CodePage::kCp932),
        encode("\uFEFF0.5 1.1 あ\n1 1.25 を\n2 2", CodePage::kUtf16Le)})
    EXPECT_TRUE(load_lip_sync(folder.write("a.lab", text)).lips->syllables == expected) << text;
}

TEST(TimedLabels, BadOnesAreRefusedByName) {
  const TemporaryFolder folder;
  const auto complaint = [&](const char* name, std::string_view text) {
    return error_from([&] { load_lip_sync(folder.write(name, text)); });
  };
  EXPECT_THAT(complaint("a.lab", "0 1 a\n3 2 i"), testing::HasSubstr("a.lab: line 2"));
  EXPECT_THAT(complaint("a.txt", ""), testing::HasSubstr("a.txt: it is neither"));
  EXPECT_THAT(complaint("b.lab", "0 5000 a"), testing::HasSubstr("limit of 1800"));
  EXPECT_THAT(complaint("a.wav", "hello"), testing::HasSubstr("a.wav"));
}

TEST(Beats, BarsBeginOnTheBassDrumAtAnyTempo) {
  for (const double tempo : {96.0, 137.0, 160.0}) {
    Sound sound = silence(20);
    add_drums(sound, 0.7, 60 / tempo);
    const std::vector<Seconds> bars = find_bars(sound);
    EXPECT_GE(bars.size(), 5U) << tempo;
    for (const Seconds bar : bars) EXPECT_NEAR(std::remainder(bar - 0.7, 240 / tempo), 0, 0.035) << tempo;
  }
}

TEST(Beats, NoiseAndSilenceHaveNone) {
  Sound sound = silence(20);
  EXPECT_EQ(find_bars(sound).size(), 0U);
  std::mt19937 random(1);
  add_sound(sound, 0, 20,
            [&](double /*time*/) { return std::uniform_real_distribution<double>(-1, 1)(random); });
  EXPECT_EQ(find_bars(sound).size(), 0U);
}

}  // namespace
}  // namespace odori::test
