#include "player/analysis/timing.h"

#include <algorithm>

#include "base/percentile.h"
#include "player/animation/mesh_morphs.h"

namespace odori {

FrameTimes time_frames(Scene& scene, Frame first, Frame last) {
  std::vector<MeshMorphs> meshes;
  for (const Actor& actor : scene.all_actors()) meshes.emplace_back(actor.bound_model().prepared->model());
  const Step start = StepSpan(first).before;
  const Step steps = std::max<Step>(StepSpan(last).before - start, kStepsPerSecond);
  std::vector<Seconds> animation(steps);
  std::vector<Seconds> physics(steps);
  std::vector<Seconds> total(steps);

  Stopwatch watch;
  scene.pose_at(frame_of(start));
  const Seconds settling = watch.lap();
  for (Step step = 0; step < steps; ++step) {
    scene.pose_at(frame_of(start + step + 1));
    for (size_t index = 0; const Actor& actor : scene.all_actors()) {
      meshes[index++].set_weights(actor.bound_model().prepared->model(), actor.pose().morph_weights);
      physics[step] += actor.last_step_time();
    }
    total[step] = watch.lap();
    animation[step] = total[step] - physics[step];
  }
  return {settling, median_of(animation), median_of(physics), median_of(total)};
}

}  // namespace odori
