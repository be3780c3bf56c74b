#include <fmt/format.h>

#include "base/os/memory_use.h"
#include "player/analysis/timing.h"
#include "player/cli/console.h"
#include "player/cli/json.h"
#include "player/cli/request.h"
#include "player/cli/table.h"

namespace odori {

void run_bench(const Options& options) {
  Stopwatch watch;
  Scene scene(requested_project(options), options.scene, 1);
  const Seconds loading = watch.lap();
  const FrameRange range = requested_range(options, scene.last_frame());
  Warnings warnings = scene.warnings();
  const FrameTimes times =
      time_frames(scene, static_cast<Frame>(range.first), static_cast<Frame>(range.last));
  std::ranges::move(scene.swing_warnings(), std::back_inserter(warnings));
  print_warnings(warnings);

  Json json;
  std::vector<TableRow> rows;
  const auto report = [&](const char* field, const char* title, double value) {
    json[field] = std::round(value * 100) / 100;
    rows.push_back({title, fmt::format("{:.1f}", value)});
  };
  report("load_ms", "Loading, without textures (ms)", loading * 1e3);
  report("settle_ms", "Getting to the first frame (ms)", times.settling * 1e3);
  report("animation_us", "Keys, morphs, bones and IK (us a frame)", times.animation * 1e6);
  report("physics_us", "Physics (us a frame)", times.physics * 1e6);
  report("total_us", "Both (us a frame)", times.total * 1e6);
  report("peak_rss_mb", "Peak memory (MB)", memory_use().peak);
  json["warnings"] = warnings;
  print_result(options.json ? json_text(json) : format_table(rows));
}

}  // namespace odori
