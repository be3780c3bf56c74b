#include "player/ui/dialogs/bone_map_dialog.h"

#include "base/text.h"
#include "formats/model/human_body.h"
#include "player/editor/file_edits.h"
#include "player/ui/app/app.h"
#include "player/ui/widgets/widget_map.h"
#include "player/ui/widgets/widgets.h"

namespace odori {

void BoneMapDialog::show(const ModelAsset& asset) {
  *this = {};
  is_open_ = true;
  model_ = asset.path;
  map_ = asset.bone_map.value_or(BoneMap{});
  for (const std::string& name : map_.nodes) {
    nodes_.push_back(count_of(labels_));
    labels_.push_back({printable(name)});
  }
}

void BoneMapDialog::draw_row(BodyPart part) {
  const std::string name = standard_name(part);
  ImGui::PushID(name.c_str());
  show_label({name, language() == Language::kJapanese ? "" : translate_name(name)}, em(13));
  ImGui::SameLine(em(14));
  ImGui::SetNextItemWidth(-FLT_MIN);
  const auto node = choose_bone("##node", map_.chosen[part], nodes_, labels_,
                                is_essential(part) ? N_("Choose one") : N_("No bone"));
  name_item(name);
  if (node) assign_node(map_.chosen, part, *node);
  ImGui::PopID();
}

void BoneMapDialog::draw(App& app) {
  if (!begin_dialog("Bone map", is_open_, {em(34), em(34)})) return;
  faint_text(tr("Which bone of the file is each part of the body. Change one if the wrong thing moves."));
  ImGui::BeginChild("parts", {0, -em(3.6f)}, true);
  for (const BodyPart part : humanoid_parts()) draw_row(part);
  ImGui::EndChild();
  if (button("Save and use it")) {
    is_open_ = false;
    app.later([&app, model = model_, map = map_] {
      try {
        save_bone_map(model, map, app.editor);
      } catch (const Error& error) {
        app.messages.errors.emplace_back(error.what());
      }
    });
  }
  ImGui::SameLine();
  if (button("As it was found")) map_.chosen = map_.found;
  ImGui::SameLine();
  if (button("Cancel")) is_open_ = false;
  if (!is_complete(map_.chosen))
    warning_text(tr("It cannot dance until each row that says Choose one has a bone."));
  ImGui::EndPopup();
}

}  // namespace odori
