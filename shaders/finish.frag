// Everything that is done to a finished picture, in one pass, so that it is rounded to 8 bits only once. Like MMD, it
// works on colours as they are stored, with no gamma.

#include "noise.glsl"

uniform sampler2D scene;
uniform sampler2D focus;
uniform sampler2D spread_focus;
uniform sampler2D bokeh;
uniform float widest_blur;
uniform sampler2D blurred_squares;
uniform float soft_focus;
uniform bool deepens;
uniform sampler2D glow;
uniform vec3 gains;
uniform float contrast;
uniform float saturation;
uniform sampler3D lut;
uniform vec3 lut_lower;
uniform vec3 lut_upper;
uniform float lut_strength;
uniform float vignette;
uniform float dither;

in vec2 place;
out vec4 fragment;

vec3 straight(vec4 premultiplied) { return premultiplied.rgb / max(premultiplied.a, 1e-4); }

// As the Diffusion effect.
vec3 softened(vec3 colour) {
  vec3 square = colour * colour;
  vec3 blurred = min(straight(texture(blurred_squares, place)), 1.0);
  vec3 diffused = square + blurred - square * blurred;
  return mix(colour, deepens ? diffused : max(diffused, colour), soft_focus);
}

// What is over white in one channel spills into the others, which gives a light a white core.
vec4 glowing(vec4 premultiplied) {
  vec3 colour = premultiplied.rgb + texture(glow, place).rgb;
  vec3 over = max(colour - 1.0, 0.0);
  colour = min(colour + 0.25 * (over.gbr + over.brg), 1.0);
  return vec4(colour, max(max(premultiplied.a, colour.r), max(colour.g, colour.b)));
}

vec3 graded(vec3 colour) {
  colour = min(colour * gains, 1.0);
  colour = mix(colour, colour * colour * (3.0 - 2.0 * colour), contrast);
  return clamp(mix(vec3(dot(colour, vec3(0.299, 0.587, 0.114))), colour, saturation), 0.0, 1.0);
}

vec3 looked_up(vec3 colour) {
  float side = float(textureSize(lut, 0).x);
  vec3 entry = clamp((colour - lut_lower) / (lut_upper - lut_lower), 0.0, 1.0) * (side - 1.0);
  return mix(colour, clamp(texture(lut, (entry + 0.5) / side).rgb, 0.0, 1.0), lut_strength);
}

void main() {
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  vec4 drawn = texelFetch(scene, pixel, 0);
#ifdef DEPTH_OF_FIELD
  vec3 own = texelFetch(focus, pixel, 0).rgb;
  float spread = smoothstep(0.0003, 0.002, (2.0 * texture(spread_focus, place).b - own.b) * widest_blur);
  drawn = mix(drawn, texture(bokeh, place), max(own.r, spread));
#endif
  // Added light has colour where nothing covers the background.
  float alpha = max(max(drawn.a, drawn.r), max(drawn.g, drawn.b));
  vec3 colour = straight(vec4(drawn.rgb, alpha));
#ifdef SOFT_FOCUS
  colour = softened(colour);
#endif
#ifdef GLOW
  drawn = glowing(vec4(colour * alpha, alpha));
  colour = straight(drawn);
  alpha = drawn.a;
#endif
#ifdef GRADING
  colour = graded(colour);
#endif
#ifdef LUT
  colour = looked_up(colour);
#endif
  // The corners deepen in their own colour, and whites are spared, so that nothing pale turns grey.
  float corner = 2.0 * dot(place - 0.5, place - 0.5);
  float whiteness = min(colour.r, min(colour.g, colour.b));
  float dimming = vignette * corner * (0.4 + 0.6 * corner) * (1.0 - 0.85 * whiteness * whiteness);
  colour *= (1.0 - 0.7 * dimming) * mix(vec3(1.0), colour, dimming);
  fragment = vec4(clamp(colour + dither * dither_at(gl_FragCoord.xy), 0.0, 1.0) * alpha, alpha);
}
