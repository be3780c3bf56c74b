#pragma once

#include "player/render/passes/ground_shadow_pass.h"
#include "player/render/passes/mtoon_pass.h"
#include "player/render/passes/outline_pass.h"
#include "player/render/passes/surface_pass.h"

namespace odori {

// Draws all the models, in this order: standing scenery, ground shadows, dancers and what they carry,
// outlines, all that is see-through, and the models that the user has put last. A model with a number is
// drawn whole at its turn. Within a layer, a model's materials come in file order, and each solid one blends
// and writes depth. Models are authored for that.
class ModelPass {
 public:
  void draw(const PassInput& input);

 private:
  void draw_layer(const GpuActor& actor, Layer layer, const PassInput& input);
  void finish(std::span<const GpuActor* const> actors, const PassInput& input, bool numbered = false);

  SurfacePass surfaces_;
  MToonPass mtoon_;
  GroundShadowPass ground_shadows_;
  OutlinePass outlines_;
};

}  // namespace odori
