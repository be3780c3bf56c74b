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

enum class DrawOrder : uint8_t { kAutomatic, kFirst, kLast };
inline constexpr std::array<std::string_view, 3> kDrawOrderWords{"auto", "first", "last"};
inline constexpr std::array<const char*, 3> kDrawOrderLabels{N_("Auto"), N_("Earliest"), N_("Latest")};

struct Appearance {
  bool is_hidden = false;
  DrawOrder order = DrawOrder::kAutomatic;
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
    Setting{&Appearance::order, OneOf{kDrawOrderWords, kDrawOrderLabels}, "order", nullptr, N_("Draw order"),
            N_("Change this if something see-through hides what is behind it")},
};

}  // namespace odori
