#pragma once

#include <bitset>

#include "player/editor/offers.h"
#include "player/ui/app/app.h"
#include "player/ui/viewport/pixel_grid.h"

namespace odori {

// Errors, reports and offers, over the picture.
class Notices {
 public:
  void draw(App& app, const Rect& picture);

 private:
  void draw_offer(App& app, const Rect& picture);

  std::bitset<kOfferCount> declined_;  // Until other files are opened.
  int openings_ = 0;
};

}  // namespace odori
