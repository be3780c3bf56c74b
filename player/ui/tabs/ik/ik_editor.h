// The sections of the IK tab. One file each.
#pragma once

#include "player/ui/app/app.h"

namespace odori {

// The sections change `draft`, and the tab hands it to the editor once they are all drawn.
struct IkEdit {
  App& app;
  const Actor& actor;
  const ModelLabels& labels;
  Selection selection;
  SceneSettings& settings;  // In the editor's draft.
  IkSettings draft;

  const Model& model() const { return actor.bound_model().prepared->model(); }
  ChainSettings& chain() { return draft.chains[app.studies.ik.chain]; }
};

// These need a chain.
void draw_solver_section(IkEdit& edit, const ChainStudy& study);
void draw_link_section(IkEdit& edit);

}  // namespace odori
