#pragma once

#include <vector>

#include "formats/archive/readmes.h"
#include "player/project/model_entry.h"

namespace odori {

// Shows the comment in a model, and the text files beside it and beside its motions.
class ReadmeDialog {
 public:
  void show(const ModelEntry& entry);
  void close() { readmes_.clear(); }
  bool is_open() const { return !readmes_.empty(); }
  void draw();

 private:
  std::vector<Readme> readmes_;
  size_t chosen_ = 0;
};

}  // namespace odori
