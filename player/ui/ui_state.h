#pragma once

#include <string>
#include <vector>

#include "player/analysis/analyst.h"
#include "player/doctor/checkup.h"
#include "player/render/render_settings.h"
#include "player/scene/session.h"
#include "player/ui/bakery.h"
#include "player/ui/export_dialog.h"
#include "player/ui/file_browser.h"
#include "player/ui/ik_bench.h"
#include "player/ui/labels.h"
#include "player/ui/language.h"
#include "player/ui/sound_player.h"
#include "player/ui/swing_view.h"

namespace odori {

// In the window's coordinates, from the top left.
struct Rect {
  glm::vec2 corner{0};
  glm::vec2 size{1};
};

inline constexpr int kAutomaticSamples = 0;

struct Overlays {
  bool bones = false;
  bool ik = false;
  bool bodies = false;
  bool footprints = true;  // Only while the Fit tab is open.
  bool swing = true;       // Only while the Swing tab is open.
};

enum class Handle : uint8_t { kNothing, kMove, kTurn, kScale, kWipe };

// In two rows. The second, from kSwing, is for testing.
enum class Tab : uint8_t { kScene, kFit, kMorphs, kBones, kView, kSwing, kCompare, kIk, kDoctor };

// A drag of the gizmo, with what it needs of how things stood when it began.
struct GizmoDrag {
  enum class Kind : uint8_t { kSlide, kMoveAlong, kTurnAbout };

  Kind kind = Kind::kSlide;
  BoneIndex bone = kNone;
  int part = 0;       // Which arrow or ring.
  glm::vec3 axis{0};  // In the model's axes.
  glm::vec2 gain{0};  // Units or radians for each pixel that the pointer goes in x and y.
  glm::vec2 pointer{0};
  glm::vec3 centre{0};
  std::shared_ptr<const Rig> rig;
  HandPose pose;
  bool has_moved = false;
};

// A finding, in a form that outlasts the list that it is in.
using FindingKey = std::tuple<Fault, BoneIndex, std::string, std::string>;

// What the timeline plots.
struct PlotChoice {
  Measure measure = Measure::kClip;
  std::string part;  // The whole model, if there is none of this name.
};

// What the panels share.
struct UiState {
  // Whether it can be seen, with a model to work on.
  bool shows(Tab wanted) const { return tab == wanted && !panels_hidden && session.selected_role(); }
  bool tests_ik() const { return shows(Tab::kIk) || shows(Tab::kDoctor); }

  Session& session;
  RenderSettings picture;
  int samples = kAutomaticSamples;
  float scale = 1;
  std::optional<Language> language;  // Else the system's.
  Overlays overlays;
  Handle dragged = Handle::kNothing;
  SwingView swing;
  Tab tab = Tab::kScene;
  IkBench bench;
  std::optional<GizmoDrag> gizmo;
  std::optional<GizmoDrag> pointed_gizmo;    // What a press would begin.
  std::optional<bool> curves_show_rotation;  // Otherwise it goes by what the bone's keys do.
  float timeline_zoom = 1;
  PlotChoice plot;
  Analyst analyst;
  Checkup checkup;
  Bakery bakery;
  ExportDialog exporter;
  SoundPlayer sound;
  std::optional<ContactEdit> painted_contact;  // While it is being dragged out.
  std::optional<FindingKey> chosen_finding;

  // Derived from the scene whenever it is built.
  Warnings warnings;
  SceneLabels labels;
  Warnings swing_warnings;  // As the record grows.

  std::vector<std::string> errors;  // Shown over the picture until they are dismissed.
  FileBrowser browser;
  Role role_to_save;  // While the browser asks where.
  bool greeting = false;
  bool dance_declined = false;
  bool fk_hint_declined = false;
  bool fit_hint_declined = false;
  bool panels_hidden = false;
  bool help_open = false;
  bool bake_open = false;
  bool asks_before_quitting = false;
  bool reveal_selection = false;  // Asks a list to come forward and scroll to it.

  // Requests that only the window can carry out.
  bool full_screen = false;
  bool quit = false;
};

}  // namespace odori
