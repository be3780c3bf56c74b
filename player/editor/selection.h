#pragma once

#include "player/project/project.h"

namespace odori {

struct Selection {
  size_t entry = 0;  // Into Project::models, unless that is empty.
  BoneIndex bone = kNone;
  BodyIndex body = kNone;
  int32_t collider = kNone;  // Into the model's SwingSettings, as is the link.
  int32_t link = kNone;
  int32_t fix = kNone;

  bool operator==(const Selection&) const = default;
};

// What is selected once `before` has become `project`. A new dancer takes the selection. Otherwise it stays
// with its model for as long as that is there, also through a reload of its file.
Selection follow_selection(Selection selection, const Project& before, const Project& project);

}  // namespace odori
