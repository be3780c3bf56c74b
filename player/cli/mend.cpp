#include "player/mend/mend.h"

#include "base/text.h"
#include "player/cli/json.h"
#include "player/cli/request.h"
#include "player/demo/demo.h"
#include "player/project/saving/safe_output.h"

namespace odori {
namespace {

std::string describe_mending(const Mended& mended, const std::filesystem::path& path) {
  std::string text = about_file(path, mended.changes.empty() ? "written; nothing needed mending"
                                                             : "written, with these changes:") +
                     '\n';
  for (const auto& [code, subject, what] : mended.changes)
    text += printable(fmt::format("  [{}] {}{}{}", code, subject, subject.empty() ? "" : ": ", what)) + '\n';
  if (!mended.left.empty()) text += "Not mended:\n";
  for (const Finding& finding : mended.left)
    text += printable(fmt::format("  [{}] {}", words_of(finding.fault).code, finding.message)) + '\n';
  return text;
}

Json json_of_mending(const Mended& mended, const Options& options) {
  Json facts{{"model", path_to_text(mended.asset.path)},
             {"output", path_to_text(options.output)},
             {"terms", mended.asset.model.comment},
             {"changes", Json::array()},
             {"left", Json::array()},
             {"warnings", mended.warnings}};
  for (const auto& [code, subject, what] : mended.changes)
    facts["changes"].push_back({{"code", code}, {"subject", subject}, {"change", what}});
  for (const Finding& finding : mended.left)
    facts["left"].push_back({{"code", words_of(finding.fault).code},
                             {"bone", subject_of(finding, mended.asset.model)},
                             {"message", finding.message}});
  return facts;
}

}  // namespace

void run_mend(const Options& options) {
  const Project project = requested_project(options);
  const ModelEntry& entry =
      project.models.size() == 1 ? project.models.front() : requested_model(options, project);
  require_safe_output(options.output, OutputKind::kModel, project);
  require_writable(options.output);
  const ModelAsset& asset = *entry.prepared->asset;
  if (asset.bone_map && !options.json && !asset.model.comment.empty()) {
    print_result("Its author's terms hold for the PMX too:\n");
    for (const std::string& line : split(asset.model.comment, '\n'))
      print_result(line.empty() ? "" : "  " + printable(line) + '\n');
  }

  MendPlan plan = options.mend;
  if (plan.mends_swing) plan.practice_dance = demo::make_dance();
  auto mended =
      run_with_progress<Mended>([&](Progress& progress) { return mend_model(entry, plan, progress); });
  mended.warnings.insert(mended.warnings.begin(), asset.warnings.begin(), asset.warnings.end());
  for (std::string& warning : mended.warnings) warning = about_file(asset.path.filename(), warning);
  print_warnings(mended.warnings);
  for (const std::string& note : write_mended(mended.asset, options.output))
    print_note(about_file(options.output, note));
  print_result(options.json ? json_text(json_of_mending(mended, options))
                            : describe_mending(mended, options.output));
}

}  // namespace odori
