#include "player/editor/tasks/bake_task.h"

#include "base/files/file_io.h"
#include "player/project/saving/safe_output.h"

namespace odori {

void BakeTask::choose_as_shown(const Editor& editor) {
  if (job_) return;
  const SceneSettings& settings = editor.project().settings;
  plan.physics =
      settings.compares ? settings.sides.back().physics : physics_of(*editor.selected_entry(), settings);
  fits = editor.selected_entry()->retarget.fits;
  locks_feet = editor.selected_entry()->retarget.locks_feet;
  problem_.clear();
  outcome_.clear();
}

void BakeTask::start(Editor& editor, const std::filesystem::path& path) {
  problem_.clear();
  outcome_.clear();
  if (!editor.selected_entry()) return;
  try {
    require_safe_output(path, OutputKind::kMotion, editor.project());
    require_writable(path);
  } catch (const Error& error) {
    problem_ = error.what();
    return;
  }
  ModelEntry entry = *editor.selected_entry();
  entry.retarget.fits = fits;
  entry.retarget.locks_feet = locks_feet;
  plan.ik = editor.project().settings.ik;
  path_ = path;
  BakePlan chosen = plan;
  take_surroundings(editor.scene(), entry, editor.viewpoint.steering(), output_aspect(editor.project()),
                    chosen);
  job_.emplace([entry, chosen, path](Progress& progress) {
    Bake bake = bake_entry(entry, chosen, progress);
    write_file(path, bake.file);
    return bake;
  });
}

void BakeTask::follow() {
  std::optional<Bake> bake = collect(job_, problem_);
  if (!bake) return;
  outcome_ = std::move(bake->warnings);
  outcome_.insert(outcome_.begin(), about_file(path_.filename(), summarise(*bake)));
}

}  // namespace odori
