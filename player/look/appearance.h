// What the user has changed about how one model is drawn.
#pragma once

#include <array>
#include <map>
#include <optional>

#include "base/setting.h"
#include "formats/model/model.h"

namespace odori {

struct MaterialAppearance {
  bool is_hidden = false;
  float opacity = 1;
  bool is_additive = false;
  float glow = 0;
  std::optional<bool> has_shadows;  // Until it is set, the material's own flags decide.

  bool operator==(const MaterialAppearance&) const = default;
};

inline constexpr std::tuple kMaterialSettings{
    Setting{&MaterialAppearance::is_hidden, Toggle{}, "hidden", nullptr, N_("Hide"),
            N_("Leave it out of the picture")},
    Setting{&MaterialAppearance::opacity, NumberRange{0, 1}, "opacity", nullptr, N_("Opacity"),
            N_("Times the material's own")},
    Setting{&MaterialAppearance::is_additive, Toggle{}, "additive", nullptr, N_("Additive"),
            N_("Add its colour to what is behind it, as a beam of light does")},
    Setting{&MaterialAppearance::glow, NumberRange{0, 3}, "glow", nullptr, N_("Glow"),
            N_("Makes it give off light, while the Glow effect is on")},
    Setting{&MaterialAppearance::has_shadows, Toggle{}, "shadows", nullptr, N_("Shadows"),
            N_("Whether it casts shadows and takes them")},
};

// Numbered models are drawn as MMD draws them: each one whole, in turn, whatever is see-through.
enum class DrawOrder : uint8_t { kAutomatic, kFirst, kLast, kNumbered };
inline constexpr std::array<std::string_view, 4> kDrawOrderWords{"auto", "first", "last", "numbered"};
inline constexpr std::array<const char*, 4> kDrawOrderLabels{N_("Auto"), N_("Earliest"), N_("Latest"),
                                                             N_("By number")};

struct Appearance {
  bool is_hidden = false;
  DrawOrder order = DrawOrder::kAutomatic;
  int number = 1;  // For DrawOrder::kNumbered.
  bool is_additive = false;
  bool has_self_shadow = true;
  float outline_width = 1;
  std::map<MaterialIndex, MaterialAppearance> materials;  // Those that are changed.

  MaterialAppearance of(MaterialIndex material) const {
    const auto found = materials.find(material);
    return found == materials.end() ? MaterialAppearance{} : found->second;
  }
  void set(MaterialIndex material, const MaterialAppearance& chosen) {
    chosen == MaterialAppearance{} ? void(materials.erase(material)) : void(materials[material] = chosen);
  }
  bool operator==(const Appearance&) const = default;
};

inline constexpr std::tuple kAppearanceSettings{
    Setting{&Appearance::is_hidden, Toggle{}, "hidden", nullptr, N_("Hide this model"),
            N_("Leave it out of the picture")},
    Setting{&Appearance::is_additive, Toggle{}, "additive", nullptr, N_("Additive"),
            N_("Add its colour to what is behind it, as a beam of light does")},
    Setting{&Appearance::has_self_shadow, Toggle{}, "selfShadow", nullptr, N_("Self shadow"),
            N_("Whether it casts shadows and takes them")},
    Setting{&Appearance::outline_width, NumberRange{0, 10, "%.1f"}, "outlineWidth", nullptr,
            N_("Outline width"), N_("Times the model's own")},
    Setting{&Appearance::order, OneOf{kDrawOrderWords, kDrawOrderLabels}, "order", nullptr, N_("Draw order"),
            N_("Change this if something see-through hides what is behind it")},
};

inline constexpr std::tuple kDrawNumberSettings{Setting{&Appearance::number, NumberRange{1, 512, "%d", true},
                                                        "number", nullptr, N_("Number"),
                                                        N_("Those with lower numbers are drawn earlier")}};

}  // namespace odori
