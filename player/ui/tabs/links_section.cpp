#include <numeric>

#include "base/text.h"
#include "formats/model/settings_text.h"
#include "player/animation/camera/camera.h"
#include "player/project/link_edits.h"
#include "player/ui/tabs/tabs.h"
#include "player/ui/widgets/widgets.h"

namespace odori {
namespace {

std::string describe_parent(ModelId parent, const std::string& bone, const App& app) {
  const size_t index = index_of_model(app.editor.project(), parent);
  if (index == app.text.labels.models.size()) return tr("Nothing");
  return fmt::format("{}, {}", printable(bone), app.text.labels.models[index].model.name);
}

// A click goes to a link's frame. `describe` gives its name and its gloss.
template <typename Link, typename Describe>
void draw_link_list(const std::vector<Link>& links, std::vector<Link>& draft, Editor& editor,
                    Describe describe) {
  constexpr size_t kMostRows = 6;
  if (links.empty()) return;
  ImGui::BeginChild("links", {0, static_cast<float>(std::min(links.size(), kMostRows)) *
                                     ImGui::GetFrameHeightWithSpacing()});
  for (const Link& link : links) {
    ImGui::PushID(&link);
    const RowClicks clicks = removable_row({fmt::format("{}: {}", link.frame, describe(link))},
                                           link.frame == editor.transport.frame());
    if (clicks.is_chosen) editor.transport.seek(link.frame);
    if (clicks.is_removed) std::erase(draft, link);
    ImGui::PopID();
  }
  ImGui::EndChild();
}

// An empty name stands for the first row, which says `none`. Returns the bone.
BoneIndex choose_named_bone(const char* title, size_t entry, std::string& name, const char* none,
                            const App& app) {
  const Model& model = app.editor.project().models[entry].prepared->model();
  BoneNames names(model);
  std::vector<BoneIndex> bones(model.bones.size());
  std::iota(bones.begin(), bones.end(), 0);
  BoneIndex bone = name.empty() ? kNone : names.find(name);
  ImGui::PushID(title);
  lead_with(title);
  bone = choose_bone("##bone", bone, bones, app.text.labels.models[entry].bones, none).value_or(bone);
  ImGui::PopID();
  name = bone == kNone ? "" : names.name(bone);
  return bone;
}

// Returns where the chosen bone is in the world, or nothing if none is chosen. `child` is kNoModel for the
// camera.
std::optional<Transform> choose_parent(ModelId child, App& app) {
  const Project& project = app.editor.project();
  LinkChoice& choice = app.link_choice;
  const auto may_be_parent = [&](const ModelEntry& entry) {
    return !is_lost(entry) && (child == ModelId::kNoModel || can_hang_from(project, entry.id, child));
  };
  size_t index = index_of_model(project, choice.parent);
  if (index < project.models.size() && !may_be_parent(project.models[index])) index = project.models.size();
  lead_with("Parent");
  if (begin_label_combo("##parent", index < project.models.size() ? app.text.labels.models[index].model
                                                                  : Label{tr("Nothing")})) {
    for (size_t other = 0; other < project.models.size(); ++other) {
      const ModelEntry& entry = project.models[other];
      if (!may_be_parent(entry) ||
          !selectable_item(app.text.labels.models[other].model, other == index, static_cast<int>(other)))
        continue;
      const Model& model = entry.prepared->model();
      choice.parent = entry.id;
      choice.parent_bone = model.bones.empty()
                               ? ""
                               : BoneNames(model).name(child == ModelId::kNoModel ? entry.prepared->hips
                                                                                  : usual_holder(model));
      index = other;
    }
    ImGui::EndCombo();
  }
  if (index == project.models.size()) return std::nullopt;
  const BoneIndex bone = choose_named_bone(N_("Its bone"), index, choice.parent_bone, N_("Nothing"), app);
  if (bone == kNone) return std::nullopt;
  return world_from_bone(app.editor.scene().actors()[index].pose(), bone);
}

Transform offset_to_stay(BoneIndex bone, const Transform& mount, const Editor& editor) {
  const Actor& actor = *editor.selected_actor();
  Pose keyed = actor.pose();
  sample_keys(actor.bound_model(), editor.transport.frame(), keyed);
  return offset_to_stay(bone, actor.pose(), keyed, mount);
}

}  // namespace

void draw_parent_links(App& app) {
  Editor& editor = app.editor;
  const ModelEntry& entry = *editor.selected_entry();
  LinkChoice& choice = app.link_choice;
  draw_link_list(entry.links, editor.edit_model().links, editor, [&](const ParentLink& link) {
    const std::string parent =
        link.is_on_ground ? tr("Ground") : describe_parent(link.parent, link.parent_bone, app);
    return link.bone.empty() ? parent : tr_format("{} on {}", printable(link.bone), parent);
  });
  const BoneIndex bone =
      choose_named_bone(N_("Hang"), editor.selection.entry, choice.bone, N_("The whole model"), app);
  const std::optional<Transform> mount = choose_parent(entry.id, app);
  checkbox("Stay where it is now", choice.stays);
  tooltip("Otherwise it jumps onto the parent's bone");

  const ParentLink loose{.bone = choice.bone, .frame = editor.transport.whole_frame()};
  ImGui::BeginDisabled(!mount);
  if (button("Hang from here") && mount)
    set_link(editor.edit_model(), {choice.parent, choice.parent_bone, loose.bone, loose.frame, false,
                                   choice.stays ? offset_to_stay(bone, *mount, editor) : Transform{}});
  ImGui::EndDisabled();
  tooltip("From this frame until its next link");
  ImGui::SameLine();
  if (button("Put down"))
    set_link(editor.edit_model(), {.bone = loose.bone,
                                   .frame = loose.frame,
                                   .is_on_ground = true,
                                   .offset = offset_to_stay(bone, {}, editor)});
  tooltip("From this frame it is left where it is");
  ImGui::SameLine();
  if (button("Let go")) set_link(editor.edit_model(), loose);
  tooltip("From this frame it goes back to where it would be without a parent");
}

void draw_camera_links(App& app) {
  Editor& editor = app.editor;
  draw_link_list(editor.project().camera_links, editor.edit().camera_links, editor,
                 [&](const CameraLink& link) { return describe_parent(link.parent, link.parent_bone, app); });
  const std::optional<Transform> mount = choose_parent(ModelId::kNoModel, app);
  ImGui::BeginDisabled(!mount);
  if (button("Follow from here") && mount) {
    set_link(editor.edit(),
             {app.link_choice.parent, app.link_choice.parent_bone, editor.transport.whole_frame(),
              carried_by(inverse(*mount), editor.viewpoint.camera())});
    if (editor.viewpoint.mode() == CameraMode::kFree) editor.viewpoint.set_mode(CameraMode::kMotion);
  }
  ImGui::EndDisabled();
  ImGui::SameLine();
  if (button("Let go")) set_link(editor.edit(), {.frame = editor.transport.whole_frame()});
  faint_text(
      tr("Steer to the view that you want, and choose a bone. From this frame the camera moves and turns "
         "with it."));
}

}  // namespace odori
