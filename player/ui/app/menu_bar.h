#pragma once

#include "player/ui/app/app.h"

namespace odori {

// Returns its height.
float draw_menu_bar(App& app);

}  // namespace odori
