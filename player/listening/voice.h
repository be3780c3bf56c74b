#pragma once

#include "player/animation/acting/lips.h"
#include "player/media/sound.h"

namespace odori {

struct Voice {
  std::vector<Syllable> syllables;
  bool seems_mixed = false;  // With a band, which the mouth would follow too.
};

Voice listen_to_voice(const Sound& sound);

}  // namespace odori
