// What is behind the scene: a colour, the STUDIO, a PICTURE or a PANORAMA. Colours are premultiplied by alpha.

#include "fog.glsl"
#include "noise.glsl"
#include "rays.glsl"

uniform vec4 background;
uniform sampler2D studio;
uniform sampler2D picture;
uniform vec2 picture_share;  // How much of it is in view.
uniform float panorama_turn;
uniform float pixel_angle;
uniform sampler2D reflection;
uniform float floor_height;
uniform float mirror_strength;
uniform float dither;

in vec2 place;
out vec4 fragment;

void main() {
  fragment = background;
#if defined(STUDIO)
  fragment.rgb = texture(studio, place).rgb;
#elif defined(PANORAMA)
  const float kTurn = 6.2831853;
  vec3 way = normalize(ray_direction(place));
  // The level is worked out, as the jump in U at the seam would ask for the smallest.
  vec2 uv = vec2(0.5 + atan(way.x, way.z + 1e-9) / kTurn + panorama_turn, 2.0 * acos(clamp(way.y, -1.0, 1.0)) / kTurn);
  vec4 texel = textureLod(picture, uv, log2(pixel_angle * float(textureSize(picture, 0).x) / kTurn));
  fragment.rgb = mix(fragment.rgb, texel.rgb, texel.a);
#elif defined(PICTURE)
  vec4 texel = texture(picture, 0.5 + (place - 0.5) * picture_share * vec2(1.0, -1.0));
  fragment.rgb = mix(fragment.rgb, texel.rgb, texel.a);
#endif
#ifdef FOG
  float fog = fog_along(depth_of_floor(place, floor_height) * ray_direction(place));
  fragment.rgb = mix(fragment.rgb, (fog_colour + dither * dither_at(gl_FragCoord.yx)) * fragment.a, fog);
#endif
#ifdef MIRROR
  vec4 reflected = mirror_strength * texture(reflection, place);
  fragment = fragment * (1.0 - reflected.a) + reflected;
#endif
}
