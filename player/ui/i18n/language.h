// Choosing the window's language.
#pragma once

#include "base/translation.h"

namespace odori {

// As gettext chooses: by LANGUAGE, LC_ALL, LC_MESSAGES and LANG. With none of them, as the desktop says.
Language system_language();

// Sets the language that the window will have. Files that are named on the command line are read before it
// opens, and what is said of them has to be in that language already.
void set_language_for_window();

}  // namespace odori
