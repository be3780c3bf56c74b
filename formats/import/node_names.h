#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "formats/model/humanoid_map.h"

namespace odori {

// What a node's name says, whichever program made it.
class NodeName {
 public:
  explicit NodeName(std::string_view name);

  Side side() const { return side_; }
  // Of its words together, without the side.
  size_t length() const;

  // `words` have spaces between them. Those in Japanese may be anywhere in the name.
  bool has_any(std::string_view words) const;

  // Whether it is the other with a number added, as Blender names the pieces of a bone that is split.
  bool continues(const NodeName& other) const;

  // A Biped's fingers are Finger0, Finger01 and Finger02 for the thumb, then Finger1 and so on.
  std::optional<size_t> biped_finger() const;

 private:
  std::vector<std::string> words_;
  Side side_ = Side::kMiddle;
};

// Gives out names that differ from each other.
class UniqueNames {
 public:
  // With a number after it, if that is needed.
  std::string claim(const std::string& name);

 private:
  std::set<std::string> taken_;
  size_t repeats_ = 1;
};

}  // namespace odori
