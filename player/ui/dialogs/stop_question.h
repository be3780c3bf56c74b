// The dialogs of an export and of a bake ask before they are closed on work that is under way.
#pragma once

#include "player/ui/app/ui_state.h"

namespace odori {

// As begin_dialog(). While a file is being written, its cross only asks.
bool begin_work_dialog(const char* title, bool& open, glm::vec2 size, UiState& ui);

// At the foot of that dialog. Returns whether it is asking, in place of the usual buttons.
bool draw_stop_question(UiState& ui);

}  // namespace odori
