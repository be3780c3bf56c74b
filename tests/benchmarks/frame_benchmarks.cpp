// odori_benchmarks [--benchmark_...] [MODEL MOTION]
// Plays the whole motion at 60 pictures a second, and reports the median time of a picture.
#include <algorithm>
#include <chrono>
#include <iostream>

#include <benchmark/benchmark.h>

#include "player/demo/demo.h"
#include "player/render/gl_context.h"
#include "player/render/renderer.h"
#include "player/scene/scene.h"
#include "tests/support/allocation_counter.h"

namespace odori {
namespace {

// Calls `show(frame)` for every `stride` frames of the scene.
template <typename Show>
void time_frames(benchmark::State& state, const Scene& scene, Frame stride, Show show) {
  std::vector<double> microseconds(static_cast<size_t>(scene.last_frame() / stride) + 1);
  show(0);
  const size_t allocations = test::allocation_count();
  while (state.KeepRunning()) {
    for (size_t picture = 0; picture < microseconds.size(); ++picture) {
      const auto start = std::chrono::steady_clock::now();
      show(static_cast<double>(picture) * stride);
      microseconds[picture] =
          std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start).count();
    }
  }
  const size_t allocated = test::allocation_count() - allocations;
  std::ranges::sort(microseconds);
  state.counters["median_us"] = microseconds[microseconds.size() / 2];
  state.counters["allocations"] = static_cast<double>(allocated);
}

// As in other players' figures, this takes in the morphs of the mesh but not the skinning.
void pose_frames(benchmark::State& state, const Cast& cast, Physics physics) {
  Scene scene(cast, {.physics = physics});
  const Actor& actor = scene.actors().front();
  const Model& model = actor.performance().rig->model();
  MeshMorphs mesh(model);
  time_frames(state, scene, 0.5, [&](Frame frame) {
    scene.pose_at(frame);
    mesh.set_weights(model, actor.pose().morph_weights);
  });
}

void record_dance(benchmark::State& state, const Cast& cast, Physics physics) {
  const Scene scene(cast, {.physics = physics});
  if (!make_solver(scene.actors().front().performance(), physics)) state.SkipWithError("nothing swings");
  const auto start = std::chrono::steady_clock::now();
  while (state.KeepRunning()) {
    const Record record(scene.actors().front().performance(), physics, scene.last_frame());
    while (record.is_filling()) std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
  const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
  state.counters["times_real_time"] = scene.last_frame() / kFramesPerSecond / taken.count();
}

// Two pictures for each second of the motion.
void draw_frames(benchmark::State& state, const Cast& cast, int samples, bool self_shadow) {
  const GlContext context = GlContext::offscreen();
  Renderer renderer;
  const RenderTarget target({1280, 720}, samples);
  Scene scene(cast, {.physics = Physics::kOff});
  time_frames(state, scene, 15, [&](Frame frame) {
    scene.pose_at(frame);
    renderer.draw(scene.views(scene.framing_camera(frame, target.aspect())).front(),
                  {.self_shadow = self_shadow}, target);
    glFinish();
  });
}

void plan_foot_locks(benchmark::State& state, Role role) {
  role.tailoring.locks_feet = true;
  Warnings warnings;
  while (state.KeepRunning()) benchmark::DoNotOptimize(bind_role(role, warnings));
}

void build_demo(benchmark::State& state) {
  while (state.KeepRunning()) {
    benchmark::DoNotOptimize(assemble_cast({{demo::make_dancer(), demo::make_dance(), demo::make_camera()}}));
  }
}

void run_benchmarks(const std::vector<std::filesystem::path>& files) {
  const Cast cast = assemble_cast(files.empty() ? std::vector<Asset>{demo::make_dancer(), demo::make_dance()}
                                                : load_assets(files));
  if (cast.roles.empty()) throw Error("usage: odori_benchmarks [--benchmark_...] [MODEL MOTION]");
  benchmark::RegisterBenchmark("demo/build", build_demo)->Unit(benchmark::kMillisecond);
  benchmark::RegisterBenchmark("feet/plan", plan_foot_locks, cast.roles.front())
      ->Unit(benchmark::kMillisecond);
  for (auto* once : {benchmark::RegisterBenchmark("pose/no_physics", pose_frames, cast, Physics::kOff),
                     benchmark::RegisterBenchmark("pose/bullet", pose_frames, cast, Physics::kBullet),
                     benchmark::RegisterBenchmark("pose/verlet", pose_frames, cast, Physics::kVerlet),
                     benchmark::RegisterBenchmark("record/bullet", record_dance, cast, Physics::kBullet),
                     benchmark::RegisterBenchmark("record/verlet", record_dance, cast, Physics::kVerlet),
                     benchmark::RegisterBenchmark("draw/plain", draw_frames, cast, 1, false),
                     benchmark::RegisterBenchmark("draw/msaa", draw_frames, cast, 4, false),
                     benchmark::RegisterBenchmark("draw/msaa_and_self_shadow", draw_frames, cast, 4, true)}) {
    once->Iterations(1)->Unit(benchmark::kMillisecond);
  }
  benchmark::RunSpecifiedBenchmarks();
}

}  // namespace
}  // namespace odori

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  try {
    odori::run_benchmarks({argv + 1, argv + argc});
    return 0;
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
