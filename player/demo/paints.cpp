#include "player/demo/paints.h"

#include <cmath>

#include "player/demo/head_shape.h"
#include "player/demo/spline.h"

namespace odori::demo {
namespace {

using Colour = glm::vec3;

constexpr Colour rgb(uint32_t hex) {
  return {static_cast<float>(hex >> 16) / 255, static_cast<float>(hex >> 8 & 0xFF) / 255,
          static_cast<float>(hex & 0xFF) / 255};
}

// Peach and cream, set off by night blue, with gold for the small things.
constexpr Colour kSkinColour = rgb(0xFFEADC);
constexpr Colour kPeach = rgb(0xFF9FA6);
constexpr Colour kApricot = rgb(0xFFD3A8);
constexpr Colour kCream = rgb(0xFFFAF0);
constexpr Colour kNight = rgb(0x3D4486);
constexpr Colour kDusk = rgb(0x6A64B8);
constexpr Colour kGold = rgb(0xFFCB52);
constexpr Colour kCocoa = rgb(0x4D2633);
constexpr Colour kChestnut = rgb(0x9A5644);

// Lays `over` on `under` where `distance` is negative, with an edge `softness` wide.
Colour lay(const Colour& under, const Colour& over, float distance, float softness, float opacity = 1) {
  return glm::mix(under, over, opacity * (1 - glm::smoothstep(-softness, softness, distance)));
}

// In radii.
float from_ellipse(glm::vec2 point, glm::vec2 centre, glm::vec2 radii) {
  return glm::length((point - centre) / radii) - 1;
}

// A four-pointed sparkle, in radii.
float from_sparkle(glm::vec2 point, glm::vec2 centre, float radius) {
  const glm::vec2 offset = glm::abs(point - centre) / radius;
  return std::sqrt(offset.x) + std::sqrt(offset.y) - 1;
}

Colour face_colour(glm::vec2 uv) {
  const glm::vec2 place = face_place(uv);
  const glm::vec2 mirrored{std::abs(place.x), place.y};
  Colour colour = lay(kSkinColour, rgb(0xFAC9BE), 17.95f - place.y, 0.25f);
  colour = lay(colour, rgb(0xFF9C9C), from_ellipse(mirrored, {1.13f, 16.5f}, {0.33f, 0.17f}), 0.7f, 0.6f);
  return lay(colour, rgb(0xE59A8C), from_ellipse(place, {0, 16.66f}, {0.028f, 0.036f}), 0.5f);
}

Colour eye_white_colour(glm::vec2 uv) { return lay(rgb(0xFFFFFF), rgb(0xD5CDEA), uv.y - 0.36f, 0.04f); }

Colour iris_colour(glm::vec2 uv) {
  static const Spline<Colour> depth{{0.15f, rgb(0x232659)}, {0.5f, rgb(0x3F55B5)}, {0.9f, rgb(0x74C8F0)}};
  Colour colour =
      lay(depth(uv.y), rgb(0xC4F4FF), from_ellipse(uv, {0.5f, 0.84f}, {0.24f, 0.12f}), 0.35f, 0.8f);
  colour = lay(colour, rgb(0x1B1A45), from_ellipse(uv, {0.5f, 0.46f}, {0.19f, 0.22f}), 0.08f);
  colour = lay(colour, rgb(0x1F1D4D), -from_ellipse(uv, {0.5f, 0.5f}, {0.45f, 0.455f}), 0.04f);
  colour = lay(colour, rgb(0xFFFFFF), from_ellipse(uv, {0.31f, 0.3f}, {0.15f, 0.12f}), 0.08f);
  return lay(colour, rgb(0xFFF3C8), from_sparkle(uv, {0.69f, 0.66f}, 0.16f), 0.06f);
}

Colour mouth_colour(glm::vec2 uv) {
  return lay(rgb(0xA83A4E), rgb(0xFF8F95), from_ellipse(uv, {0.5f, 1}, {0.42f, 0.55f}), 0.08f);
}

// U goes once round each lock, and V from the crown to the nape.
Colour hair_colour(glm::vec2 uv) {
  static const Spline<Colour> tone{{0, rgb(0xFF939F)}, {0.45f, kPeach}, {0.7f, rgb(0xFFB3A8)}, {1, kApricot}};
  const float sheen = 0.012f + 0.018f * std::abs(rounded::cos(uv.x * 6 * kPi));
  return lay(tone(uv.y), rgb(0xFFE6DF), std::abs(uv.y - 0.42f) - sheen, 0.005f, 0.85f);
}

Colour tail_colour(glm::vec2 uv) {
  static const Spline<Colour> tone{{0, rgb(0xFF939F)}, {0.4f, kPeach}, {0.85f, kApricot}};
  const float sheen = 0.004f + 0.012f * std::abs(rounded::cos(uv.x * 7 * kPi));
  const float parting = std::abs(rounded::sin(uv.x * 4 * kPi + 3 * uv.y)) - 0.11f * rounded::sin(kPi * uv.y);
  const Colour strands = lay(tone(uv.y), rgb(0xE0708A), parting, 0.05f, 0.55f);
  return lay(strands, rgb(0xFFE6DF), std::abs(uv.y - 0.17f) - sheen, 0.003f, 0.8f);
}

// U goes from the middle of the chest or back to the side, and V from the neck to the waist; both in units
// of 4.
Colour bodice_colour(glm::vec2 uv) {
  const glm::vec2 place = uv * 4.0f;
  const float from_vest = std::min(2.12f - place.y, std::abs(place.x - 0.72f) - 0.13f);
  Colour colour = lay(lay(kCream, kGold, from_vest - 0.035f, 0.012f), kNight, from_vest, 0.012f);
  for (const float height : {2.45f, 2.9f}) {
    colour = lay(colour, kGold, from_ellipse(place, {0.36f, height}, glm::vec2(0.09f)), 0.15f);
  }
  return colour;
}

// One panel, from the waist to the hem: an evening sky.
Colour skirt_colour(glm::vec2 uv) {
  const glm::vec2 place = uv * glm::vec2(1.5f, 5);
  Colour colour = glm::mix(kNight, kDusk, glm::smoothstep(0.3f, 1.0f, uv.y));
  colour = lay(colour, kGold, from_sparkle(place, {0.4f, 3.95f}, 0.36f), 0.06f);
  colour = lay(colour, kCream, from_sparkle(place, {1.15f, 3.3f}, 0.2f), 0.1f);
  colour = lay(colour, kCream, from_ellipse(place, {1.1f, 4.2f}, glm::vec2(0.04f)), 0.3f);
  return lay(colour, kGold, std::abs(place.y - 4.66f) - 0.05f, 0.015f);
}

// From the neck to the edge.
Colour collar_colour(glm::vec2 uv) { return lay(kNight, kGold, std::abs(uv.y - 0.8f) - 0.06f, 0.015f); }

// Towards the edge, which is piped, as an open edge gets no outline.
Colour frill_colour(glm::vec2 uv) { return lay(kCream, kPeach, 0.86f - uv.y, 0.02f); }

// From the ankle to the hip, with shorts at the top.
Colour tights_colour(glm::vec2 uv) { return lay(kCream, kNight, 0.73f - uv.y, 0.004f); }

// From the top to the sole.
Colour boot_colour(glm::vec2 uv) { return lay(kChestnut, kCocoa, 0.88f - uv.y, 0.01f); }

template <typename ColourAt>
Image paint_image(int width, int height, ColourAt colour_at) {
  Image image(width, height);
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      const glm::ivec3 bytes =
          glm::clamp(colour_at((glm::vec2(x, y) + 0.5f) / glm::vec2(width, height)), 0.0f, 1.0f) * 255.0f +
          0.5f;
      image.at(x, y) = {static_cast<uint8_t>(bytes.r), static_cast<uint8_t>(bytes.g),
                        static_cast<uint8_t>(bytes.b)};
    }
  }
  return image;
}

