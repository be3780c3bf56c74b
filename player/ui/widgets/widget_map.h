#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include <glm/vec2.hpp>

namespace odori {

// Writes down where each widget that can be used is, under its English name, and all the text that can be
// read. Tests and the script that takes the manual's screenshots find widgets by it. One may exist at a time.
//
// The file's first line is the pointer's x and y. Each other line has a widget's x, y, width and height, and
// its name.
class WidgetMap {
 public:
  explicit WidgetMap(std::filesystem::path path);
  WidgetMap(const WidgetMap&) = delete;
  WidgetMap& operator=(const WidgetMap&) = delete;
  ~WidgetMap();

  void add(std::string_view name, glm::vec2 corner, glm::vec2 size);
  // Nothing is written unless the layout `has_settled`. Throws an Error.
  void end_frame(glm::vec2 pointer, bool has_settled);

 private:
  std::filesystem::path path_;
  std::string lines_;
  std::string written_;
};

// These do nothing unless there is a WidgetMap. The first is for the last item.
void name_item(std::string_view name);
void name_place(std::string_view name, glm::vec2 corner, glm::vec2 size);

}  // namespace odori
