#include "player/animation/bones.h"
#include "player/animation/ik/chains.h"
#include "player/animation/morphs.h"
#include "player/directing/filming.h"
#include "player/directing/shot_planner.h"
#include "player/look/presets.h"
#include "player/render/gl/gl_context.h"
#include "player/render/renderer.h"
#include "tests/benchmarks/cases.h"

namespace odori::test {
namespace {

constexpr std::array kStageNames{"keys", "morphs", "bones", "ik", "mesh_morphs"};

void time_stage(benchmark::State& state, const ModelEntry& entry, size_t stage) {
  Warnings warnings;
  const BoundModel bound_model = bind_model(entry, warnings);
  const Model& model = entry.prepared->model();
  Pose pose(model);
  MeshMorphs mesh(model);
  const std::array<std::function<void(Frame)>, kStageNames.size()> stages{
      [&](Frame frame) { sample_keys(bound_model, frame, pose); },
      [&](Frame /*frame*/) {
        resolve_morph_weights(model, pose);
        apply_bone_morphs(model, pose);
      },
      [&](Frame /*frame*/) { pose_forward(bound_model.skeleton, pose); },
      [&](Frame /*frame*/) { solve_chains(bound_model.skeleton, Phase::kBeforePhysics, pose); },
      [&](Frame /*frame*/) { mesh.set_weights(model, pose.morph_weights); }};
  const auto run_earlier_stages = [&](Frame frame) {
    for (size_t earlier = 0; earlier < stage; ++earlier) stages[earlier](frame);
  };
  time_each_frame(state, bound_model.clip.last_frame, frame_of(1), run_earlier_stages, stages[stage]);
}

void time_solver(benchmark::State& state, const Project& project, Physics physics) {
  Scene scene(project, {.physics = physics}, 1);
  while (state.KeepRunning()) {
    const FrameTimes times = time_frames(scene, 0, scene.last_frame());
    state.counters["median_us"] = times.physics * 1e6;
    state.counters["whole_frame_us"] = times.total * 1e6;
  }
}

void record_dance(benchmark::State& state, const Project& project, Physics physics) {
  const Scene scene(project, {.physics = physics});
  if (!scene.actors().front().swings()) state.SkipWithError("nothing swings");
  Stopwatch watch;
  while (state.KeepRunning()) {
    const SwingCache cache(scene.actors().front().bound_model(), physics, scene.last_frame());
    while (cache.is_filling()) std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
  state.counters["times_real_time"] = scene.last_frame() / kFramesPerSecond / watch.lap();
}

// One picture for each second of the motion, each finished before the next begins.
void draw_frames(benchmark::State& state, const Project& project, int samples,
                 const RenderSettings& settings) {
  const GlContext context = GlContext::offscreen();
  Renderer renderer;
  Pane pane({1280, 720}, samples);
  Scene scene(project, {.physics = Physics::kOff});
  const auto pose = [&](Frame frame) { scene.pose_at(frame); };
  time_each_frame(state, scene.last_frame(), kFramesPerSecond, pose, [&](Frame frame) {
    renderer.draw(scene.views(scene.framing_camera(frame, pane.scene.aspect())).front(), settings, pane);
    glFinish();
  });
}

// From watching the dance to the finished keys.
void plan_camera(benchmark::State& state, const Project& project) {
  const Scene scene(project, {.physics = Physics::kOff});
  while (state.KeepRunning()) {
    const Blocking blocking = observe_blocking(scene.actors(), scene.last_frame());
    const float aspect = output_aspect(project);
    benchmark::DoNotOptimize(
        film_shots(plan_shots(CameraStyle::kLively, 1, {}, blocking, aspect), blocking, aspect));
  }
}

// The look and the plain picture take turns, so that a busy machine slows both alike.
void draw_look(benchmark::State& state, const Project& project, const Look& look) {
  const GlContext context = GlContext::offscreen();
  std::array<Renderer, 2> renderers;
  const std::array<RenderSettings, 2> settings{RenderSettings{}, {.look = look}};
  Pane pane({1280, 720}, kDefaultSamples);
  Scene scene(project, {.physics = Physics::kOff});
  std::array<std::vector<double>, 2> seconds;
  while (state.KeepRunning()) {
    for (int second = 0; second * kFramesPerSecond <= scene.last_frame(); ++second) {
      scene.pose_at(second * kFramesPerSecond);
      const FrameView& view = scene.views(scene.framing_camera(scene.frame(), pane.scene.aspect())).front();
      for (size_t turn = 0; turn < 2; ++turn) {
        Stopwatch watch;
        renderers[turn].draw(view, settings[turn], pane);
        glFinish();
        seconds[turn].push_back(watch.lap());
      }
    }
  }
  state.counters["median_us"] = median_of(seconds[1]) * 1e6;
  state.counters["times_plain"] = median_of(seconds[1]) / median_of(seconds[0]);
}

}  // namespace

void add_frame_cases(const Project& project) {
  for (size_t stage = 0; stage < kStageNames.size(); ++stage)
    add_case(std::string("stage/") + kStageNames[stage], time_stage, project.models.front(), stage)
        ->Iterations(1);
  for (auto* once : {add_case("stage/bullet", time_solver, project, Physics::kBullet),
                     add_case("stage/verlet", time_solver, project, Physics::kVerlet),
                     add_case("record/bullet", record_dance, project, Physics::kBullet),
                     add_case("record/verlet", record_dance, project, Physics::kVerlet),
                     add_case("camera/auto", plan_camera, project),
                     add_case("draw/plain", draw_frames, project, 1, RenderSettings{.self_shadow = false}),
                     add_case("draw/msaa", draw_frames, project, 4, RenderSettings{.self_shadow = false}),
                     add_case("draw/msaa_and_self_shadow", draw_frames, project, 4, RenderSettings{})})
    once->Iterations(1);
  for (size_t preset = 1; preset < kPresetWords.size(); ++preset)
    add_case(fmt::format("look/{}", kPresetWords[preset]), draw_look, project,
             look_of(static_cast<Preset>(preset)))
        ->Iterations(1);
}

}  // namespace odori::test
