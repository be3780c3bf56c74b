#include "player/ui/dialogs/readme_dialog.h"

#include "base/text.h"
#include "player/ui/widgets/widgets.h"

namespace odori {

void ReadmeDialog::show(const ModelEntry& entry) {
  chosen_ = 0;
  readmes_ = find_readmes(entry.prepared->asset->path);
  readmes_.push_back({file_label(entry.prepared->asset->path), entry.prepared->model().comment});
  for (const auto& motion : entry.motions) {
    for (Readme& readme : find_readmes(motion->path)) {
      if (std::ranges::count(readmes_, readme.text, &Readme::text) == 0)
        readmes_.push_back(std::move(readme));
    }
  }
}

void ReadmeDialog::draw() {
  bool open = !readmes_.empty();
  if (begin_dialog("Readme and terms", open, {em(50), em(34)})) {
    ImGui::BeginChild("files", {em(13), 0});
    for (size_t index = 0; index < readmes_.size(); ++index) {
      ImGui::PushID(static_cast<int>(index));
      if (selectable_label({printable(readmes_[index].name)}, index == chosen_)) chosen_ = index;
      ImGui::PopID();
    }
    ImGui::EndChild();
    ImGui::SameLine();
    ImGui::PushID(static_cast<int>(chosen_));  // Each keeps its own scrolling.
    ImGui::BeginChild("text", {0, 0}, true);
    if (chosen_ < readmes_.size()) wrapped_text(readmes_[chosen_].text);
    ImGui::EndChild();
    ImGui::PopID();
    ImGui::EndPopup();
  }
  if (!open) readmes_.clear();
}

}  // namespace odori
