#include "player/ui/viewport/look_thumbnails.h"

#include <imgui.h>

namespace odori {

bool LookThumbnails::draw_next(App& app, Picture& picture) {
  if (app.preferences.tab != Tab::kLook || app.window.panels_hidden || ImGui::IsAnyMouseDown()) return false;
  Editor& editor = app.editor;
  const bool is_moving = editor.transport.is_playing() || editor.is_moving();
  for (size_t preset = 0; preset < panes_.size(); ++preset) {
    Contents wanted{editor.scene_revision(), editor.pose_revision(), editor.viewpoint.camera(),
                    editor.project().picture};
    wanted.settings.look = look_of(static_cast<Preset>(preset), wanted.settings.look);
    wanted.settings.background.a = 1;
    Contents& drawn = drawn_[preset];
    if (is_moving ? wanted.scene_revision == drawn.scene_revision && wanted.settings == drawn.settings
                  : wanted == drawn)
      continue;
    std::optional<Pane>& pane = panes_[preset];
    app.look_preview.thumbnails[preset] =
        picture
            .draw_aside(editor.scene().views(wanted.camera).front(), wanted.settings,
                        pane ? *pane : pane.emplace(kSize, kDefaultSamples))
            .colour_texture();
    drawn = std::move(wanted);
    return true;
  }
  return false;
}

}  // namespace odori
