#include "player/ui/app/taking_over.h"

#include <algorithm>

#include "player/look/presets.h"
#include "player/render/gl/gl_context.h"
#include "player/ui/app/file_actions.h"

namespace odori {
namespace {

// Gives the demo a look, without a step of undo or an unsaved change.
void dress_demo(App& app) {
  app.files.demo_look = look_of(GlContext::is_software() ? Preset::kSoft : Preset::kStage);
  app.editor.edit().picture.look = *app.files.demo_look;
  app.editor.commit();
  app.editor.forget_history();
  app.editor.document() = SceneDocument(app.editor.project());
}

}  // namespace

void take_over(const WindowOptions& options, App& app) {
  app.files.shows_demo = options.files.empty() && !options.scene;
  if (app.files.shows_demo && options.may_choose_look) dress_demo(app);
  app.overlays.output_frame =
      app.editor.viewpoint.mode() == CameraMode::kAuto || output_aspect(app.editor.project()) < 1.5f;
  app.dialogs.browser.start_in(app.preferences.folder);
  remember_files(options.files, app);
  Warnings troubles = options.troubles;
  if (options.scene && options.scene->mmd)
    std::ranges::copy(options.scene->warnings, std::back_inserter(troubles));
  std::ranges::move(troubles_of(app.editor.project()), std::back_inserter(troubles));
  if (!troubles.empty() || !options.choices.empty())
    app.messages.report = {.troubles = std::move(troubles), .choices = options.choices};
  if (!options.scene) return;
  remember_files({{options.scene->path}}, app);
  if (!options.scene->mmd)
    app.editor.document() = {*options.scene, app.files.recovery.holds(options.scene->path)};
  remember_mmd_folder(*options.scene, app);
  // Opening it again asks where the lost files are. That would undo it if the command line has supplied any.
  const bool is_supplied =
      options.scene->mmd && all_assets(app.editor.project()) != all_assets(options.scene->scene.project);
  if (options.scene->lacks_files() && !is_supplied)
    open_files({.paths = {options.scene->path}, .hints = options.hints, .is_open_already = true}, app);
}

}  // namespace odori