// Shadows are tinted rather than grey, and outlines are a darker shade of what they go round.
struct Finish {
  TextureIndex toon = kNone;
  std::optional<Colour> outline;
};

class Painter {
 public:
  explicit Painter(Model& model) : model_(model) {}

  TextureIndex texture(const char* name, int width, int height, Colour (*colour_at)(glm::vec2)) {
    return keep(name, paint_image(width, height, colour_at));
  }

  TextureIndex toon(const char* name, const Colour& shade) {
    return keep(name,
                paint_image(32, 32, [&](glm::vec2 uv) { return lay(shade, Colour(1), uv.y - 0.5f, 0.05f); }));
  }

  // Under MMD's default light, it shows exactly `colour`.
  Material& material(const char* name, const char* english_name, const Colour& colour, const Finish& finish) {
    return model_.materials.emplace_back(
        Material{.name = name,
                 .english_name = english_name,
                 .shading = {.diffuse = {colour * 0.83f, 1},
                             .ambient = colour * 0.5f,
                             .edge_colour = {finish.outline.value_or(Colour(0)), 1},
                             .edge_size = 1.3f},
                 .casts_ground_shadow = finish.outline.has_value(),
                 .has_edge = finish.outline.has_value(),
                 .toon = finish.toon});
  }

  Material& material(const char* name, const char* english_name, TextureIndex texture, const Finish& finish) {
    Material& added = material(name, english_name, Colour(1), finish);
    added.texture = texture;
    return added;
  }

