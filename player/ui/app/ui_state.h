#pragma once

#include <string>
#include <vector>

#include "formats/archive/pack.h"
#include "player/editor/bake_task.h"
#include "player/editor/compare_task.h"
#include "player/editor/doctor_task.h"
#include "player/editor/ik_bench.h"
#include "player/editor/scene_document.h"
#include "player/editor/session.h"
#include "player/project/saving/recovery.h"
#include "player/ui/app/loader.h"
#include "player/ui/app/preferences.h"
#include "player/ui/app/sound_player.h"
#include "player/ui/app/stage_times.h"
#include "player/ui/dialogs/export_dialog.h"
#include "player/ui/dialogs/file_browser.h"
#include "player/ui/i18n/language.h"
#include "player/ui/tabs/swing/swing_view.h"
#include "player/ui/viewport/pixel_grid.h"
#include "player/ui/widgets/labels.h"

namespace odori {

struct Overlays {
  bool bones = false;
  bool ik = false;
  bool bodies = false;
  bool footprints = true;  // Only while the Fit tab is open.
  bool swing = true;       // Only while the Swing tab is open.
};

enum class Handle : uint8_t { kNothing, kMove, kTurn, kScale, kWipe };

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
  std::shared_ptr<const PreparedModel> prepared;
  ManualPose pose;
  bool has_moved = false;
};

// A finding, in a form that outlasts the list that it is in.
using FindingKey = std::tuple<Fault, BoneIndex, std::string, std::string>;

// What the timeline plots.
struct PlotChoice {
  Measure measure = Measure::kClip;
  std::string part;  // The whole model, if there is none of this name.
};

// What the last files brought, for as long as it is shown.
struct LoadReport {
  std::vector<Label> opened;
  Warnings troubles;
  std::vector<Choice> choices;
  std::optional<double> shown_since;  // By ImGui's clock.
};

// A scene that has been read, and waits for the user's answers.
struct WaitingScene {
  Loaded loaded;
  bool does_without_lost_files = false;
  bool may_lose_changes = false;
};

// Why the user is being asked whether to stop an export or a bake.
enum class StopQuestion : uint8_t { kBeforeClosingItsDialog, kBeforeQuitting };

// What the panels share.
struct UiState {
  // Whether it can be seen, with a model to work on.
  bool shows(Tab wanted) const {
    return preferences.tab == wanted && !panels_hidden && session.selected_entry();
  }
  bool tests_ik() const { return shows(Tab::kIk) || shows(Tab::kDoctor); }

  bool is_in_dialog() const {
    return browser.is_open() || exporter.is_open() || help_open || bake_open || asks_before_quitting ||
           waiting_scene || !readmes.empty();
  }
  bool is_writing_a_file() const { return exporter.is_busy() || bake_task.baking(); }
  // An export or a bake that is under way ends with its dialog.
  void close_dialogs() {
    browser.close();
    exporter.close();
    stop_question.reset();
    help_open = bake_open = asks_before_quitting = false;
    waiting_scene.reset();
    readmes.clear();
  }

  Session& session;
  Preferences preferences;
  Overlays overlays;
  Handle dragged = Handle::kNothing;
  SwingView swing;
  IkBench bench;
  std::optional<GizmoDrag> gizmo;
  std::optional<GizmoDrag> pointed_gizmo;    // What a press would begin.
  std::optional<bool> curves_show_rotation;  // Otherwise it goes by what the bone's keys do.
  float timeline_zoom = 1;
  PlotChoice plot;
  CompareTask compare_task;
  DoctorTask doctor_task;
  BakeTask bake_task;
  ExportDialog exporter;
  SoundPlayer sound;
  std::optional<ContactEdit> painted_contact;  // While it is being dragged out.
  std::optional<FindingKey> chosen_finding;
  std::optional<StageTimes> times;  // While they are shown.

  // Derived from the scene whenever it is built.
  Warnings warnings;
  SceneLabels labels;
  Warnings swing_warnings;  // As the cache grows.

  std::vector<std::string> errors;  // Shown over the picture until they are dismissed.
  FileBrowser browser;
  Loader loader;
  std::optional<LoadReport> report;
  std::optional<WaitingScene> waiting_scene;
  TexturesByModel decoded_textures;  // Until they are uploaded.
  SceneDocument document;
  Recovery recovery{{}};
  std::optional<std::filesystem::path> abandoned_scene;
  std::vector<Readme> readmes;  // While they are being read.
  size_t readme = 0;
  std::optional<StopQuestion> stop_question;
  bool greeting = false;
  bool dance_declined = false;
  bool fk_hint_declined = false;
  bool fit_hint_declined = false;
  bool line_up_declined = false;
  bool panels_hidden = false;
  bool help_open = false;
  bool bake_open = false;
  bool asks_before_quitting = false;
  bool reveal_selection = false;  // Asks a list to come forward and scroll to it.

  // Requests that only the window can carry out.
  std::optional<std::filesystem::path> picture_to_save;
  bool full_screen = false;
  bool quit = false;
};

}  // namespace odori
