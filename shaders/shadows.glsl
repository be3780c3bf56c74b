// How much light reaches a surface. Dancers shade each other through DANCER_DEPTHS and the stage through SILHOUETTES, and
// the stage shades everything through STAGE_SHADOW.

uniform mat4 dancers_from_world;  // 0 to 1 across their maps, and along the light.
uniform float dancers_depth;      // The units that this is along the light.
uniform float dancers_texel;
uniform float face_shadow;  // How much of their shadows a face shows.
uniform bool has_ground_shadow;

// MMD's shadows fade in between these distances behind the caster. Faces are modelled for that.
const float kShadowBegins = 0.12;
const float kShadowIsFull = 0.5;

#ifdef DANCER_DEPTHS
uniform sampler2D dancer_depths;

#ifdef WIDE_FILTER
const int kFilterSide = 4;
#else
const int kFilterSide = 3;
#endif
const float kReach = float(kFilterSide) / 2.0;

// It has fallen to nothing by the time that a texel leaves the filter, which leaves no stairs.
float bell(float texels) {
  float left = 1.0 - texels * texels / (kReach * kReach);
  return left * left;
}

// Each texel is tested by itself, and the results are blurred.
float shade_of_dancers(vec3 position, vec3 normal) {
  vec3 in_map = (dancers_from_world * vec4(position + kReach * dancers_texel * normal, 1.0)).xyz;
  vec2 size = vec2(textureSize(dancer_depths, 0));
  vec2 place = clamp(in_map.xy * size, vec2(kReach), size - kReach);
  ivec2 first = ivec2(place - kReach + 0.5);
  vec2 off = vec2(first) + 0.5 - place;
  vec2 sum = vec2(0.0);
  for (int row = 0; row < kFilterSide; ++row) {
    for (int column = 0; column < kFilterSide; ++column) {
      float behind = (min(in_map.z, 1.0) - texelFetch(dancer_depths, first + ivec2(column, row), 0).r) * dancers_depth;
      sum += bell(off.x + float(column)) * bell(off.y + float(row)) *
             vec2(clamp((behind - kShadowBegins) / (kShadowIsFull - kShadowBegins), 0.0, 1.0), 1.0);
    }
  }
  return sum.x / sum.y * mix(1.0, face_shadow, on_face(position));
}
#elif defined(SILHOUETTES)
uniform sampler2D silhouettes;  // See caster.frag.

float shade_of_dancers(vec3 position, vec3 normal) {
  vec3 in_map = (dancers_from_world * vec4(position, 1.0)).xyz;
  vec4 found = texture(silhouettes, in_map.xy);
  float caster = 1.0 - found.a / max(max(found.r, found.g), 1e-3);
  return found.g * clamp((in_map.z - caster) * dancers_depth + 1.0, 0.0, 1.0);
}
#else
float shade_of_dancers(vec3 position, vec3 normal) { return 0.0; }
#endif

#ifdef STAGE_SHADOW
uniform mat4 stage_from_world;  // 0 to 1 across the map, and in units along the light.
uniform sampler2D stage_moments;

// Variance shadow maps (Donnelly and Lauritzen 2006). A slope adds to the variance, so a floor never streaks itself.
float shade_of_stage(vec3 position, vec3 normal) {
  vec3 in_map = (stage_from_world * vec4(position + 0.15 * normal, 1.0)).xyz;
  vec3 found = texture(stage_moments, in_map.xy).rgb;
  vec2 moments = found.gb / max(found.r, 1e-4);
  float variance = max(moments.y - moments.x * moments.x, 0.02);
  float behind = max(in_map.z - moments.x - kShadowBegins, 0.0);
  vec2 inside = clamp(10.0 - 20.0 * abs(in_map.xy - 0.5), 0.0, 1.0);
  return found.r * (1.0 - smoothstep(0.25, 1.0, variance / (variance + behind * behind))) * inside.x * inside.y;
}
#else
float shade_of_stage(vec3 position, vec3 normal) { return 0.0; }
#endif

float share_lit(vec3 position, vec3 normal) {
  // A floor under the ground shadow would show each dancer's shadow twice.
  bool is_shaded_already = has_ground_shadow && position.y < 0.1 && position.y > -1.5;
  return (is_shaded_already ? 1.0 : 1.0 - shade_of_dancers(position, normal)) * (1.0 - shade_of_stage(position, normal));
}
