#include <fmt/format.h>

#include "player/ui/tabs/ik/ik_editor.h"
#include "player/ui/widgets/theme.h"
#include "player/ui/widgets/widgets.h"

namespace odori {
namespace {

void draw_solver_row(IkEdit& edit, IkSolver solver, const SolverRun& run) {
  const auto index = static_cast<size_t>(solver);
  ImGui::PushID(kIkSolverTitles[index]);
  ImGui::TableNextColumn();
  ImGui::PushStyleColor(ImGuiCol_Text, kSolverColours[index]);
  if (radio_button(kIkSolverTitles[index], solver == edit.settings.ik.solver))
    edit.settings.ik.solver = solver;
  ImGui::PopStyleColor();
  constexpr std::array kMeanings{
      N_("Cyclic coordinate descent, which is what MMD does"),
      N_("The law of cosines, easing into a straight limb. It leaves chains of one "
         "link, or more than three, to CCD"),
      N_("Forward and backward reaching"), N_("Damped least squares on the Jacobian")};
  tooltip(kMeanings[index]);
  ImGui::TableNextColumn();
  run.used == solver ? plain_text(fmt::format("{:.3f}", run.error)) : faint_text(tr("as CCD"));
  ImGui::TableNextColumn();
  ImGui::Text("%d", run.iterations);
  ImGui::TableNextColumn();
  ImGui::Text(run.time < 1e-4 ? "%.1f" : "%.0f", run.time * 1e6);
  ImGui::TableNextColumn();
  if (bool is_ghost = edit.app.studies.ik.ghosts[index]; ImGui::Checkbox("##ghost", &is_ghost))
    edit.app.studies.ik.ghosts[index] = is_ghost;
  tooltip("Draw where this solver would put the chain");
  ImGui::PopID();
}

void draw_solver_table(IkEdit& edit, const ChainStudy& study) {
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, 0});
  ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, {0, em(0.05f)});
  if (ImGui::BeginTable("solvers", 5, ImGuiTableFlags_SizingStretchProp)) {
    constexpr std::array<std::pair<const char*, float>, 5> kColumns{
        {{"", 6.2f}, {N_("error"), 3.5f}, {N_("iter."), 2.7f}, {"\u00B5s", 2.6f}, {N_("ghost"), 2.6f}}};
    for (const auto& [title, width] : kColumns) ImGui::TableSetupColumn(title, 0, width);
    for (const auto& [title, width] : kColumns) {
      ImGui::TableNextColumn();
      ImGui::TextDisabled("%s", tr(title));
    }
    for (size_t solver = 0; solver < study.runs.size(); ++solver)
      draw_solver_row(edit, static_cast<IkSolver>(solver), study.runs[solver]);
    ImGui::EndTable();
  }
  ImGui::PopStyleVar(2);
}

// Where on the axis of iterations a turn ends. Those of one iteration share it out.
float iteration_after(const IkTrace& trace, size_t turn) {
  const auto same = std::ranges::equal_range(trace, trace[turn].iteration, {}, &IkTurn::iteration);
  return static_cast<float>(trace[turn].iteration) +
         static_cast<float>(&trace[turn] - same.data() + 1) / static_cast<float>(same.size());
}

