#include "formats/mmd/pmx.h"
#include "formats/mmd/vmd.h"
#include "tests/benchmarks/cases.h"
#include "tests/benchmarks/enlarging.h"
#include "tests/support/model_entries.h"
#include "tests/support/models.h"

namespace odori::test {
namespace {

constexpr Frame kFramesTimed = 300;

void time_scene(benchmark::State& state, Scene& scene) {
  time_each_frame(
      state, kFramesTimed, frame_of(1), [](Frame /*frame*/) {}, [&](Frame frame) { scene.pose_at(frame); });
}

void time_dancers(benchmark::State& state, const ModelEntry& entry, size_t most_threads) {
  Scene scene({.models = std::vector(state.range(), entry)}, {}, most_threads);
  time_scene(state, scene);
}

void time_large_model(benchmark::State& state, const ModelEntry& entry, Physics physics) {
  const auto copies = static_cast<int>(state.range());
  const Bytes file = write_pmx(side_by_side(entry.prepared->model(), copies));
  const auto motion = asset_of(for_copies(entry.motions.front()->motion, copies));
  Warnings warnings;
  Stopwatch watch;
  Scene scene({.models = {make_entry(asset_of(read_pmx(file, warnings)), {motion})}}, {.physics = physics});
  state.counters["load_ms"] = watch.lap() * 1e3;
  time_scene(state, scene);
}

void time_long_motion(benchmark::State& state, ModelEntry entry) {
  const Bytes file = write_vmd(repeated(entry.motions.front()->motion, static_cast<int>(state.range())));
  Warnings warnings;
  Stopwatch watch;
  entry.motions = {asset_of(read_vmd(file, warnings))};
  Scene scene({.models = {entry}}, {.physics = Physics::kOff});
  state.counters["load_ms"] = watch.lap() * 1e3;
  time_scene(state, scene);
}

}  // namespace

void add_scaling_cases(const Project& project) {
  const ModelEntry& entry = project.models.front();
  for (auto* dancers : {add_case("scale/dancers_on_one_thread", time_dancers, entry, size_t{1}),
                        add_case("scale/dancers", time_dancers, entry, SIZE_MAX)})
    dancers->Arg(1)->Arg(10)->Arg(30)->Iterations(1);
  for (auto* size : {add_case("scale/model_no_physics", time_large_model, entry, Physics::kOff),
                     add_case("scale/model_bullet", time_large_model, entry, Physics::kBullet),
                     add_case("scale/model_verlet", time_large_model, entry, Physics::kVerlet),
                     add_case("scale/motion", time_long_motion, entry)})
    size->Arg(1)->Arg(10)->Iterations(1);
}

}  // namespace odori::test
