// The sections of the Swing tab. One file each.
#pragma once

#include "player/ui/app/app.h"

namespace odori {

// The sections change `draft`, and the tab hands it to the editor once they are all drawn.
struct SwingEdit {
  App& app;
  const ModelEntry& entry;
  const ModelLabels& labels;
  SwingBench& view;
  Selection selection;
  SwingSettings draft;

  const Model& model() const { return entry.prepared->model(); }
  const Skin& skin() const { return *entry.skin; }
  bool has_swinging_selection() const {
    return selection.bone != kNone && view.chains.segment_of[selection.bone] != kNone;
  }

  // The selected bone if it swings, else the whole part.
  std::span<const BoneIndex> chosen_bones() const {
    return has_swinging_selection() ? std::span(&selection.bone, 1)
                                    : std::span(view.bones_by_part[view.part]);
  }
};

// These two need a part.
void draw_main_sliders(SwingEdit& edit);
void draw_other_sliders(SwingEdit& edit);

void draw_bone_section(SwingEdit& edit);
void draw_collider_section(SwingEdit& edit);
void draw_weather_section(SwingEdit& edit);
void draw_bullet_section(SwingEdit& edit);

}  // namespace odori
