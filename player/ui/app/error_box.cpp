#include "player/ui/app/error_box.h"

#include <SDL.h>

#include "base/text.h"
#include "base/translation.h"

namespace odori {

void show_error_box(std::string_view message) {
  SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, tr("odori cannot start"), printable(message).c_str(),
                           nullptr);
}

}  // namespace odori
