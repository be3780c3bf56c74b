// The effects that are worked out on each surface as it is drawn, whatever its shading. That keeps them right at smoothed
// edges and behind glass.

#include "face.glsl"
#include "fog.glsl"
#include "shadows.glsl"

uniform vec3 eye;
uniform vec3 to_light;
uniform vec3 forward;
uniform vec2 picture_size;
uniform float opacity;  // As the user has set it.
uniform vec2 drawn_alphas;  // A fragment is left out unless it is at least the first, and below the second.

void discard_unless_drawn(float alpha) {
  if (alpha < drawn_alphas.x || alpha >= drawn_alphas.y) discard;
}

#ifdef OCCLUSION
uniform sampler2D occlusion;  // With the depth that each texel was worked out for.
uniform float occlusion_strength;

// The map is coarser than the picture, so only the texels at this surface's own depth count.
vec3 occluded(vec3 colour, vec3 position) {
  ivec2 size = textureSize(occlusion, 0);
  vec2 place = gl_FragCoord.xy / picture_size * vec2(size) - 0.5;
  float depth = dot(position - eye, forward);
  vec2 sum = vec2(0.0, 0.02);
  for (int corner = 0; corner < 4; ++corner) {
    vec2 texel = floor(place) + vec2(corner & 1, corner >> 1);
    vec2 found = texelFetch(occlusion, clamp(ivec2(texel), ivec2(0), size - 1), 0).rg;
    vec2 shares = 1.05 - abs(place - texel);
    sum += vec2(found.r, 1.0) * shares.x * shares.y * max(1.0 - abs(found.g - depth) / (0.025 * depth), 0.0);
  }
  float amount = min(occlusion_strength * sum.x / sum.y, 1.0) * (1.0 - on_face(position));
  // Multiplying a colour by itself makes skin warm, where plain darkening would make it grey.
  return colour * mix(vec3(1.0), 0.15 + 0.5 * min(colour, 1.0), amount);
}
#endif

uniform vec3 rim_left;
uniform vec3 rim_right;
uniform float rim_wash;

// The rim lights' colours fall on a stage too, each on its side of the picture.
vec3 washed(vec3 colour) {
  return colour * mix(vec3(1.0), mix(rim_left, rim_right, smoothstep(0.15, 0.85, gl_FragCoord.x / picture_size.x)), rim_wash);
}

#ifdef RIM
uniform float rim_strength;
uniform vec2 rim_edges;  // How far the surface is turned away where the light begins, and where it is full.
uniform mat3 rim_axes;   // From the world's to the view's.

vec3 rim_lit(vec3 colour, vec3 position, vec3 normal) {
  vec3 in_view = rim_axes * normal;
  vec3 light = mix(rim_left, rim_right, smoothstep(-0.4, 0.4, in_view.x));
  float spared = 1.0 - 0.8 * on_face(position);
  // Adding light does nothing to what is nearly white, so that is tinted.
  colour *= mix(vec3(1.0), light, rim_wash * smoothstep(0.15, 0.95, abs(in_view.x)) * spared);
  float turned_away = 1.0 - abs(dot(normal, normalize(eye - position)));
  float rim = smoothstep(rim_edges.x, rim_edges.y, turned_away * (0.85 + 0.15 * in_view.y));
  // Part of the light takes the surface's colour, or dark clothes would look dusty.
  return colour + light * rim_strength * rim * spared * (0.55 + 0.45 * min(colour, 1.0)) * max(1.0 - colour, 0.0);
}
#endif

#ifdef MIRROR
uniform sampler2D reflection;
uniform float mirror_height;
uniform float mirror_strength;

vec3 mirrored(vec3 colour, vec3 position, vec3 normal) {
  float share = mirror_strength * (1.0 - smoothstep(0.2, 0.4, abs(position.y - mirror_height))) * smoothstep(0.5, 0.8, abs(normal.y));
  vec4 reflected = share * texture(reflection, gl_FragCoord.xy / picture_size);
  return colour * (1.0 - reflected.a) + reflected.rgb;
}
#endif

vec3 with_effects(vec3 colour, vec3 position, vec3 normal) {
#ifdef OCCLUSION
  colour = occluded(colour, position);
#endif
#ifdef RIM
  colour = rim_lit(colour, position, normal);
#endif
#ifdef WASH
  colour = washed(colour);
#endif
#ifdef MIRROR
  colour = mirrored(colour, position, normal);
#endif
#ifdef FOG
  colour = mix(min(colour, 1.0), fog_colour, fog_along(position - eye));
#endif
  return colour;
}

uniform vec3 emission;  // Times the texture.
uniform float highlights;
uniform float glow_threshold;

// What a surface of that colour gives to the picture of all that glows.
vec3 glow_of(vec3 colour, vec3 texel) { return min(emission * texel + highlights * max(colour - glow_threshold, 0.0), 1000.0); }
