// A reader and a writer of JSON objects with the same members, so that one function template can describe a
// format for both. The writer keeps each number within its bounds, so what it writes can always be read.
#pragma once

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/json/json_text.h"
#include "base/translation.h"

namespace odori {

using Words = std::span<const std::string_view>;

// The double with the same shortest digits. A plain conversion would turn 29.97 into 29.969999.
double as_written(float value);

// A key that is missing leaves its value as it is. Every member throws an Error.
class FieldReader {
 public:
  explicit FieldReader(JsonValue object) : object_(std::move(object)) {}

  void flag(const std::string& key, bool& value) const { object_.read(key, value); }

  template <typename Number>
  void number(const std::string& key, Number& value, float least, float most) const {
    if (const auto found = object_.find(key))
      value = static_cast<Number>(as_written(found->number(least, most)));
  }

  template <int kSize, typename Number>
  void numbers(const std::string& key, glm::vec<kSize, Number>& values, float least, float most) const {
    const std::optional<JsonValue> found = object_.find(key);
    if (!found) return;
    const std::vector<JsonValue> items = found->items();
    if (items.size() != kSize) found->fail(tr_format("must be {} numbers", kSize));
    for (int index = 0; index < kSize; ++index)
      values[index] = static_cast<Number>(items[index].number(least, most));
  }

  // `words` are in the order of the enumerators.
  template <typename Choice>
  void word(const std::string& key, Choice& value, Words words) const {
    if (const auto found = object_.find(key)) value = static_cast<Choice>(found->choice(words));
  }
  template <typename Choice>
  void word(const std::string& key, std::optional<Choice>& value, Words words) const {
    if (object_.find(key)) word(key, value.emplace(), words);
  }

  // `describe` takes fields like these.
  template <typename Describe>
  void object(const std::string& key, Describe describe) const {
    if (const auto found = object_.find(key)) {
      FieldReader fields(*found);
      describe(fields);
    }
  }
  // The same for one that may be absent. `describe` also takes the value.
  template <typename Value, typename Describe>
  void optional(const std::string& key, std::optional<Value>& value, Describe describe) const {
    object(key, [&](FieldReader& fields) { describe(fields, value.emplace()); });
  }

  // Calls `describe` with the value, if the key is there.
  template <typename Value, typename Describe>
  void if_set(const std::string& key, std::optional<Value>& value, Describe describe) const {
    if (object_.find(key)) describe(value.emplace());
  }

 private:
  JsonValue object_;
};

std::string json_string(const std::string& text);

inline constexpr size_t kLongestJsonLine = 100;

// Between the two `brackets`: on one line if that is short enough, and otherwise with a line for each item.
std::string enclose_json(std::string_view brackets, const std::vector<std::string>& items,
                         size_t longest_line = kLongestJsonLine);

class FieldWriter {
 public:
  void json(const std::string& key, std::string_view text);
  void text(const std::string& key, const std::string& value) { json(key, json_string(value)); }
  // Of items that are JSON already. An empty one is left out.
  void list(const std::string& key, const std::vector<std::string>& items);

  void flag(const std::string& key, bool value) { json(key, value ? "true" : "false"); }

  template <typename Number>
  void number(const std::string& key, Number value, float least, float most) {
    json(key, fmt::format("{}", bounded(static_cast<float>(value), least, most)));
  }

  template <int kSize, typename Number>
  void numbers(const std::string& key, const glm::vec<kSize, Number>& values, float least, float most) {
    std::array<float, kSize> items{};
    for (int index = 0; index < kSize; ++index)
      items[index] = bounded(static_cast<float>(values[index]), least, most);
    json(key, fmt::format("[{}]", fmt::join(items, ", ")));
  }

  template <typename Choice>
  void word(const std::string& key, Choice value, Words words) {
    text(key, std::string(words[static_cast<size_t>(value)]));
  }
  template <typename Choice>
  void word(const std::string& key, std::optional<Choice> value, Words words) {
    if (value) word(key, *value, words);
  }

  template <typename Describe>
  void object(const std::string& key, Describe describe) {
    FieldWriter fields;
    describe(fields);
    json(key, fields.finish());
  }
  template <typename Value, typename Describe>
  void optional(const std::string& key, const std::optional<Value>& value, Describe describe) {
    if (value) object(key, [&](FieldWriter& fields) { describe(fields, *value); });
  }

  template <typename Value, typename Describe>
  void if_set(const std::string& /*key*/, const std::optional<Value>& value, Describe describe) {
    if (value) describe(*value);
  }

  std::string finish() const;

 private:
  static float bounded(float value, float least, float most) {
    return value >= least ? std::min(value, most) + 0.0f : least;
  }

  std::vector<std::string> members_;
};

}  // namespace odori