  std::vector<Image> finish() { return std::move(images_); }

 private:
  TextureIndex keep(const char* name, Image image) {
    model_.textures.emplace_back(name);
    images_.push_back(std::move(image));
    return count_of(images_) - 1;
  }

  Model& model_;
  std::vector<Image> images_;
};

}  // namespace

std::vector<Image> add_paints(Model& model) {
  Painter paint(model);
  const TextureIndex warm = paint.toon("toon_warm.tga", rgb(0xF7D2CE));
  const TextureIndex cool = paint.toon("toon_cool.tga", rgb(0xE4DEF3));
  const Finish flat;
  const Finish skin{warm, rgb(0xA8625C)};
  const Finish hair{paint.toon("toon_hair.tga", rgb(0xF2CFDD)), rgb(0xA04A66)};
  const Finish linen{cool, rgb(0x6F6590)};
  const Finish cloth{cool, rgb(0x232447)};

  // A drawn face takes no shading.
  paint.material("顔", "face", paint.texture("face.tga", 256, 256, face_colour), {.outline = skin.outline});
  paint.material("白目", "eye white", paint.texture("eye_white.tga", 4, 64, eye_white_colour), flat);
  paint.material("瞳", "iris", paint.texture("iris.tga", 128, 128, iris_colour), flat);
  paint.material("まつげ", "lashes", kCocoa, flat);
  paint.material("眉", "brows and lips", rgb(0xB4566A), flat);
  paint.material("口", "mouth", paint.texture("mouth.tga", 64, 64, mouth_colour), flat);
  paint.material("肌", "skin", kSkinColour, skin);
  paint.material("髪", "hair", paint.texture("hair.tga", 128, 256, hair_colour), hair).two_sided = true;
  paint.material("ツインテール", "twin tails", paint.texture("tails.tga", 128, 256, tail_colour), hair);
  paint.material("胴", "bodice", paint.texture("bodice.tga", 256, 256, bodice_colour), cloth);
  // On anything this pale, the shadows of hair and lace look like stains.
  paint.material("袖", "sleeves", kCream, linen).receives_self_shadow = false;
  paint.material("襟", "collar", paint.texture("collar.tga", 4, 64, collar_colour), cloth).two_sided = true;
  paint.material("スカート", "skirt", paint.texture("skirt.tga", 128, 256, skirt_colour), cloth).two_sided =
      true;
  paint.material("フリル", "frills", paint.texture("frills.tga", 4, 64, frill_colour), linen).two_sided =
      true;
  paint.material("リボン", "ribbons", kGold, {warm, rgb(0x9C6428)});
  paint.material("タイツ", "tights", paint.texture("tights.tga", 4, 256, tights_colour), linen)
      .receives_self_shadow = false;
  paint.material("靴", "boots", paint.texture("boots.tga", 4, 128, boot_colour), {cool, kCocoa});
  return paint.finish();
}

}  // namespace odori::demo
