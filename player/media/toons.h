#pragma once

#include "player/media/image.h"

namespace odori {

// A likeness of one of the ten toon images that come with MMD: 0 for toon01.bmp. Lit at the top.
Image make_shared_toon(int index);

}  // namespace odori
