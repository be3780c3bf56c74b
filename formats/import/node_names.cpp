#include "formats/import/node_names.h"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.h"
#include "formats/model/standard_names.h"

namespace odori {

NodeName::NodeName(std::string_view name) {
  constexpr size_t kLongestName = 200;
  constexpr auto kSideWords = std::to_array<std::pair<std::string_view, Side>>(
      {{"left", Side::kLeft}, {"right", Side::kRight}, {"左", Side::kLeft}, {"右", Side::kRight}});
  for (std::string& word : words_of_name(name.substr(0, kLongestName))) {
    if (word == "l" || word == "r") word = word == "l" ? "left" : "right";
    for (const auto& [prefix, side] : kSideWords) {
      if (!word.starts_with(prefix)) continue;
      side_ = side;
      word.erase(0, prefix.size());
    }
    if (!word.empty()) words_.push_back(std::move(word));
  }
}

size_t NodeName::length() const {
  size_t length = 0;
  for (const std::string& word : words_) length += word.size();
  return length;
}

bool NodeName::has_any(std::string_view words) const {
  for (size_t start = 0; start < words.size();) {
    const std::string_view wanted = words.substr(start, words.find(' ', start) - start);
    start += wanted.size() + 1;
    const auto matches = [&](const std::string& word) {
      return word == wanted || (!is_ascii(wanted) && word.find(wanted) != std::string::npos);
    };
    if (std::ranges::any_of(words_, matches)) return true;
  }
  return false;
}

bool NodeName::continues(const NodeName& other) const {
  return words_.size() == other.words_.size() + 1 && words_.back().starts_with("00") &&
         std::ranges::equal(other.words_, std::span(words_).first(other.words_.size()));
}

std::optional<size_t> NodeName::biped_finger() const {
  if (words_.size() < 2 || words_[words_.size() - 2] != "finger" || !has_any("bip biped"))
    return std::nullopt;
  return words_.back()[0] - '0';
}

std::string UniqueNames::claim(const std::string& name) {
  std::string unique = name;
  while (!taken_.insert(unique).second) unique = fmt::format("{} ({})", name, ++repeats_);
  return unique;
}

}  // namespace odori
