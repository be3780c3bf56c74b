#include "player/ui/viewport/notices.h"

#include "player/demo/demo.h"
#include "player/project/line_up.h"
#include "player/ui/app/actions.h"
#include "player/ui/app/file_actions.h"
#include "player/ui/dialogs/load_report.h"
#include "player/ui/widgets/theme.h"
#include "player/ui/widgets/widgets.h"

namespace odori {
namespace {

// Returns the height that they take.
float draw_errors(App& app, const Rect& picture) {
  constexpr size_t kMostShown = 5;
  ImGui::PushStyleColor(ImGuiCol_WindowBg, kErrorBackground);
  begin_notice("errors", picture.corner + glm::vec2(picture.size.x / 2, em(0.7f)), {0.5f, 0});
  ImGui::PopStyleColor();
  for (size_t index = 0; index < std::min(app.messages.errors.size(), kMostShown); ++index)
    wrapped_text(app.messages.errors[index], picture.size.x - em(4.7f));
  if (app.messages.errors.size() > kMostShown)
    ImGui::Text(tr("and %zu more"), app.messages.errors.size() - kMostShown);
  if (button("Dismiss")) app.messages.errors.clear();
  const float height = ImGui::GetWindowHeight() + em(0.7f);
  ImGui::End();
  return height;
}

void begin_hint(const Rect& picture, ImGuiWindowFlags flags = 0) {
  ImGui::SetNextWindowBgAlpha(0.8f);
  begin_notice("hint", picture.corner + glm::vec2(em(0.7f), picture.size.y - em(0.7f)), {0, 1}, flags);
}

// Returns whether the user accepts. With `declined`, they can also send it away.
bool offer(const Rect& picture, const char* text, const char* answer, bool* declined = nullptr) {
  begin_hint(picture);
  const float room = picture.size.x - em(3);
  ImGui::AlignTextToFramePadding();
  wrapped_text(tr(text), room);
  if (ImGui::GetItemRectSize().x + ImGui::CalcTextSize(tr(answer)).x + em(4) < room) ImGui::SameLine();
  const bool accepted = button(answer);
  if (declined) {
    ImGui::SameLine();
    *declined = cross_button("no thanks");
  }
  ImGui::End();
  return accepted;
}

struct OfferWords {
  const char* text;
  const char* button;
};

// In the order of Offer.
constexpr std::array<OfferWords, kOfferCount> kOfferWords{{
    {N_("This is a test pose."), N_("Leave it")},
    {N_("The motion is being ignored."), N_("Follow it")},
    {N_("Drop a motion here, or"), N_("play the built-in dance")},
    {N_("Two dancers stand in one place."), N_("Line them up")},
    {N_("This looks like an FK motion, and IK holds its feet down."), N_("Switch IK off")},
    {N_("This dance was made for another body."), N_("Fit it")},
    {N_("This dance has no camera."), N_("Make one")},
}};

void offer_recovery(const std::filesystem::path& scene, App& app, const Rect& picture) {
  bool declined = false;
  if (offer(picture, N_("odori was cut off last time."), N_("Bring that scene back"), &declined) &&
      !app.files.loader.is_busy())
    open_files({{scene}}, app);
  if (!declined) return;
  app.files.recovery.retire(scene);
  app.files.abandoned_scene.reset();
}

}  // namespace

void Notices::draw_offer(App& app, const Rect& picture) {
  if (std::exchange(openings_, app.files.openings) != openings_) declined_.reset();
  auto unwanted = declined_;
  if (app.is_rigging()) unwanted.set(static_cast<size_t>(Offer::kAutoCamera));
  const std::optional<Offer> next = next_offer(app.editor, app.studies.doctor.findings(), unwanted);
  if (!next) return;
  const auto index = static_cast<size_t>(*next);
  bool is_declined = false;
  if (offer(picture, kOfferWords[index].text, kOfferWords[index].button,
            can_decline(*next) ? &is_declined : nullptr))
    accept_later(*next, app);
  declined_[index] = is_declined;
}

void Notices::draw(App& app, const Rect& picture) {
  const glm::vec2 taken(0, app.messages.errors.empty() ? 0 : draw_errors(app, picture));
  draw_load_report(app, {picture.corner + taken, glm::max(picture.size - taken, em(8))});
  if (app.window.panels_hidden) return;
  if (app.files.abandoned_scene) {
    offer_recovery(*app.files.abandoned_scene, app, picture);
    return;
  }
  const ModelEntry* entry = app.editor.selected_entry();
  if (entry && (!app.files.shows_demo || entry->adjustments.pose.ignores_motion)) {
    draw_offer(app, picture);
    return;
  }
  begin_hint(picture, ImGuiWindowFlags_NoInputs);
  wrapped_text(tr("Drop a model, a dance and a song here. Archives and folders will do"),
               picture.size.x - em(3));
  ImGui::End();
}

}  // namespace odori
