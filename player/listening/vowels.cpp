#include "player/listening/vowels.h"

#include <valarray>

namespace odori {
namespace {

constexpr size_t kCoefficients = 8;

// A mel cepstrum, without its loudness.
using Timbre = std::valarray<float>;
using Templates = std::array<Timbre, kVowelCount>;

// Of a man's speech, in hertz.
constexpr std::array<glm::vec3, kVowelCount> kFormants{
    {{753, 1385, 2550}, {315, 2172, 2950}, {367, 1332, 2300}, {500, 1947, 2600}, {520, 930, 2600}}};
constexpr std::array<float, kVowelCount> kUsualShares{0.28f, 0.2f, 0.14f, 0.14f, 0.24f};

float squared_distance(const Timbre& a, const Timbre& b) { return ((a - b) * (a - b)).sum(); }

class Cepstrum {
 public:
  Cepstrum() {
    // The first is the slope, which says more of the microphone and of effort than the others do.
    for (size_t band = 0; band < bands_.size(); ++band) {
      Timbre& cosines = cosines_.emplace_back(kCoefficients);
      for (size_t order = 0; order < kCoefficients; ++order)
        cosines[order] = (order == 0 ? 0.75f : 1) *
                         rounded::cos(kPi * (static_cast<float>(band) + 0.5f) *
                                      static_cast<float>(order + 1) / static_cast<float>(bands_.size()));
    }
  }

  // The valleys are filled in, as they hold only noise.
  Timbre of(std::span<const float> powers) const {
    const auto emphasised = [&](size_t band) {
      return powers[band] * bands_[band].centre * bands_[band].centre;
    };
    float peak = 1e-20f;
    for (size_t band = 0; band < bands_.size(); ++band) peak = std::max(peak, emphasised(band));
    Timbre timbre(kCoefficients);
    for (size_t band = 0; band < bands_.size(); ++band)
      timbre += cosines_[band] * rounded::log(emphasised(band) / peak + 0.003f);
    return timbre;
  }

  // A buzz through a row of resonators.
  Timbre of_formants(const glm::vec3& formants, float stretch) const {
    constexpr int kStep = 10;
    std::vector<float> powers(bands_.size());
    for (int step = 0; step < 6000 / kStep; ++step) {
      const auto hertz = static_cast<float>(step * kStep);
      float power = 1 / (1 + hertz * hertz / (300 * 300));
      for (const float formant : {formants.x, formants.y, formants.z, 3500.0f, 4500.0f, 5500.0f, 6500.0f}) {
        const float ratio = hertz / (formant * stretch);
        const float damping = (70 / (formant * stretch) + 0.047f) * ratio;
        power /= (1 - ratio * ratio) * (1 - ratio * ratio) + damping * damping;
      }
      for (size_t band = 0; band < bands_.size(); ++band)
        powers[band] += power * bands_[band].weight_at(hertz) / bands_[band].reach;
    }
    return of(powers);
  }

 private:
  std::vector<Band> bands_ = vowel_bands();
  std::vector<Timbre> cosines_;
};

struct Clusters {
  Clusters(const Templates& templates, std::span<const Timbre> heard) {
    sums.fill(Timbre(kCoefficients));
    for (const Timbre& timbre : heard) {
      const auto nearest =
          std::ranges::min_element(templates, {},
                                   [&](const Timbre& centre) { return squared_distance(centre, timbre); }) -
          templates.begin();
      sums[nearest] += timbre;
      ++counts[nearest];
      error += squared_distance(templates[nearest], timbre);
    }
  }

  Templates sums;
  std::array<float, kVowelCount> counts{};
  float error = 0;
};

// With the voice's own middle and spread.
Templates fitted_templates(const Cepstrum& cepstrum, float stretch, std::span<const Timbre> heard) {
  const auto count = static_cast<float>(heard.size());
  Timbre mean(kCoefficients);
  for (const Timbre& timbre : heard) mean += timbre / count;
  float spread = 0;
  for (const Timbre& timbre : heard) spread += squared_distance(timbre, mean) / count;

  Templates templates;
  Timbre usual_mean(kCoefficients);
  float usual_spread = 0;
  for (size_t vowel = 0; vowel < kVowelCount; ++vowel)
    usual_mean += kUsualShares[vowel] * (templates[vowel] = cepstrum.of_formants(kFormants[vowel], stretch));
  for (size_t vowel = 0; vowel < kVowelCount; ++vowel)
    usual_spread += kUsualShares[vowel] * squared_distance(templates[vowel], usual_mean);
  for (Timbre& centre : templates)
    centre = (centre - usual_mean) * (0.9f * std::sqrt(spread / usual_spread)) + mean;

  // The voice may use its vowels in other shares.
  Timbre shift(kCoefficients);
  for (int round = 0; round < 4; ++round) {
    const Clusters clusters(templates, heard);
    Timbre step = -0.3f * shift;
    for (size_t vowel = 0; vowel < kVowelCount; ++vowel)
      step += (clusters.sums[vowel] - clusters.counts[vowel] * templates[vowel]) * (0.7f / count);
    for (Timbre& centre : templates) centre += step;
    shift += step;
  }
  return templates;
}

Templates learn_templates(const Cepstrum& cepstrum, std::span<const Timbre> heard) {
  Templates first;
  float least_error = INFINITY;
  for (int percent = 88; percent < 155; percent += 4) {
    const Templates tried = fitted_templates(cepstrum, static_cast<float>(percent) / 100, heard);
    const float error = Clusters(tried, heard).error;
    if (error >= least_error) continue;
    least_error = error;
    first = tried;
  }
  // Each stays tied to where it began, so that a vowel that is never sung takes none from the others.
  const float tie = 0.03f * static_cast<float>(heard.size());
  Templates templates = first;
  for (int round = 0; round < 6; ++round) {
    const Clusters clusters(templates, heard);
    for (size_t vowel = 0; vowel < kVowelCount; ++vowel)
      templates[vowel] = (clusters.sums[vowel] + tie * first[vowel]) / (clusters.counts[vowel] + tie);
  }
  return templates;
}

}  // namespace

std::vector<Vowel> classify_vowels(const Spectrogram& spectrogram, std::span<const size_t> clear) {
  constexpr size_t kMostHeard = 3000;
  const Cepstrum cepstrum;
  std::vector<Timbre> heard;
  for (size_t index = 0; index < clear.size(); index += clear.size() / kMostHeard + 1)
    heard.push_back(cepstrum.of(spectrogram[clear[index]]));
  const Templates templates = learn_templates(cepstrum, heard);

  // Each slice has a say in its neighbours.
  std::vector<std::array<float, kVowelCount>> distances(spectrogram.size() + 2);
  for (size_t slice = 0; slice < spectrogram.size(); ++slice) {
    const Timbre timbre = cepstrum.of(spectrogram[slice]);
    for (size_t vowel = 0; vowel < kVowelCount; ++vowel) {
      const float distance = squared_distance(timbre, templates[vowel]);
      for (size_t row = slice; row < slice + 3; ++row) distances[row][vowel] += distance;
    }
  }
  std::vector<Vowel> vowels(spectrogram.size());
  for (size_t slice = 0; slice < vowels.size(); ++slice)
    vowels[slice] =
        static_cast<Vowel>(std::ranges::min_element(distances[slice + 1]) - distances[slice + 1].begin());
  return vowels;
}

}  // namespace odori
