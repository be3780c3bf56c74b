// How much light reaches a surface. Dancers shade each other through DANCER_DEPTHS and the stage through SILHOUETTES, and
// the stage shades everything through STAGE_SHADOW.

#include "shadow_filter.glsl"

uniform float dancers_depth;  // The units that their maps span along the light.
uniform bool has_ground_shadow;

in vec3 v_in_dancers_map;
in vec3 v_in_stage_map;

// MMD's shadows fade in between these distances behind the caster. Faces are modelled for that.
const float kShadowBegins = 0.12;
const float kShadowIsFull = 0.5;

#ifdef DANCER_DEPTHS
uniform sampler2D dancer_depths;

// It has fallen to nothing by the time that a texel leaves the filter, which leaves no stairs.
float bell(float texels) {
  float left = 1.0 - texels * texels / (kReach * kReach);
  return left * left;
}

// Each texel is tested by itself, and the results are blurred.
float shade_of_dancers(vec3 position) {
  vec2 size = vec2(textureSize(dancer_depths, 0));
  vec2 place = clamp(v_in_dancers_map.xy, 0.0, 1.0) * size;
  vec2 first = floor(place - kReach + 0.5) + 0.5;
  vec2 off = first - place;
  float steepness = dancers_depth / (kShadowIsFull - kShadowBegins);
  float own = min(v_in_dancers_map.z, 1.0) * steepness - kShadowBegins / (kShadowIsFull - kShadowBegins);
  vec2 sum = vec2(0.0);
  for (int row = 0; row < kFilterSide; ++row) {
    for (int column = 0; column < kFilterSide; ++column) {
      // A software renderer does this sooner than texelFetch(), whose bounds it must check.
      float caster = textureLod(dancer_depths, (first + vec2(column, row)) / size, 0.0).r;
      sum += bell(off.x + float(column)) * bell(off.y + float(row)) * vec2(clamp(own - caster * steepness, 0.0, 1.0), 1.0);
    }
  }
#ifdef WIDE_FILTER
  const float kShadowOnFace = 0.45;
  sum.x *= mix(1.0, kShadowOnFace, on_face(position));
#endif
  return sum.x / sum.y;
}
#elif defined(SILHOUETTES)
uniform sampler2D silhouettes;  // See caster.frag.

float shade_of_dancers(vec3 position) {
  vec4 found = texture(silhouettes, v_in_dancers_map.xy);
  float caster = 1.0 - found.a / max(max(found.r, found.g), 1e-3);
  return found.g * clamp((v_in_dancers_map.z - caster) * dancers_depth + 1.0, 0.0, 1.0);
}
#else
float shade_of_dancers(vec3 position) { return 0.0; }
#endif

#ifdef STAGE_SHADOW
uniform sampler2D stage_moments;

// Variance shadow maps (Donnelly and Lauritzen 2006). A slope adds to the variance, so a floor never streaks itself.
float shade_of_stage() {
  vec3 found = texture(stage_moments, v_in_stage_map.xy).rgb;
  vec2 moments = found.gb / max(found.r, 1e-4);
  float variance = max(moments.y - moments.x * moments.x, 0.02);
  float behind = max(v_in_stage_map.z - moments.x - kShadowBegins, 0.0);
  vec2 inside = clamp(10.0 - 20.0 * abs(v_in_stage_map.xy - 0.5), 0.0, 1.0);
  return found.r * (1.0 - smoothstep(0.25, 1.0, variance / (variance + behind * behind))) * inside.x * inside.y;
}
#else
float shade_of_stage() { return 0.0; }
#endif

float share_lit(vec3 position) {
  // A floor under the ground shadow would show each dancer's shadow twice.
  bool is_shaded_already = has_ground_shadow && position.y < 0.1 && position.y > -1.5;
  return (1.0 - float(!is_shaded_already) * shade_of_dancers(position)) * (1.0 - shade_of_stage());
}
