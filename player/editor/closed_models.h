#pragma once

#include <algorithm>
#include <vector>

#include "player/project/project.h"

namespace odori {

// The models that were closed or replaced with their swing or IK settings unsaved, until the user has been
// asked.
class ClosedModels {
 public:
  void follow(const Project& before, const Project& project) {
    std::ranges::copy_if(before.models, std::back_inserter(entries_), &ModelEntry::is_unsaved);
    std::erase_if(entries_, [&](const ModelEntry& entry) { return find_model(project, entry.id); });
  }

  // Null if there is none.
  const ModelEntry* first_unsaved() const {
    const auto entry = std::ranges::find_if(entries_, &ModelEntry::is_unsaved);
    return entry == entries_.end() ? nullptr : &*entry;
  }

  void forget(ModelId id) {
    std::erase_if(entries_, [id](const ModelEntry& entry) { return entry.id == id; });
  }

 private:
  std::vector<ModelEntry> entries_;
};

}  // namespace odori
