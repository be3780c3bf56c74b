#pragma once

#include "player/media/image.h"
#include "player/media/sound.h"

namespace odori {

// The ends of a video, whose picture and sound come up and go down together.
struct Fade {
  float level_at(Seconds time) const;

  Seconds length = 0;  // Of the whole video.
  Seconds in = 0;
  Seconds out = 0;
};

void apply_fade(const Fade& fade, Sound& sound);
// To black, or if the picture `has_alpha`, to nothing.
void dim(float level, bool has_alpha, Image& picture);

}  // namespace odori
