#include "player/project/shot_plans.h"

#include "player/directing/shot_planner.h"

namespace odori {
namespace {

std::vector<Frame> frames_of_bars(const Project& project, std::span<const Seconds> bars) {
  std::vector<Frame> frames(bars.size());
  std::ranges::transform(bars, frames.begin(),
                         [&](Seconds bar) { return (bar + project.sound.offset) * kFramesPerSecond; });
  return frames;
}

}  // namespace

void replan_shots(Project& project, const Blocking& blocking, std::span<const Seconds> bars) {
  ShotList& list = project.camerawork.automatic;
  list.shots =
      plan_shots(list.style, list.seed, frames_of_bars(project, bars), blocking, output_aspect(project));
  list.is_edited = false;
}

}  // namespace odori