// On a logarithmic scale, from the chain's reach down to a ten-thousandth of it.
void draw_error_plot(const IkEdit& edit, const ChainStudy& study) {
  const auto chosen = static_cast<size_t>(edit.settings.ik.solver);
  const auto is_shown = [&](size_t solver) { return solver == chosen || edit.app.studies.ik.ghosts[solver]; };
  int32_t iterations = 1;
  for (size_t solver = 0; solver < study.runs.size(); ++solver)
    iterations = std::max(iterations, is_shown(solver) ? study.runs[solver].iterations : 0);

  ImGui::Dummy({ImGui::GetContentRegionAvail().x, em(5.5f)});
  tooltip(
      "Error against iteration. Each line across is a tenth of the one above, from the chain's reach down");
  const glm::vec2 corner = from_imgui(ImGui::GetItemRectMin());
  const glm::vec2 size = from_imgui(ImGui::GetItemRectSize());
  const auto point = [&](float iteration, float error) {
    const float decades = -std::log10(std::clamp(error / std::max(study.reach, 1e-6f), 1e-4f, 1.0f));
    return to_imgui(corner + 2.0f +
                    (size - 4.0f) * glm::vec2(iteration / static_cast<float>(iterations), decades / 4));
  };
  ImDrawList& canvas = *ImGui::GetWindowDrawList();
  canvas.AddRectFilled(to_imgui(corner), to_imgui(corner + size), kPlotBackground);
  for (const float share : {0.1f, 0.01f, 0.001f})
    canvas.AddLine(point(0, share * study.reach), point(static_cast<float>(iterations), share * study.reach),
                   ImGui::GetColorU32(ImGuiCol_Border));
  const std::string caption =
      iterations == 1 ? tr("error over 1 iteration") : tr_format("error over {} iterations", iterations);
  canvas.AddText({corner.x + em(0.2f), corner.y + size.y - em(1)}, ImGui::GetColorU32(ImGuiCol_TextDisabled),
                 caption.c_str());
  for (size_t solver = 0; solver < study.runs.size(); ++solver) {
    if (!is_shown(solver)) continue;
    const IkTrace& trace = study.runs[solver].trace;
    canvas.PathLineTo(point(0, study.first_error));
    for (size_t turn = 0; turn < trace.size(); turn += 1 + trace.size() / 512)
      canvas.PathLineTo(point(iteration_after(trace, turn), trace[turn].error));
    canvas.PathStroke(kSolverColours[solver], 0, em(0.09f));
  }
  const IkTrace& trace = study.runs[chosen].trace;
  if (const std::optional<int32_t> turns = edit.app.studies.ik.turns) {
    const ImVec2 place = *turns == 0 ? point(0, study.first_error)
                                     : point(iteration_after(trace, *turns - 1), trace[*turns - 1].error);
    canvas.AddCircleFilled(place, em(0.22f), ImGui::GetColorU32(ImGuiCol_Text));
  }
}

void draw_stepper(IkEdit& edit, const IkTrace& trace) {
  std::optional<int32_t>& turns = edit.app.studies.ik.turns;
  const int32_t all = count_of(trace);
  const int32_t before = turns.value_or(all);
  int32_t wanted = before;
  ImGui::PushButtonRepeat(true);
  if (ImGui::ArrowButton("back", ImGuiDir_Left)) --wanted;

  ImGui::SameLine(0, em(0.2f));
  if (ImGui::ArrowButton("on", ImGuiDir_Right)) wanted = turns ? wanted + 1 : 0;
  if (!turns) tooltip("Step through the solve, one link at a time");
  ImGui::PopButtonRepeat();
  ImGui::SameLine(0, em(0.2f));
  ImGui::SetNextItemWidth(-FLT_MIN);
  ImGui::SliderInt("##turn", &wanted, 0, all, tr_format("turn %d of {}", all).c_str());
  if (wanted != before) {
    edit.app.editor.transport.set_playing(false);
    turns = wanted < all ? std::optional(std::max(wanted, 0)) : std::nullopt;
  }
  if (!turns) return;
  if (*turns == 0) {
    faint_text(tr("As keyed, before the solve"));
  } else {
    const IkTurn& turn = trace[*turns - 1];
    faint_text(
        tr_format("Iteration {} has turned {}", turn.iteration + 1, edit.labels.bones[turn.bone].name));
  }
}

}  // namespace

void draw_solver_section(IkEdit& edit, const ChainStudy& study) {
  draw_solver_table(edit, study);
  const IkTrace& trace = study.run_of(edit.settings.ik.solver).trace;
  if (edit.app.studies.ik.turns >= count_of(trace)) edit.app.studies.ik.turns.reset();
  draw_error_plot(edit, study);
  draw_stepper(edit, trace);
}

}  // namespace odori
