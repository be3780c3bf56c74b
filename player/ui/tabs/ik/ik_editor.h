// The sections of the IK tab. One file each.
#pragma once

#include "player/ui/app/ui_state.h"

namespace odori {

// The sections change `draft`, and the tab hands it to the session once they are all drawn.
struct IkEdit {
  UiState& ui;
  const Actor& actor;
  const ModelLabels& labels;
  Selection selection;
  SceneSettings settings;
  IkSettings draft;

  const Model& model() const { return actor.bound_model().prepared->model(); }
  ChainSettings& chain() { return draft.chains[ui.bench.chain]; }
};

// These need a chain.
void draw_solver_section(IkEdit& edit, const ChainStudy& study);
void draw_link_section(IkEdit& edit);

}  // namespace odori
