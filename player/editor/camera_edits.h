// What the user does to the automatic camera's shots, and to the keys of a camera path.
#pragma once

#include "player/editor/editor.h"

namespace odori {

// Plans all the shots anew, and looks through them. `bars` are times in the project's sound.
void plan_auto_camera(Editor& editor, std::span<const Seconds> bars);

// Each of these is for the shot at the present frame, of which there must be one, and looks through the
// result.
void roll_present_shot(Editor& editor, std::optional<ShotSize> size);
void replace_shot_by_view(Editor& editor);
void remove_present_shot(Editor& editor);
bool can_split_shot(const Editor& editor);
void split_present_shot(Editor& editor);

// Moves the cut before that shot, which is not the first, as far as its neighbours allow.
void trim_shot(ShotList& list, size_t index, Frame start, Frame last_frame);

// The key that the camera is at on the present frame.
std::optional<size_t> present_path_key(const Editor& editor);
// Adds the view as a key at the present frame, or gives it to the key that is there. Immediate.
void key_the_view(Editor& editor);
// As far as its neighbours allow. It then keeps that frame.
void move_path_key(std::vector<PathKey>& path, size_t index, Frame frame);

}  // namespace odori
