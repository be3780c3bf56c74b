#include "fog.glsl"
#include "outline_tint.glsl"

uniform vec4 colour;
uniform vec3 surface_colour;
uniform vec3 eye;
uniform sampler2D base_texture;

in vec3 v_position;
in vec2 v_uv;

out vec4 fragment;

void main() {
  fragment = colour;
#ifdef TINTED
  vec3 surface = surface_colour;
#ifdef TEXTURE
  surface *= textureLod(base_texture, v_uv, 2.0).rgb;
#endif
  fragment.rgb = tinted_line(colour.rgb, surface);
#endif
#ifdef FOG
  fragment.rgb = mix(fragment.rgb, fog_colour, fog_along(v_position - eye));
#endif
}
