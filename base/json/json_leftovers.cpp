#include "base/json/json_leftovers.h"

#include <algorithm>
#include <map>

#include <nlohmann/json.hpp>

#include "base/json/json_fields.h"

namespace odori {
namespace {

using OrderedJson = nlohmann::ordered_json;

JsonStep step_to_item(const OrderedJson& item) {
  if (!item.is_object()) return {"", item.dump()};
  for (const char* key : {"track", "goal", "name", "effector", "bone"}) {
    if (item.contains(key)) return {key, item[key].dump()};
  }
  // A link or a contact.
  std::string ends;
  for (const char* key : {"foot", "from", "to"}) ends += item.value(key, OrderedJson()).dump();
  return {"from", ends};
}

// Null if it is gone. A list that is empty may have been left out, so the last step can make one.
OrderedJson* find_place(OrderedJson& root, const Leftover& leftover) {
  OrderedJson* place = &root;
  for (const JsonStep& step : leftover.place) {
    if (step.subject) {
      const std::vector<JsonStep> items =
          place->is_array() ? steps_to_items(*place) : std::vector<JsonStep>{};
      const auto found = std::ranges::find(items, step);
      if (found == items.end()) return nullptr;
      place = &(*place)[found - items.begin()];
    } else {
      const bool may_make_list = !leftover.key && &step == &leftover.place.back();
      if (!place->is_object() || (!place->contains(step.key) && !may_make_list)) return nullptr;
      place = &place->emplace(step.key, OrderedJson::array()).first.value();
    }
  }
  return place;
}

void put_back(const Leftover& leftover, OrderedJson& place) {
  OrderedJson value = OrderedJson::parse(leftover.json);
  if (leftover.key) {
    if (place.is_object()) place.emplace(*leftover.key, std::move(value));
    return;
  }
  // The user may have made a new part of the same name since.
  const JsonStep step = step_to_item(value);
  if (place.is_array() && (step.key != "name" || std::ranges::count(steps_to_items(place), step) == 0))
    place.push_back(std::move(value));
}

// As the files are written: an entry of a list on one line, unless there are other entries inside it.
// NOLINTNEXTLINE(misc-no-recursion): kJsonDepthLimit bounds it.
std::string lay_out(const OrderedJson& value, bool is_item) {
  if (!value.is_structured()) return value.dump();
  std::vector<std::string> parts;
  for (const auto& member : value.items())
    parts.push_back((value.is_object() ? json_string(member.key()) + ": " : "") +
                    lay_out(member.value(), value.is_array()));
  const bool stays_on_its_line =
      value.is_object() ? is_item : std::ranges::none_of(value, &OrderedJson::is_structured);
  return enclose_json(value.is_object() ? "{}" : "[]", parts,
                      stays_on_its_line ? SIZE_MAX : kLongestJsonLine);
}

}  // namespace

std::vector<JsonStep> steps_to_items(const OrderedJson& list) {
  std::map<std::pair<std::string, std::optional<std::string>>, int> counts;
  std::vector<JsonStep> steps;
  for (const OrderedJson& item : list) {
    JsonStep& step = steps.emplace_back(step_to_item(item));
    step.repeat = counts[{step.key, step.subject}]++;
  }
  return steps;
}

bool has_leftovers_under(const Leftovers& leftovers, std::span<const JsonStep> place) {
  return std::ranges::any_of(leftovers, [&](const Leftover& leftover) {
    return std::ranges::mismatch(place, leftover.place).in1 == place.end();
  });
}

std::string with_leftovers(std::string text, const Leftovers& leftovers) {
  if (leftovers.empty()) return text;
  const size_t start = text.find('{');
  const size_t length = text.rfind('}') + 1 - start;
  OrderedJson root = OrderedJson::parse(text.substr(start, length));
  for (const Leftover& leftover : leftovers) {
    if (OrderedJson* place = find_place(root, leftover)) put_back(leftover, *place);
  }
  return text.replace(start, length, lay_out(root, false));
}

}  // namespace odori
