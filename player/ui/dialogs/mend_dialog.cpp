#include "player/ui/dialogs/mend_dialog.h"

#include "base/text.h"
#include "player/demo/demo.h"
#include "player/project/saving/safe_output.h"
#include "player/ui/app/app.h"
#include "player/ui/widgets/widgets.h"

namespace odori {

void MendDialog::show(const App& app) {
  if (!is_busy()) {
    entry_ = *app.editor.selected_entry();
    cures_.clear();
    for (const Finding& finding : app.studies.doctor.findings()) {
      if (finding.has_cure())
        cures_[finding.fault] |= is_cured_unasked(finding, entry_.prepared->asset->bone_map.has_value());
    }
    if (const std::optional<Fault> tried = app.studies.doctor.tried; tried && entry_.before_trial)
      cures_[*tried] = true;
    outcome_.reset();
    problem_.clear();
  }
  set_open(true);
}

void MendDialog::close() {
  job_.reset();
  set_open(false);
}

void MendDialog::start(const Project& project, const std::filesystem::path& path) {
  problem_.clear();
  outcome_.reset();
  try {
    require_safe_output(path, OutputKind::kModel, project);
    require_writable(path);
  } catch (const Error& error) {
    problem_ = error.what();
    return;
  }
  job_.emplace([entry = entry_, plan = MendPlan{.choices = cures_, .mends_swing = mends_swing_},
                path](Progress& progress) mutable {
    if (plan.mends_swing) plan.practice_dance = demo::make_dance();
    Mended mended = mend_model(entry, plan, progress);
    Outcome outcome{{about_file(path.filename(),
                                mended.changes.empty() ? tr("written") : tr("written, with these changes:"))},
                    std::move(mended.warnings)};
    for (const auto& [code, subject, what] : mended.changes)
      outcome.changes.push_back(printable(subject.empty() ? what : fmt::format("{}: {}", subject, what)));
    for (const Finding& finding : mended.left)
      outcome.warnings.push_back(printable(tr_format("Not mended: {}", finding.message)));
    std::ranges::move(write_mended(std::move(mended.asset), path), std::back_inserter(outcome.changes));
    return outcome;
  });
}

void MendDialog::draw_choices() {
  faint_text(
      tr("Writes a new PMX for MMD, with your IK settings, names, rigid bodies and lattices in it. The "
         "original is never changed."));
  heading("The author's terms hold for it too");
  ImGui::BeginChild("terms", {0, em(7)}, true);
  const std::string& terms = entry_.prepared->model().comment;
  trim(terms).empty() ? faint_text(tr("The model has none inside it. See the readme that came with it."))
                      : wrapped_text(terms);
  ImGui::EndChild();
  if (!cures_.empty()) heading("Cure these");
  for (auto& [fault, is_wanted] : cures_) checkbox(words_of(fault).title, is_wanted);
  checkbox("Mend the swing too", mends_swing_);
  tooltip("Searches for rigid bodies and joints that clip less in MMD. That takes about a minute");
}

void MendDialog::draw_outcome() const {
  if (job_) ImGui::ProgressBar(job_->share_done());
  if (!problem_.empty()) warning_text(problem_);
  if (!outcome_) return;
  for (const std::string& line : outcome_->changes) wrapped_text(line);
  for (const std::string& line : outcome_->warnings) warning_text(line);
}

void MendDialog::draw(App& app) {
  if (std::optional<Outcome> outcome = collect(job_, problem_)) outcome_ = std::move(outcome);
  if (!begin(N_("Save as PMX"), {em(34), em(30)}, is_busy())) return;
  ImGui::BeginChild("page", {0, -ImGui::GetFrameHeightWithSpacing()});
  if (!is_busy() && !outcome_) draw_choices();
  draw_outcome();
  ImGui::EndChild();
  if (!draw_question(app)) {
    if (!is_busy() && !outcome_) {
      if (button("Save...")) {
        ImGui::CloseCurrentPopup();
        app.dialogs.browser.ask_to_save("Save the mended model", ".pmx", [this, &app](const auto& path) {
          start(app.editor.project(), path);
        });
        app.dialogs.browser.suggest_name(path_to_text(entry_.prepared->asset->path.stem()) + " mended.pmx");
      }
      ImGui::SameLine();
    }
    if (button(is_busy() ? N_("Cancel") : N_("Close"))) close();
  }
  ImGui::EndPopup();
}

}  // namespace odori
