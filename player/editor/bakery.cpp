#include "player/editor/bakery.h"

#include "base/files/file_io.h"
#include "player/project/saving/safe_output.h"

namespace odori {

void Bakery::choose_as_shown(const Session& session) {
  if (job_) return;
  const SceneSettings& settings = session.settings();
  plan.physics =
      settings.compares ? settings.sides.back().physics : physics_of(*session.selected_role(), settings);
  fits = session.selected_role()->tailoring.fits;
  locks_feet = session.selected_role()->tailoring.locks_feet;
  problem_.clear();
  outcome_.clear();
}

void Bakery::start(const Session& session, const std::filesystem::path& path) {
  problem_.clear();
  outcome_.clear();
  if (!session.selected_role()) return;
  try {
    require_safe_output(path, OutputKind::kMotion, session.cast());
    require_writable(path);
  } catch (const Error& error) {
    problem_ = error.what();
    return;
  }
  Role role = *session.selected_role();
  role.tailoring.fits = fits;
  role.tailoring.locks_feet = locks_feet;
  plan.ik = session.settings().ik;
  path_ = path;
  job_.emplace([role, chosen = plan, path](Progress& progress) {
    Bake bake = bake_role(role, chosen, progress);
    write_file(path, bake.file);
    return bake;
  });
}

void Bakery::follow() {
  std::optional<Bake> bake = collect(job_, problem_);
  if (!bake) return;
  outcome_ = std::move(bake->warnings);
  outcome_.insert(outcome_.begin(), about_file(path_.filename(), summarise(*bake)));
}

}  // namespace odori
