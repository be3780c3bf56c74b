// What a saved file held that odori made no use of: keys that it does not know, and entries about bones that
// the model lacks. They are written back, so that saving loses nothing, and so that they work again if the
// bones return.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include <nlohmann/json_fwd.hpp>

namespace odori {

// One step down into JSON. An item of a list goes by what it is about, as its place in the list may change.
struct JsonStep {
  std::string key;                     // Of a member, or the one that names the item, such as "bone".
  std::optional<std::string> subject;  // For an item: that key's value, as JSON.
  int repeat = 0;                      // How many items before it have the same subject.

  bool operator==(const JsonStep&) const = default;
};

// One for each item of the list.
std::vector<JsonStep> steps_to_items(const nlohmann::ordered_json& list);

struct Leftover {
  std::vector<JsonStep> place;     // Of the object or list that it was in.
  std::optional<std::string> key;  // An item of a list has none.
  std::string json;

  bool operator==(const Leftover&) const = default;
};

using Leftovers = std::vector<Leftover>;

bool has_leftovers_under(const Leftovers& leftovers, std::span<const JsonStep> place);

// Puts them back into the text of an object, which may start with comments. Those that lay in something which
// is gone go with it.
std::string with_leftovers(std::string text, const Leftovers& leftovers);

}  // namespace odori
