#pragma once

#include <string_view>

namespace odori {

// For when there is no window and no console. It needs no OpenGL, and waits for a click.
void show_error_box(std::string_view message);

}  // namespace odori
