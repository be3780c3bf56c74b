#include "base/json/json_text.h"

#include <algorithm>
#include <cmath>
#include <sstream>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "base/limits.h"
#include "base/text.h"
#include "base/translation.h"

namespace odori {
namespace {

using Json = nlohmann::ordered_json;

[[noreturn]] void fail_at(int line, std::string_view cause) {
  throw Error(printable(tr_format("line {}: {}", line, cause)));
}

// The library's message, less its code, its position and its copy of the text.
std::string plain_cause(std::string message) {
  if (const size_t dash = message.find(" - "); dash != std::string::npos) message.erase(0, dash + 3);
  if (message.starts_with('[')) message.erase(0, message.find(' ') + 1);
  message.erase(std::min(message.find("; last read"), message.size()));
  if (message.starts_with("unexpected ']'") || message.starts_with("unexpected '}'; expected string"))
    return tr_format("a comma or a bracket too many: {}", message);
  if (message.find("; expected ']'") != std::string::npos ||
      message.find("; expected '}'") != std::string::npos)
    return tr_format("a comma or a bracket is missing: {}", message);
  return message;
}

// The line of the last character, other than white space, that has been taken from a stream.
class LineCounter {
 public:
  explicit LineCounter(std::string text) : text_(std::move(text)), stream_(text_) {}

  std::istream& stream() { return stream_; }

  int line() {
    const auto taken = static_cast<size_t>(stream_.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in));
    const size_t last = std::string_view(text_).substr(0, taken).find_last_not_of(" \t\r\n");
    for (; last != std::string::npos && counted_ < last; ++counted_)
      line_ += text_[counted_] == '\n' || (text_[counted_] == '\r' && text_[counted_ + 1] != '\n') ? 1 : 0;
    return line_;
  }

 private:
  std::string text_;
  std::istringstream stream_;
  size_t counted_ = 0;
  int line_ = 1;
};

}  // namespace

JsonText::JsonText(std::string_view bytes) {
  require_within(kTextFileLimit, mebibytes(bytes.size()));
  struct Level {
    std::string path;
    std::optional<std::string> key;  // An array has none.
    int items = 0;
  };
  LineCounter lines(decode_text_file(bytes));
  const auto check = [&](const Limit& limit, uint64_t count) {
    if (count > limit.most) fail_at(lines.line(), describe_excess(limit, count));
  };
  std::vector<Level> levels;
  const auto note = [&](int depth, Json::parse_event_t event, const Json& parsed) {
    using enum Json::parse_event_t;
    check(kJsonDepthLimit, depth);
    check(kJsonValueLimit, places_.size());
    if (event == object_end || event == array_end) {
      levels.pop_back();
    } else if (event == key) {
      check(kJsonKeyLimit, levels.back().key.emplace(parsed.get<std::string>()).size());
    } else {
      Place place{lines.line()};
      std::string path;
      if (!levels.empty()) {
        Level& level = levels.back();
        path = level.path + '/' + level.key.value_or(std::to_string(level.items++));
        check(level.key ? kJsonMemberLimit : kJsonItemLimit, level.items);
        place.unread_key = level.key;
      }
      if (!places_.emplace(path, place).second)
        fail_at(place.line, tr_format("\"{}\" is given twice", place.unread_key.value_or("")));
      if (event != value) levels.push_back({path});
    }
    return true;
  };
  try {
    root_ = std::make_unique<Json>(Json::parse(lines.stream(), note, true, true));
  } catch (const Json::exception& error) {
    fail_at(lines.line(), places_.empty() ? tr("this is not JSON") : plain_cause(error.what()));
  }
}

JsonText::~JsonText() = default;

Warnings JsonText::unread_keys() const {
  RepairLog log;
  std::string unread_parent = "none";
  for (const auto& [path, place] : places_) {
    if (!place.unread_key || path.starts_with(unread_parent)) continue;
    log.add(tr_format("\"{}\" on line {}", *place.unread_key, place.line), tr("no such setting; ignored"));
    unread_parent = path + '/';
  }
  Warnings warnings;
  log.append_to(warnings);
  return warnings;
}

void JsonValue::fail(std::string_view cause) const {
  fail_at(text_->places_[path_].line, fmt::format("{} {}", name_, cause));
}

std::optional<JsonValue> JsonValue::find(const std::string& key) const {
  if (!value_->is_object()) fail(tr("must be an object, in braces"));
  const auto found = value_->find(key);
  if (found == value_->end()) return std::nullopt;
  text_->places_[path_ + '/' + key].unread_key.reset();
  if (found->is_null()) return std::nullopt;
  return JsonValue(*text_, *found, path_ + '/' + key, '"' + key + '"');
}

