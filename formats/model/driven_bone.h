#pragma once

#include "formats/model/model.h"

namespace odori {

// A bone that a physics solver moves. It lives here because animation and physics do not know each other.
struct DrivenBone {
  BoneIndex bone = kNone;
  bool rotation_only = false;  // It stays at its place on its parent.
};

}  // namespace odori
