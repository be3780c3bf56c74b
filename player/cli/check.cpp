#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.h"
#include "formats/model/standard_names.h"
#include "player/cli/json.h"
#include "player/cli/request.h"
#include "player/doctor/doctor.h"

namespace odori {
namespace {

Json json_of_finding(const Finding& finding, const PreparedModel& prepared) {
  Json facts{{"code", words_of(finding.fault).code},
             {"severity", kSeverityWords[static_cast<size_t>(finding.severity)]},
             {"bone", subject_of(finding, prepared.model())},
             {"message", finding.message},
             {"advice", finding.advice},
             {"model", path_to_text(prepared.asset->path)}};
  if (finding.pose) facts["pose"] = finding.pose->name;
  for (const FrameRange& period : finding.periods) facts["frames"].push_back({period.first, period.last});
  for (const auto& [track, bone] : finding.fix.names)
    facts["names"][track] = prepared.model().bones[bone].name;
  return facts;
}

std::string describe_findings(const Findings& findings, const PreparedModel& prepared) {
  std::vector<std::string> counts;
  for (const Severity severity : {Severity::kError, Severity::kWarning, Severity::kNote}) {
    if (const auto count = std::ranges::count(findings, severity, &Finding::severity))
      counts.push_back(fmt::format("{} {}{}", count, kSeverityWords[static_cast<size_t>(severity)],
                                   count == 1 ? "" : "s"));
  }
  std::string text =
      about_file(prepared.asset->path,
                 counts.empty() ? "nothing wrong was found" : fmt::format("{}", fmt::join(counts, ", "))) +
      "\n";
  for (const Finding& finding : findings) {
    text += fmt::format("\n{}: {} [{}]\n  {}\n  {}\n", kSeverityWords[static_cast<size_t>(finding.severity)],
                        printable(subject_of(finding, prepared.model())), words_of(finding.fault).code,
                        printable(finding.message), printable(finding.advice));
  }
  return text;
}

// Returns the text, and fills in the same as JSON.
std::string describe_motion(const ModelEntry& entry, IkMode ik, const Survey& survey, Json& facts) {
  facts = {{"model", path_to_text(entry.prepared->asset->path)},
           {"frames", survey.frames},
           {"missed_frames", survey.missed_frames}};
  if (survey.missed_frames_unfitted) facts["missed_frames_unfitted"] = *survey.missed_frames_unfitted;
  std::string text = "\n" + describe_misses(survey) + "\n";
  Warnings repeated;
  if (const auto feet = entry.retarget.locks_feet ? bind_model(entry, repeated, ik).feet : nullptr) {
    facts["slide_before"] = json_number(feet->slide_before);
    facts["slide_after"] = json_number(feet->slide_after);
    text += describe_slide(*feet) + "\n";
  }
  return text;
}

// Names that the user has mapped already stay as they are.
void save_suggested_names(ModelEntry& entry) {
  IkSettings ik_settings = *entry.ik_settings;
  ik_settings.names.merge(suggest_names(entry.prepared->model()));
  if (ik_settings == *entry.ik_settings) return;
  entry.ik_settings = std::make_shared<IkSettings>(std::move(ik_settings));
  const std::filesystem::path path = entry.ik_document->path();
  print_notes(entry.ik_document->save(entry.ik_settings, path));
  print_note(about_file(path, fmt::format("saved, with a map of {} names", entry.ik_settings->names.size())));
}

}  // namespace

bool run_check(const Options& options) {
  Project project = requested_project(options);
  Json all = Json::array();
  Json motions = Json::array();
  Warnings warnings;
  bool has_no_errors = true;
  for (ModelEntry& entry : project.models) {
    if (options.saves_names) save_suggested_names(entry);
    for (const std::string& warning : entry.prepared->asset->warnings)
      warnings.push_back(about_file(entry.prepared->asset->path.filename(), warning));
    std::ranges::copy(entry.ik_document->warnings(), std::back_inserter(warnings));
    Findings findings = examine_rig(entry);
    Progress unseen;
    const Survey survey = survey_motions(entry, options.scene.ik, unseen);
    findings.insert(findings.end(), survey.findings.begin(), survey.findings.end());
    std::string figures;
    if (survey.frames > 0) figures = describe_motion(entry, options.scene.ik, survey, motions.emplace_back());
    sort_findings(findings);
    has_no_errors = has_no_errors && std::ranges::count(findings, Severity::kError, &Finding::severity) == 0;
    for (const Finding& finding : findings) all.push_back(json_of_finding(finding, *entry.prepared));
    if (!options.json)
      print_result((&entry == project.models.data() ? "" : "\n") +
                   describe_findings(findings, *entry.prepared) + figures);
  }
  print_warnings(warnings);
  if (options.json)
    print_result(json_text({{"findings", all}, {"motions", motions}, {"warnings", warnings}}));
  return has_no_errors;
}

}  // namespace odori
