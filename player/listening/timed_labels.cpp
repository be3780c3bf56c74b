#include "player/listening/timed_labels.h"

#include <algorithm>
#include <cmath>
#include <optional>

#include "base/problems.h"
#include "base/text.h"
#include "base/translation.h"

namespace odori {
namespace {

// That of its last letter. ー carries on the one before.
std::optional<Vowel> vowel_of(std::string_view label, std::optional<Vowel> before) {
  constexpr std::array<std::string_view, kVowelCount> kKana{
      "あかさたなはまやらわがざだばぱぁゃアカサタナハマヤラワガザダバパァャ",
      "いきしちにひみりぎじぢびぴぃイキシチニヒミリギジヂビピィ",
      "うくすつぬふむゆるぐずづぶぷぅゅゔウクスツヌフムユルグズヅブプゥュヴ",
      "えけせてねへめれげぜでべぺぇエケセテネヘメレゲゼデベペェ",
      "おこそとのほもよろをごぞどぼぽぉょオコソトノホモヨロヲゴゾドボポォョ"};
  constexpr size_t kKanaBytes = 3;
  if (const size_t plus = label.find('+'); plus != std::string_view::npos)
    label = label.substr(0, plus).substr(label.substr(0, plus).rfind('-') + 1);
  while (label.ends_with(':')) label.remove_suffix(1);
  if (label == "ー" || label == "-") return before;
  while (label.ends_with("ー")) label.remove_suffix(kKanaBytes);
  if (label.empty() || label == "pau" || label == "pause" || label == "silence" || label == "silE")
    return std::nullopt;
  for (size_t vowel = 0; vowel < kVowelCount; ++vowel) {
    const bool matches =
        is_ascii(label)
            ? (label.back() | ' ') == kVowelWords[vowel].front()
            : kKana[vowel].find(label.substr(label.size() - std::min(label.size(), kKanaBytes))) !=
                  std::string_view::npos;
    if (matches) return static_cast<Vowel>(vowel);
  }
  return std::nullopt;
}

struct TimedLabel {
  double start = 0;
  double end = 0;
  std::string sound;
};

std::vector<TimedLabel> read_label_lines(std::string text) {
  std::ranges::replace(text, '\t', ' ');

  std::vector<TimedLabel> labels;
  for (size_t number = 0; std::string & line : lines_of(text)) {
    ++number;
    std::ranges::replace(line, ',', '.');
    std::vector<std::string> words = split(line, ' ');
    std::erase(words, "");
    // Audacity gives a label's frequencies on a line that begins with a backslash.
    if (words.empty() || words[0] == "\\" || words[0].starts_with('#')) continue;
    words.resize(3);
    const std::optional<double> start = parse_number(words[0]);
    const std::optional<double> end = parse_number(words[1]);
    if (!start || !end || !std::isfinite(*start + *end) || *start < 0 || *end < *start)
      throw Error(tr_format("line {}: {}", number,
                            tr("a label needs a start, an end that is no earlier, and a sound")));
    labels.push_back({*start, *end, std::move(words[2])});
  }
  return labels;
}

}  // namespace

Lips read_timed_labels(std::string_view text) {
  std::vector<TimedLabel> labels = read_label_lines(std::string(text));
  if (labels.empty()) throw Error(tr("it is neither a sound nor a list of timed labels"));
  std::ranges::stable_sort(labels, {}, &TimedLabel::start);
  const double last = std::ranges::max(labels, {}, &TimedLabel::end).end;
  const double per_second = last > 1e5 ? 1e7 : 1;
  Lips lips{.length = last / per_second};
  std::optional<Vowel> vowel;
  for (const TimedLabel& label : labels) {
    vowel = vowel_of(label.sound, vowel);
    if (!vowel) continue;
    if (!lips.syllables.empty())
      lips.syllables.back().end = std::min(lips.syllables.back().end, label.start / per_second);
    lips.syllables.push_back({label.start / per_second, label.end / per_second, *vowel});
  }
  return lips;
}

}  // namespace odori
