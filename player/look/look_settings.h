// Every effect and its settings, as the Look tab, the command line and saved files have them.
#pragma once

#include <array>

#include "base/setting.h"
#include "player/look/look.h"

namespace odori {

template <typename Group, typename Switch, typename Table>
struct Effect {
  Group Look::*member;
  const char* key;
  Switch toggle;  // The Setting of its `on`, which also has the effect's name.
  Table settings;
};

template <typename Group, typename Switch, typename Table>
Effect(Group Look::*, const char*, Switch, Table) -> Effect<Group, Switch, Table>;

inline constexpr std::array<std::string_view, 5> kStudioWords{"bare", "bokeh", "spotlights", "stars",
                                                              "clouds"};
inline constexpr std::array<const char*, 5> kStudioLabels{N_("Bare"), N_("Bokeh"), N_("Spotlights"),
                                                          N_("Stars"), N_("Clouds")};
inline constexpr std::array<std::string_view, 3> kParticleWords{"snow", "petals", "sparkles"};
inline constexpr std::array<const char*, 3> kParticleLabels{N_("Snow"), N_("Petals"), N_("Sparkles")};

inline constexpr Effect kStudioEffect{
    &Look::studio, "studio",
    Setting{&Studio::on, Toggle{}, "on", "studio", N_("Studio"),
            N_("A floor and a backdrop, for a dancer with no stage")},
    std::tuple{
        Setting{&Studio::style, OneOf{kStudioWords, kStudioLabels}, "style", "studio-style", N_("Style"),
                N_("What is on the backdrop")},
        Setting{&Studio::sky, Rgb{}, "sky", "studio-sky", N_("Sky"), N_("The colour high up")},
        Setting{&Studio::horizon, Rgb{}, "horizon", "studio-horizon", N_("Horizon"),
                N_("The colour behind the dancer")},
        Setting{&Studio::floor, Rgb{}, "floor", "studio-floor", N_("Ground"), N_("The colour underfoot")}}};

inline constexpr Effect kBackgroundPictureEffect{
    &Look::picture, "picture",
    Setting{&BackgroundPicture::on, Toggle{}, "on", "picture", N_("Background picture"),
            N_("A picture of your own behind the scene")},
    std::tuple{Setting{&BackgroundPicture::is_panorama, Toggle{}, "panorama", "picture-panorama",
                       N_("Panorama"), N_("The picture is a 360-degree sky, which turns with the camera")},
               Setting{&BackgroundPicture::turn_degrees, NumberRange{-180, 180, "%.0f°"}, "turn",
                       "picture-turn", N_("Turn"), N_("Which part of a panorama is behind the dancer")}}};

inline constexpr Effect kMirrorFloorEffect{
    &Look::mirror, "mirror",
    Setting{&MirrorFloor::on, Toggle{}, "on", "mirror", N_("Mirror floor"),
            N_("The floor reflects what stands on it")},
    std::tuple{Setting{&MirrorFloor::strength, NumberRange{0, 1}, "strength", "mirror-strength",
                       N_("Strength"), N_("How much the floor reflects")},
               Setting{&MirrorFloor::blur, NumberRange{0, 1}, "blur", "mirror-blur", N_("Blur"),
                       N_("From polished to frosted")},
               Setting{&MirrorFloor::height, NumberRange{-50, 50}, "height", "mirror-height", N_("Height"),
                       N_("Where the floor is")}}};

inline constexpr Effect kFogEffect{
    &Look::fog, "fog",
    Setting{&Fog::on, Toggle{}, "on", "fog", N_("Fog"), N_("Fades what is far behind the dancer")},
    std::tuple{Setting{&Fog::distance, NumberRange{10, 2000, "%.0f", true}, "distance", "fog-distance",
                       N_("Visibility"), N_("Half is hidden this far behind her. She is 20 tall")},
               Setting{&Fog::colour, Rgb{}, "colour", "fog-colour", N_("Colour"),
                       N_("What the distance fades to")}}};

inline constexpr Effect kParticlesEffect{
    &Look::particles, "particles",
    Setting{&Particles::on, Toggle{}, "on", "particles", N_("Particles"),
            N_("Snow, petals or sparkles in the air")},
    std::tuple{Setting{&Particles::kind, OneOf{kParticleWords, kParticleLabels}, "kind", "particles-kind",
                       N_("Kind"), N_("What is in the air")},
               Setting{&Particles::amount, NumberRange{0, 5}, "amount", "particles-amount", N_("Amount"),
                       N_("How many there are")},
               Setting{&Particles::size, NumberRange{0.3, 3}, "size", "particles-size", N_("Size"),
                       N_("How large each is")}}};

inline constexpr Effect kSoftShadowsEffect{
    &Look::soft_shadows, "softShadows",
    Setting{&SoftShadows::on, Toggle{}, "on", "soft-shadows", N_("Soft shadows"),
            N_("Shadows blur away from the feet, and are fainter on faces")},
    std::tuple{Setting{&SoftShadows::softness, NumberRange{0, 3}, "softness", "soft-shadows-softness",
                       N_("Softness"), N_("How far shadows blur")},
               Setting{&SoftShadows::darkness, NumberRange{0, 3}, "darkness", "soft-shadows-darkness",
                       N_("Darkness"), N_("Of the shadow on the floor")},
               Setting{&SoftShadows::fill, NumberRange{0, 1}, "fill", "soft-shadows-fill", N_("Fill light"),
                       N_("Brightens a stage, most of all where the light does not reach")}}};

inline constexpr Effect kOcclusionEffect{
    &Look::occlusion, "occlusion",
    Setting{&Occlusion::on, Toggle{}, "on", "occlusion", N_("Ambient occlusion"),
            N_("Darkens folds and corners, but not faces")},
    std::tuple{Setting{&Occlusion::strength, NumberRange{0, 2}, "strength", "occlusion-strength",
                       N_("Strength"), N_("How dark the corners get")},
               Setting{&Occlusion::radius, NumberRange{0.3, 5}, "radius", "occlusion-radius", N_("Radius"),
                       N_("How far the darkness spreads")}}};

inline constexpr Effect kRimLightEffect{
    &Look::rim, "rim",
    Setting{&RimLight::on, Toggle{}, "on", "rim", N_("Rim light"),
            N_("Lights the edges of dancers from behind")},
    std::tuple{Setting{&RimLight::strength, NumberRange{0, 1}, "strength", "rim-strength", N_("Strength"),
                       N_("How bright the edge is")},
               Setting{&RimLight::width, NumberRange{0.05, 1}, "width", "rim-width", N_("Width"),
                       N_("How far the light comes round")},
               Setting{&RimLight::hardness, NumberRange{0, 1}, "hardness", "rim-hardness", N_("Hardness"),
                       N_("From a soft sheen to a band as in anime")},
               Setting{&RimLight::wash, NumberRange{0, 1}, "wash", "rim-wash", N_("Wash"),
                       N_("How much the two colours tint the dancer's sides and the stage")},
               Setting{&RimLight::left, Rgb{}, "left", "rim-left", N_("From the left"),
                       N_("The colour of the light on that side")},
               Setting{&RimLight::right, Rgb{}, "right", "rim-right", N_("From the right"),
                       N_("The colour of the light on that side")}}};

inline constexpr Effect kTintedOutlinesEffect{
    &Look::tinted_outlines, "tintedOutlines",
    Setting{&TintedOutlines::on, Toggle{}, "on", "tinted-outlines", N_("Tinted outlines"),
            N_("Outlines take a darker shade of what they surround")},
    std::tuple{Setting{&TintedOutlines::strength, NumberRange{0, 1}, "strength", "tinted-outlines-strength",
                       N_("Strength"), N_("How much of the model's own line colour is replaced")}}};

inline constexpr Effect kDepthOfFieldEffect{
    &Look::depth_of_field, "depthOfField",
    Setting{&DepthOfField::on, Toggle{}, "on", "depth-of-field", N_("Depth of field"),
            N_("Keeps the dancer sharp, and blurs what is nearer or further")},
    std::tuple{Setting{&DepthOfField::blur, NumberRange{0, 3}, "blur", "depth-of-field-blur", N_("Blur"),
                       N_("How much the distance is blurred")}}};

inline constexpr Effect kGlowEffect{
    &Look::glow, "glow",
    Setting{&Glow::on, Toggle{}, "on", "glow", N_("Glow"),
            N_("Lights up the parts that were made for AutoLuminous")},
    std::tuple{Setting{&Glow::strength, NumberRange{0, 3}, "strength", "glow-strength", N_("Strength"),
                       N_("How bright the glow is")},
               Setting{&Glow::width, NumberRange{0.2, 2}, "width", "glow-width", N_("Width"),
                       N_("How far the glow spreads")},
               Setting{&Glow::highlights, NumberRange{0, 2}, "highlights", "glow-highlights",
                       N_("Highlights"), N_("How much shine that is brighter than white glows too")}}};

inline constexpr Effect kSoftFocusEffect{
    &Look::soft_focus, "softFocus",
    Setting{&SoftFocus::on, Toggle{}, "on", "soft-focus", N_("Soft focus"),
            N_("Light bleeds gently, as with the Diffusion effect")},
    std::tuple{Setting{&SoftFocus::strength, NumberRange{0, 1.4}, "strength", "soft-focus-strength",
                       N_("Strength"), N_("How soft the picture is")},
               Setting{&SoftFocus::width, NumberRange{0.3, 4}, "width", "soft-focus-width", N_("Width"),
                       N_("How far light bleeds")},
               Setting{&SoftFocus::deepens, Toggle{}, "deepens", "soft-focus-deepens",
                       N_("Deepen dark colours"), N_("Without this, soft focus only brightens")}}};

inline constexpr Effect kGradingEffect{
    &Look::grading, "grading",
    Setting{&Grading::on, Toggle{}, "on", "grading", N_("Colour grading"),
            N_("Exposure, contrast, saturation and tint")},
    std::tuple{Setting{&Grading::exposure, NumberRange{-2, 2}, "exposure", "exposure", N_("Exposure"),
                       N_("1 doubles the light")},
               Setting{&Grading::contrast, NumberRange{-1, 1}, "contrast", "contrast", N_("Contrast"),
                       N_("0 leaves it as it is")},
               Setting{&Grading::saturation, NumberRange{0, 2}, "saturation", "saturation", N_("Saturation"),
                       N_("0 is black and white")},
               Setting{&Grading::tint, Rgb{}, "tint", "tint", N_("Tint"),
                       N_("White leaves the colours as they are")}}};

inline constexpr Effect kLutFilterEffect{
    &Look::lut, "lut",
    Setting{&LutFilter::on, Toggle{}, "on", "lut", N_("LUT"), N_("A colour filter from a .cube or PNG file")},
    std::tuple{Setting{&LutFilter::strength, NumberRange{0, 1}, "strength", "lut-strength", N_("Strength"),
                       N_("How much of the filter is used")}}};

inline constexpr Effect kVignetteEffect{
    &Look::vignette, "vignette",
    Setting{&Vignette::on, Toggle{}, "on", "vignette", N_("Vignette"),
            N_("Darkens the corners of the picture")},
    std::tuple{Setting{&Vignette::strength, NumberRange{0, 1}, "strength", "vignette-strength",
                       N_("Strength"), N_("How dark the corners get")}}};

inline constexpr Effect kDitherEffect{&Look::dither, "dither",
                                      Setting{&Dither::on, Toggle{}, "on", "dither", N_("Dither"),
                                              N_("Fine noise that keeps skies and glows from showing bands")},
                                      std::tuple{}};

// Calls `visit(effect, group)` for each Effect, with its part of the look, which may be const.
void for_each_effect(auto& look, auto visit) {
  const auto visit_all = [&](const auto&... effect) { (visit(effect, look.*effect.member), ...); };
  visit_all(kStudioEffect, kBackgroundPictureEffect, kMirrorFloorEffect, kFogEffect, kParticlesEffect,
            kSoftShadowsEffect, kOcclusionEffect, kRimLightEffect, kTintedOutlinesEffect, kDepthOfFieldEffect,
            kGlowEffect, kSoftFocusEffect, kGradingEffect, kLutFilterEffect, kVignetteEffect, kDitherEffect);
}

}  // namespace odori
