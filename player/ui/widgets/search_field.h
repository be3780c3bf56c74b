#pragma once

#include <array>

#include "player/ui/widgets/labels.h"

namespace odori {

// A field to search in, as wide as the space left. It keeps its text itself.
class SearchField {
 public:
  void draw();
  bool is_empty() const { return text_.front() == '\0'; }
  // By its name or its gloss, in capitals or not.
  bool finds(const Label& label) const;

 private:
  std::array<char, 64> text_{};
};

}  // namespace odori
