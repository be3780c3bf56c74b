#include "player/ui/widgets/search_field.h"

#include "base/text.h"
#include "player/ui/app/gui.h"
#include "player/ui/widgets/widgets.h"

namespace odori {

void SearchField::draw() {
  Gui::need_glyphs(text_.data());
  ImGui::SetNextItemWidth(-FLT_MIN);
  ImGui::InputTextWithHint("##search", tr("Search"), text_.data(), text_.size());
  name_item("Search");
}

bool SearchField::finds(const Label& label) const {
  return is_empty() ||
         fold_file_name(label.name + ' ' + label.gloss).find(fold_file_name(trim(text_.data()))) !=
             std::string::npos;
}

}  // namespace odori
