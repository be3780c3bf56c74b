// Working an Editor as the window does, but without its threads.
#pragma once

#include <thread>

#include "player/editor/file_edits.h"
#include "player/project/edits.h"

namespace odori::test {

inline SavedScene scene_of(Project project, const SceneSettings& settings = {}) {
  project.settings = settings;
  return {std::move(project)};
}

inline Warnings add_to(Editor& editor, std::span<const Asset> assets,
                       NewDancers new_dancers = NewDancers::kReplace, MakeDancer default_dancer = nullptr) {
  return add_assets({one_by_one(assets), new_dancers}, editor, default_dancer);
}

inline Warnings open_in(Editor& editor, std::span<const std::filesystem::path> paths,
                        NewDancers new_dancers = NewDancers::kReplace) {
  Progress unseen;
  return take_in(read_files({{paths.begin(), paths.end()}, new_dancers}, unseen), editor);
}

inline void remove_model_at(Editor& editor, size_t index) {
  remove_model(editor.edit(), editor.project().models[index].id);
  editor.commit();
}

// Lets real time pass without the clock, until the editor shows its cache.
inline void catch_up(Editor& editor) {
  const float speed = std::exchange(editor.transport.speed, 0);
  do {
    editor.advance(0.5);
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  } while (editor.scene().is_caching() || editor.is_moving());
  editor.advance(0);
  editor.transport.speed = speed;
}

inline void change_gravity(Editor& editor, float gravity) {
  SwingSettings swing_settings = *editor.selected_entry()->swing_settings;
  for (SwingBone& bone : swing_settings.bones) bone.values.gravity = gravity;
  swing_settings.bullet.gravity = gravity;
  set_swing_settings(editor.edit_model(), swing_settings);
  editor.apply();
}

}  // namespace odori::test