JsonValue JsonValue::require(const std::string& key) const {
  const std::optional<JsonValue> found = find(key);
  if (!found) fail(tr_format("has no \"{}\"", key));
  return *found;
}

std::vector<JsonValue> JsonValue::items() const {
  if (!value_->is_array()) fail(tr("must be a list, in square brackets"));
  std::vector<JsonValue> items;
  for (const Json& item : *value_)
    items.emplace_back(*text_, item, fmt::format("{}/{}", path_, items.size()),
                       tr_format("an item of {}", name_));
  return items;
}

std::vector<JsonValue> JsonValue::items_of(const std::string& key) const {
  const std::optional<JsonValue> list = find(key);
  return list ? list->items() : std::vector<JsonValue>{};
}

float JsonValue::number(float least, float most) const {
  if (!value_->is_number()) fail(tr("must be a number, without quotes"));
  const auto number = value_->get<double>();
  const auto rounded = static_cast<float>(std::clamp(number, -1e30, 1e30));
  if (rounded < least || rounded > most)
    fail(tr_format("is {}, but must be from {} to {}", number, least, most));
  return rounded;
}

int JsonValue::whole_number(int least, int most) const {
  const float value = number(static_cast<float>(least), static_cast<float>(most));
  if (value != std::round(value)) fail(tr("must be a whole number"));
  return static_cast<int>(value);
}

bool JsonValue::flag() const {
  if (!value_->is_boolean()) fail(tr("must be true or false, without quotes"));
  return value_->get<bool>();
}

bool JsonValue::is_text() const { return value_->is_string(); }

std::string JsonValue::text() const {
  if (!value_->is_string()) fail(tr("must be text, in double quotes"));
  return value_->get<std::string>();
}

glm::vec3 JsonValue::vector(float least, float most) const {
  if (!value_->is_array() || value_->size() != 3) fail(tr("must be three numbers, as in [0, 1.5, 0]"));
  const std::vector<JsonValue> parts = items();
  return {parts[0].number(least, most), parts[1].number(least, most), parts[2].number(least, most)};
}

size_t JsonValue::choice(std::span<const std::string_view> words) const {
  const auto found = std::ranges::find(words, fold_file_name(trim(text())));
  if (found == words.end())
    fail(tr_format("is \"{}\", but must be one of: {}", text(), fmt::to_string(fmt::join(words, ", "))));
  return found - words.begin();
}

int JsonValue::require_version_up_to(int newest) const {
  const int version = whole_number(1, 1'000'000);
  if (version > newest) fail(tr_format("is above {}, so the file needs a newer odori", newest));
  return version;
}

void JsonValue::read(const std::string& key, float least, float most, float& value) const {
  if (const auto found = find(key)) value = found->number(least, most);
}

void JsonValue::read(const std::string& key, bool& value) const {
  if (const auto found = find(key)) value = found->flag();
}

std::string JsonValue::keep() const {
  auto& places = text_->places_;
  for (auto place = places.lower_bound(path_ + '/');
       place != places.end() && place->first.starts_with(path_ + '/'); ++place)
    place->second.unread_key.reset();
  return value_->dump();
}

void JsonValue::set_aside() const {
  keep();
  text_->places_[path_].is_set_aside = true;
}

Leftovers JsonValue::take_leftovers() const {
  std::vector<JsonStep> place;
  Leftovers leftovers;
  collect_leftovers(place, leftovers);
  text_->places_[path_].is_taken = true;
  return leftovers;
}

// NOLINTNEXTLINE(misc-no-recursion): kJsonDepthLimit bounds it.
void JsonValue::collect_leftovers(std::vector<JsonStep>& place, Leftovers& leftovers) const {
  if (!value_->is_structured()) return;
  const std::vector<JsonStep> items = value_->is_array() ? steps_to_items(*value_) : std::vector<JsonStep>{};
  for (size_t index = 0; const auto& member : value_->items()) {
    const JsonValue inner(*text_, member.value(), path_ + '/' + member.key(), name_);
    const JsonStep step = value_->is_array() ? items[index++] : JsonStep{member.key()};
    const JsonText::Place& facts = text_->places_[inner.path_];
    if (facts.unread_key || facts.is_set_aside) {
      leftovers.push_back(
          {place, step.subject ? std::nullopt : std::optional(step.key), member.value().dump()});
    } else if (!facts.is_taken) {
      place.push_back(step);
      inner.collect_leftovers(place, leftovers);
      place.pop_back();
    }
  }
}

}  // namespace odori
