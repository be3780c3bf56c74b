// Goes before each shader that takes self shadow.

uniform sampler2D shadow_map;
uniform float shadow_depth;  // In units, from the map's near plane to its far one.
uniform bool receives_shadow;

// MMD's shadows fade in between these distances behind the caster. Faces are modelled for that.
const float kShadowBegins = 0.12;
const float kShadowIsFull = 0.5;

// `in_map` runs from 0 to 1 across the map and along its depth.
float share_lit(vec3 in_map) {
  vec2 size = vec2(textureSize(shadow_map, 0));
  vec2 place = in_map.xy * size - 0.5;
  if (!receives_shadow || any(lessThan(place, vec2(0.0))) || any(greaterThanEqual(place, size - 1.0))) return 1.0;
  ivec2 texel = ivec2(place);
  vec4 casters = vec4(texelFetch(shadow_map, texel, 0).r, texelFetch(shadow_map, texel + ivec2(1, 0), 0).r,
                      texelFetch(shadow_map, texel + ivec2(0, 1), 0).r, texelFetch(shadow_map, texel + 1, 0).r);
  vec4 behind = (min(in_map.z, 1.0) - casters) * shadow_depth;
  vec4 lit = 1.0 - clamp((behind - kShadowBegins) / (kShadowIsFull - kShadowBegins), 0.0, 1.0);
  vec2 share = fract(place);
  return mix(mix(lit.x, lit.y, share.x), mix(lit.z, lit.w, share.x), share.y);
}
