#pragma once

#include <vector>

#include "player/media/textures.h"
#include "player/render/gl/gl_object.h"

namespace odori {

// Texture objects, with 0 where the material has none or it could not be loaded.
struct MaterialTextures {
  GLuint base = 0;
  GLuint sphere = 0;
  GLuint toon = 0;
  glm::vec3 toon_shade{1};  // The toon's bottom left pixel, which is all that self shadow uses of it.
  std::array<GLuint, MToon::kMapCount> mtoon{};
};

// A model's images on the GPU.
class ModelTextures {
 public:
  ModelTextures(const Model& model, const DecodedTextures& decoded);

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
