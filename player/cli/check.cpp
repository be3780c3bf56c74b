#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.h"
#include "player/animation/standard_names.h"
#include "player/cli/json.h"
#include "player/cli/request.h"
#include "player/doctor/doctor.h"

namespace odori {
namespace {

Json json_of_finding(const Finding& finding, const Rig& rig) {
  Json facts{{"code", words_of(finding.fault).code},
             {"severity", kSeverityWords[static_cast<size_t>(finding.severity)]},
             {"bone", subject_of(finding, rig.model())},
             {"message", finding.message},
             {"advice", finding.advice},
             {"model", path_to_text(rig.asset->path)}};
  if (finding.pose) facts["pose"] = finding.pose->name;
  for (const Spell& spell : finding.spells) facts["frames"].push_back({spell.first, spell.last});
  for (const auto& [track, bone] : finding.fix.names) facts["names"][track] = rig.model().bones[bone].name;
  return facts;
}

std::string describe_findings(const Findings& findings, const Rig& rig) {
  std::vector<std::string> counts;
  for (const Severity severity : {Severity::kError, Severity::kWarning, Severity::kNote}) {
    if (const auto count = std::ranges::count(findings, severity, &Finding::severity))
      counts.push_back(fmt::format("{} {}{}", count, kSeverityWords[static_cast<size_t>(severity)],
                                   count == 1 ? "" : "s"));
  }
  std::string text =
      about_file(rig.asset->path,
                 counts.empty() ? "nothing wrong was found" : fmt::format("{}", fmt::join(counts, ", "))) +
      "\n";
  for (const Finding& finding : findings) {
    text += fmt::format("\n{}: {} [{}]\n  {}\n  {}\n", kSeverityWords[static_cast<size_t>(finding.severity)],
                        printable(subject_of(finding, rig.model())), words_of(finding.fault).code,
                        printable(finding.message), printable(finding.advice));
  }
  return text;
}

// Returns the text, and fills in the same as JSON.
std::string describe_motion(const Role& role, IkMode ik, const Survey& survey, Json& facts) {
  facts = {{"model", path_to_text(role.rig->asset->path)},
           {"frames", survey.frames},
           {"missed_frames", survey.missed_frames}};
  if (survey.missed_frames_unfitted) facts["missed_frames_unfitted"] = *survey.missed_frames_unfitted;
  std::string text = "\n" + describe_misses(survey) + "\n";
  Warnings repeated;
  if (const auto feet = role.tailoring.locks_feet ? bind_role(role, repeated, ik).feet : nullptr) {
    facts["slide_before"] = json_number(feet->slide_before);
    facts["slide_after"] = json_number(feet->slide_after);
    text += describe_slide(*feet) + "\n";
  }
  return text;
}

// Names that the user has mapped already stay as they are.
void save_suggested_names(Role& role) {
  Rigging rigging = *role.rigging;
  rigging.names.merge(suggest_names(role.rig->model()));
  if (rigging == *role.rigging) return;
  role.rigging = std::make_shared<Rigging>(std::move(rigging));
  const std::filesystem::path path = role.rigging_document->path();
  print_notes(role.rigging_document->save(role.rigging, path));
  print_note(about_file(path, fmt::format("saved, with a map of {} names", role.rigging->names.size())));
}

}  // namespace

bool run_check(const Options& options) {
  Cast cast = requested_cast(options);
  Json all = Json::array();
  Json motions = Json::array();
  Warnings warnings;
  bool has_no_errors = true;
  for (Role& role : cast.roles) {
    if (options.saves_names) save_suggested_names(role);
    for (const std::string& warning : role.rig->asset->warnings)
      warnings.push_back(about_file(role.rig->asset->path.filename(), warning));
    std::ranges::copy(role.rigging_document->warnings(), std::back_inserter(warnings));
    Findings findings = examine_rig(role);
    Progress unseen;
    const Survey survey = survey_motions(role, options.scene.ik, unseen);
    findings.insert(findings.end(), survey.findings.begin(), survey.findings.end());
    std::string figures;
    if (survey.frames > 0) figures = describe_motion(role, options.scene.ik, survey, motions.emplace_back());
    sort_findings(findings);
    has_no_errors = has_no_errors && std::ranges::count(findings, Severity::kError, &Finding::severity) == 0;
    for (const Finding& finding : findings) all.push_back(json_of_finding(finding, *role.rig));
    if (!options.json)
      print_result((&role == cast.roles.data() ? "" : "\n") + describe_findings(findings, *role.rig) +
                   figures);
  }
  print_warnings(warnings);
  if (options.json)
    print_result(json_text({{"findings", all}, {"motions", motions}, {"warnings", warnings}}));
  return has_no_errors;
}

}  // namespace odori
