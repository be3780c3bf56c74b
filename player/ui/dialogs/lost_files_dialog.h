#pragma once

namespace odori {

struct App;

// For a scene that is being opened, if some of its files are lost.
void draw_lost_files_dialog(App& app);

}  // namespace odori
