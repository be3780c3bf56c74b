#include "formats/model/texture_field.h"

#include <algorithm>

#include "base/text.h"

namespace odori {

TextureIndex texture_named(std::string_view name, Model& model) {
  if (name.empty()) return kNone;
  auto found = std::ranges::find(model.textures, name);
  if (found == model.textures.end()) found = model.textures.emplace(found, name);
  return static_cast<TextureIndex>(found - model.textures.begin());
}

void assign_textures(std::string_view field, Material& material, Model& model) {
  const size_t star = std::min(field.find('*'), field.size());
  std::string_view base = field.substr(0, star);
  std::string_view sphere = field.substr(std::min(star + 1, field.size()));
  const auto is_sphere = [](std::string_view path) {
    return has_extension(path, ".sph") || has_extension(path, ".spa");
  };
  if (is_sphere(base) && !is_sphere(sphere)) std::swap(base, sphere);
  material.texture = texture_named(base, model);
  material.sphere = texture_named(sphere, model);
  if (sphere.empty()) return;
  material.sphere_mode = has_extension(sphere, ".spa") ? SphereMode::kAdd : SphereMode::kMultiply;
}

}  // namespace odori
