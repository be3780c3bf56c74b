#include "player/ui/app/error_box.h"

#include <SDL.h>

#include "base/text.h"
#include "player/ui/i18n/language.h"

namespace odori {

void show_error_box(std::string_view message) {
  set_language(system_language());
  SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, tr("odori cannot start"),
                           printable(tr_message(message)).c_str(), nullptr);
}

}  // namespace odori
