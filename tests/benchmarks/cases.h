#pragma once

#include <benchmark/benchmark.h>

#include "base/percentile.h"
#include "player/analysis/timing.h"
#include "tests/support/allocation_counter.h"

namespace odori::test {

// Calls `timed(frame)` for every `stride` frames, each after `untimed(frame)`, and reports the median.
template <typename Untimed, typename Timed>
void time_each_frame(benchmark::State& state, Frame last_frame, Frame stride, const Untimed& untimed,
                     const Timed& timed) {
  std::vector<Seconds> times(static_cast<size_t>(last_frame / stride) + 1);
  untimed(0);
  timed(0);
  const size_t allocations = allocation_count();
  while (state.KeepRunning()) {
    for (size_t picture = 0; picture < times.size(); ++picture) {
      untimed(static_cast<double>(picture) * stride);
      Stopwatch watch;
      timed(static_cast<double>(picture) * stride);
      times[picture] = watch.lap();
    }
  }
  const size_t allocated = allocation_count() - allocations;
  state.counters["median_us"] = median_of(times) * 1e6;
  state.counters["allocations"] = static_cast<double>(allocated);
}

template <typename... Arguments>
auto* add_case(const std::string& name, Arguments&&... arguments) {
  return benchmark::RegisterBenchmark(name.c_str(), std::forward<Arguments>(arguments)...)
      ->Unit(benchmark::kMillisecond);
}

// The project has a dancer with a motion.
void add_loading_cases(const Project& project);
void add_frame_cases(const Project& project);
void add_scaling_cases(const Project& project);
void add_project_cases(const Project& project);

void add_importing_cases();

}  // namespace odori::test
