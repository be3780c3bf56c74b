#pragma once

#include "player/render/passes/model_pass.h"

namespace odori {

// AutoLuminous's glow: the models are drawn again with only the light that they emit, and that is blurred.
class GlowPass {
 public:
  GlowPass();

  // Returns the light to add to the picture, or 0 if nothing glows.
  GLuint draw(PassInput input, ModelPass& models, Filters& filters);

 private:
  static constexpr ColourStorage kStorage = ColourStorage::kHalfFloats;

  ScratchTarget emitters_{{kStorage, true}};
  std::array<BlurTargets, 5> blurs_{BlurTargets(kStorage), BlurTargets(kStorage), BlurTargets(kStorage),
                                    BlurTargets(kStorage), BlurTargets(kStorage)};
  ScratchTarget sum_{{kStorage}};
  ScreenPass summing_;
};

}  // namespace odori
