#include <fmt/format.h>

#include "base/files/file_io.h"
#include "base/text.h"
#include "player/analysis/figure_display.h"
#include "player/analysis/mesh/crossing_marks.h"
#include "player/analysis/report.h"
#include "player/analysis/verdict.h"
#include "player/cli/console.h"
#include "player/cli/json.h"
#include "player/cli/option_values.h"
#include "player/cli/request.h"
#include "player/cli/table.h"
#include "player/project/saving/safe_output.h"
#include "player/render/gl/gl_context.h"
#include "player/render/picture.h"

namespace odori {
namespace {

// "bullet", or "verlet_before". Two sides that are alike become "bullet" and "bullet_2".
std::string key_of_side(const Comparison& comparison, size_t side) {
  const CompareSide& compare_side = comparison.compare_sides[side];
  return std::string(kPhysicsWords[static_cast<size_t>(compare_side.physics)]) +
         (compare_side.uses_earlier_settings ? "_before" : "") +
         (side == 1 && compare_side == comparison.compare_sides[0] ? "_2" : "");
}

Json json_of(const Comparison& comparison, const PartComparison& part) {
  const Verdict verdict = judge(comparison, part);
  Json facts{{"name", part.name},
             {"better", verdict.side ? Json(key_of_side(comparison, *verdict.side)) : Json()},
             {"verdict", verdict.sentence},
             {"bones", part.bones},
             {"distance", json_number(part.figure(0, Measure::kDistance).value)}};
  for (size_t side = 0; side < 2; ++side) {
    Json& figures = facts[key_of_side(comparison, side)];
    for (size_t region = 0; const char* key : kBodyRegionKeys)
      figures["through"][key] = json_number(part.regions[side][region++]);
    for (size_t measure = 0; measure < kMeasures.size(); ++measure) {
      if (static_cast<Measure>(measure) != Measure::kDistance)
        figures[Json::json_pointer(kMeasures[measure].pointer)] =
            json_number(part.sides[side][measure].value);
    }
    figures["stretch_pct_max"] = json_number(std::ranges::max(part.figure(side, Measure::kStretch).by_frame));
  }
  return facts;
}

Json json_of(const Comparison& comparison, const ModelEntry& entry, const Warnings& warnings) {
  Json facts{{"model", path_to_text(entry.prepared->asset->path)},
             {"first_frame", comparison.frames.first},
             {"last_frame", comparison.frames.last},
             {"sides", Json::array({key_of_side(comparison, 0), key_of_side(comparison, 1)})},
             {"total", json_of(comparison, comparison.whole)},
             {"parts", Json::array()},
             {"markers", Json::array()},
             {"warnings", warnings}};
  for (const PartComparison& part : comparison.parts) facts["parts"].push_back(json_of(comparison, part));
  for (const Marker& marker : comparison.markers) {
    facts["markers"].push_back({{"frame", static_cast<int64_t>(marker.frame)},
                                {"side", key_of_side(comparison, marker.side)},
                                {"part", marker.part},
                                {"kind", marker.kind == Marker::Kind::kClip ? "clip" : "explosion"},
                                {"through", marker.through.empty() ? Json() : Json(marker.through)},
                                {"length", json_number(marker.length)},
                                {"percent", json_number(marker.percent)}});
  }
  return facts;
}

// `titles` are those of the measures from `first` on.
std::string table_of(const Comparison& comparison, size_t first, const TableRow& titles) {
  std::vector<TableRow> rows{{"part", "side"}};
  std::ranges::copy(titles, std::back_inserter(rows.front()));
  const auto add = [&](const PartComparison& part) {
    for (size_t side = 0; side < 2; ++side) {
      TableRow& row = rows.emplace_back(
          TableRow{side == 0 ? part.name : "", std::string(title_of(comparison.compare_sides[side]))});
      for (size_t index = first; index < first + titles.size(); ++index) {
        const auto measure = static_cast<Measure>(index);
        row.push_back(side >= sides_of(measure) ? ""
                                                : format_figure(measure, part.figure(side, measure).value));
      }
    }
  };
  std::ranges::for_each(comparison.parts, add);
  add(comparison.whole);
  return format_table(rows);
}

std::string as_text(const Comparison& comparison) {
  std::string text =
      table_of(comparison, 0, {"through body", "through parts", "crumple %", "crease %", "jolt %"}) + '\n' +
      table_of(comparison, kVisibleFaultCount,
               {"clip %", "stretch %", "swing", "shake", "distance", "cost us"}) +
      '\n';
  const auto add = [&](const PartComparison& part) {
    text += fmt::format("{}: {}\n", printable(part.name), judge(comparison, part).sentence);
  };
  std::ranges::for_each(comparison.parts, add);
  add(comparison.whole);
  return text;
}

// A machine that cannot draw still gets its figures and plots.
std::vector<ReportPicture> draw_pictures(const Comparison& comparison, Scene& scene, size_t model) {
  constexpr glm::ivec2 kSize{960, 540};
  std::vector<ReportPicture> pictures = choose_pictures(comparison);
  try {
    const GlContext context = GlContext::offscreen();
    Picture canvas;
    CrossingMarks marks;
    for (ReportPicture& picture : pictures) {
      scene.pose_at(picture.frame);
      const Camera camera =
          picture.camera.value_or(scene.framing_camera(picture.frame, 0.5f * kSize.x / kSize.y));
      picture.png = encode_png(
          canvas.draw(marks.marked_views(scene, model, camera), {}, kSize, kDefaultSamples).read());
      canvas.require_whole();
    }
  } catch (const Error& error) {
    print_warnings({std::string("the report has no pictures: ") + error.what()});
    pictures.clear();
  }
  return pictures;
}

std::string subject_of(const ModelEntry& entry) {
  std::string subject = path_to_text(entry.prepared->asset->path.filename());
  for (const auto& motion : entry.motions) subject += ", " + path_to_text(motion->path.filename());
  return subject;
}

}  // namespace

void run_compare(const Options& options) {
  const Project project = requested_project(options);
  const ModelEntry& entry = requested_model(options, project);
  SceneSettings settings = options.scene;
  settings.compares = true;
  const Project subject = project_around(project, entry);
  Scene scene(subject, settings);
  const FrameRange frames = requested_range(options, scene.last_frame());
  if (!options.output.empty()) {
    require_safe_output(options.output, OutputKind::kReport, project);
    require_writable(options.output);
  }
  Warnings warnings = scene.warnings();
  if (scene.last_frame() == 0) warnings.emplace_back("there is no dance, so nothing will swing");
  print_warnings(warnings);
  const auto comparison = run_with_progress<Comparison>([&](Progress& progress) {
    return compare_swing(entry, settings, frames, progress, scene.neighbours_of(entry));
  });
  print_warnings(comparison.warnings);
  std::ranges::copy(comparison.warnings, std::back_inserter(warnings));
  print_result(options.json ? json_text(json_of(comparison, entry, warnings)) : as_text(comparison));
  if (!options.output.empty())
    write_file(options.output,
               as_bytes(write_report(comparison, subject_of(entry),
                                     draw_pictures(comparison, scene, index_of_model(subject, entry.id)))));
}

}  // namespace odori
