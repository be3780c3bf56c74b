#pragma once

#include "player/ui/app/app.h"
#include "player/ui/app/window.h"

namespace odori {

// Reports on what the command line has opened already, and remembers it, as if the window had opened it.
void take_over(const WindowOptions& options, App& app);

}  // namespace odori
