#pragma once

#include "physics/verlet/overlaps.h"
#include "player/editor/editor.h"

namespace odori {

// What the Swing tab and its overlay show of the selected model, worked out when its settings change.
struct SwingBench {
  // Also keeps `part` in range, and on the part of the selected bone.
  void follow(const Editor& editor);

  const Segment& segment_of(BoneIndex bone) const { return chains.segments[chains.segment_of[bone]]; }

  SwingSettingsPointer swing_settings;  // Null if there is no model.
  Chains chains;
  std::vector<BodyIndex> drivers;
  std::vector<Overlap> overlaps;
  Warnings notes;  // About Bullet.
  std::vector<std::vector<BoneIndex>> bones_by_part;

  PartIndex part = kNone;    // The one being edited.
  bool part_is_new = false;  // To the list, which then scrolls to it.
};

}  // namespace odori
