#include "player/export/export_task.h"

#include <cassert>

#include "base/translation.h"

namespace odori {
namespace {

std::filesystem::path new_sequence_in(const std::filesystem::path& folder) {
  std::error_code error;
  if (!std::filesystem::create_directory(folder, error))
    throw Error(about_file(folder, error ? tr_format("cannot be made: {}", describe_system_error(error))
                                         : tr("this folder exists; choose another name")));
  return folder / "%05d.png";
}

}  // namespace

void ExportTask::start(const Project& project, ExportPlan plan, FrameRange frames,
                       const std::filesystem::path& path) {
  assert(!exporter_ && frames.first <= frames.last);
  path_ = path;
  since_start_ = {};
  outcome_.clear();
  try {
    plan.output = plan.format == ExportFormat::kPng ? new_sequence_in(path) : path;
    const FrameList pictures = FrameList::pictures_of(frames, plan.fps);
    exporter_.emplace(project, scene_.emplace(project), std::move(plan), pictures);
  } catch (const std::exception& error) {
    end(describe_failure(error), true);
  }
}

void ExportTask::cancel() {
  exporter_.reset();
  scene_.reset();
}

void ExportTask::end(std::string outcome, bool has_failed) {
  outcome_ = std::move(outcome);
  has_failed_ = has_failed;
  cancel();
}

void ExportTask::follow() {
  constexpr Seconds kWhile = 0.3;
  if (!exporter_) return;
  const Stopwatch watch;
  try {
    while (!exporter_->is_finished() && watch.elapsed() < kWhile) exporter_->draw_next();
    if (exporter_->is_finished()) end(about_file(path_, tr("done")), false);
  } catch (const std::exception& error) {
    end(describe_failure(error), true);
  }
}

Seconds ExportTask::time_left() const {
  if (!exporter_ || exporter_->done() == exporter_->resumed()) return 0;
  return since_start_.elapsed() * static_cast<double>(exporter_->size() - exporter_->done()) /
         static_cast<double>(exporter_->done() - exporter_->resumed());
}

}  // namespace odori
