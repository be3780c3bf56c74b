// JSON that people edit by hand: it may have comments, and every complaint about it gives a line.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <set>
#include <span>

#include <nlohmann/json_fwd.hpp>

#include "base/json/json_leftovers.h"
#include "base/problems.h"
#include "base/transform.h"
#include "base/translation.h"

namespace odori {

class JsonText;

// A value in a JsonText, which must outlive it. Reading it as what it is not throws an Error.
class JsonValue {
 public:
  JsonValue(JsonText& text, const nlohmann::ordered_json& value, std::string path, std::string name)
      : text_(&text), value_(&value), path_(std::move(path)), name_(std::move(name)) {}

  bool is_text() const;
  std::optional<JsonValue> find(const std::string& key) const;
  JsonValue require(const std::string& key) const;
  std::vector<JsonValue> items() const;
  // None if the key is missing.
  std::vector<JsonValue> items_of(const std::string& key) const;

  float number(float least, float most) const;
  int whole_number(int least, int most) const;
  bool flag() const;
  std::string text() const;
  glm::vec3 vector(float least, float most) const;
  size_t choice(std::span<const std::string_view> words) const;
  // As the number of a format.
  int require_version_up_to(int newest) const;

  // These leave `value` as it is if the key is missing.
  void read(const std::string& key, float least, float most, float& value) const;
  void read(const std::string& key, bool& value) const;

  // As JSON on one line. Its keys then count as read.
  std::string keep() const;

  // Makes the whole of it a leftover, of which there is no warning.
  void set_aside() const;
  // Of this value, once it has been read: what was set aside, and the keys that nothing has asked for. They
  // are then no longer among the leftovers of the values around it.
  Leftovers take_leftovers() const;

  [[noreturn]] void fail(std::string_view cause) const;

 private:
  void collect_leftovers(std::vector<JsonStep>& place, Leftovers& leftovers) const;

  JsonText* text_;
  const nlohmann::ordered_json* value_;
  std::string path_;
  std::string name_;  // For messages.
};

class JsonText {
 public:
  // In any encoding that decode_text_file() knows. Throws an Error.
  explicit JsonText(std::string_view bytes);
  JsonText(const JsonText&) = delete;
  JsonText& operator=(const JsonText&) = delete;
  ~JsonText();

  JsonValue root() { return {*this, *root_, "", tr("the file")}; }

  // One for each key that nothing has asked for, which is most likely misspelt.
  Warnings unread_keys() const;

 private:
  friend class JsonValue;

  struct Place {
    int line = 1;
    std::optional<std::string> unread_key;
    bool is_set_aside = false;
    bool is_taken = false;
  };

  std::map<std::string, Place> places_;  // By path, such as /bones/3/name.
  std::unique_ptr<const nlohmann::ordered_json> root_;
};

}  // namespace odori
