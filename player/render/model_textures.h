#pragma once

#include <vector>

#include "player/media/colour_sequence.h"
#include "player/media/textures.h"
#include "player/render/gl/gl_object.h"

namespace odori {

// Leaves out the levels that are too large for the driver.
void upload_image(const Mipmaps& levels, const GlTexture& texture);

// Texture objects, with 0 where the material has none or it could not be loaded.
struct MaterialTextures {
  GLuint base = 0;
  GLuint sphere = 0;
  GLuint toon = 0;
  glm::vec3 toon_shade{1};  // The toon's bottom left pixel, which is all that self shadow uses of it.
  std::array<GLuint, MToon::kMapCount> mtoon{};
  float least_alpha = 1;  // In what it uses of the base texture, of either kind of shading.
  bool has_clear_sphere = false;
  bool is_screen = false;  // In place of a base texture, it shows the picture.
  ColourSequence glow_colours;
};

// A model's images on the GPU.
class ModelTextures {
 public:
  // Each image is freed as soon as it has been uploaded, so that they are never all in memory twice.
  ModelTextures(const Model& model, DecodedTextures decoded);

  const MaterialTextures& of(MaterialIndex material) const { return materials_[material]; }
  const Warnings& warnings() const { return warnings_; }
  // Whether any is missing for want of memory.
  bool lacks_memory() const { return lacks_memory_; }

 private:
  std::vector<GlTexture> textures_;
  std::vector<MaterialTextures> materials_;
  Warnings warnings_;
  bool lacks_memory_;
};

}  // namespace odori
