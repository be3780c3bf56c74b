#include <fmt/format.h>

#include "base/text.h"
#include "player/analysis/figure_display.h"
#include "player/analysis/tuning/tuning.h"
#include "player/cli/console.h"
#include "player/cli/json.h"
#include "player/cli/request.h"
#include "player/cli/table.h"
#include "player/project/saving/safe_output.h"

namespace odori {
namespace {

Json json_of(const TunedPart& part) {
  const auto figures = [&](const TuningScore& score) {
    Json facts;
    for (size_t fault = 0; const float amount : score.faults.amounts)
      facts[Json::json_pointer(kMeasures[fault++].pointer)] = json_number(amount);
    facts["distance"] = part.bullet ? Json(json_number(score.distance)) : Json();
    facts["clip_pct"] = json_number(score.clip);
    facts["swing"] = json_number(score.swing);
    return facts;
  };
  return {{"name", part.name},
          {"before", figures(part.before)},
          {"after", figures(part.after)},
          {"bullet", part.bullet ? figures(*part.bullet) : Json()}};
}

Json json_of(const Tuning& tuning, const ModelEntry& entry, const Warnings& warnings) {
  const auto ends = [](FrameRange frames) { return Json::array({frames.first, frames.last}); };
  Json facts{{"model", path_to_text(entry.prepared->asset->path)},
             {"goal", kTuningGoalWords[static_cast<size_t>(tuning.plan.goal)]},
             {"seed", tuning.plan.seed},
             {"fitted_frames", ends(tuning.plan.fitted)},
             {"checked_frames", ends(tuning.plan.checked)},
             {"total", json_of(tuning.whole)},
             {"parts", Json::array()},
             {"warnings", warnings}};
  for (const TunedPart& part : tuning.parts) facts["parts"].push_back(json_of(part));
  return facts;
}

std::string as_table(const Tuning& tuning) {
  const bool follows = tuning.plan.goal == TuningGoal::kBullet;
  std::vector<TableRow> rows{
      follows ? TableRow{"part", "distance", "after", "clip %", "after", "Bullet", "swing", "after", "Bullet"}
              : TableRow{"part", "through body", "after", "through parts", "after", "crumple %", "after",
                         "swing", "after"}};
  const auto add = [&](const TunedPart& part) {
    TableRow& row = rows.emplace_back(TableRow{part.name});
    const auto add_cells = [&](Measure measure, auto value, bool with_bullet) {
      row.push_back(format_figure(measure, std::invoke(value, part.before)));
      row.push_back(format_figure(measure, std::invoke(value, part.after)));
      if (with_bullet && part.bullet) row.push_back(format_figure(measure, std::invoke(value, *part.bullet)));
    };
    if (follows) {
      add_cells(Measure::kDistance, &TuningScore::distance, false);
      add_cells(Measure::kClip, &TuningScore::clip, true);
    } else {
      for (const Measure measure : {Measure::kThroughBody, Measure::kThroughParts, Measure::kCrumple})
        add_cells(
            measure,
            [&](const TuningScore& score) { return score.faults.amounts[static_cast<size_t>(measure)]; },
            false);
    }
    add_cells(Measure::kSwing, &TuningScore::swing, follows);
  };
  std::ranges::for_each(tuning.parts, add);
  add(tuning.whole);
  return fmt::format("Fitted to frames {}:{}. Before and after, on frames {}:{}:\n{}{}\n",
                     tuning.plan.fitted.first, tuning.plan.fitted.last, tuning.plan.checked.first,
                     tuning.plan.checked.last, format_table(rows), summarise(tuning));
}

std::string as_comments(std::string_view lines) {
  std::string comments;
  for (const char c : lines) (comments += comments.empty() || comments.back() == '\n' ? "// " : "") += c;
  return comments;
}

}  // namespace

void run_tune(const Options& options) {
  const bool to_file = options.writes_to_file();
  if (options.json && !to_file) throw UsageError("--json prints the report, so the settings need -o");
  const Project project = requested_project(options);
  const ModelEntry& entry = requested_model(options, project);
  const Scene scene(project_around(project, entry), {.physics = Physics::kOff});
  TuningPlan plan = plan_tuning(
      options.goal, scene.last_frame(),
      options.frames ? std::optional(requested_range(options, scene.last_frame())) : std::nullopt);
  plan.ik = options.scene.ik;
  plan.seed = options.seed;
  plan.neighbours = scene.neighbours_of(entry);
  if (to_file) {
    require_safe_output(options.output, OutputKind::kSwingSettings, project);
    entry.swing_document->require_writable(options.output);
  }
  print_warnings(scene.warnings());

  const auto tuning =
      run_with_progress<Tuning>([&](Progress& progress) { return tune_swing(entry, plan, progress); });
  if (!to_file) {
    print_result(as_comments(as_table(tuning)) + entry.swing_document->text_of(tuning.swing_settings));
    return;
  }
  print_notes(
      entry.swing_document->save(std::make_shared<SwingSettings>(tuning.swing_settings), options.output));
  print_result(options.json ? json_text(json_of(tuning, entry, scene.warnings())) : as_table(tuning));
}

}  // namespace odori
