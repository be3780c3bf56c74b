// From a place in the picture, 0 to 1, back into the world. See set_rays().

uniform mat3 ray_origins;
uniform mat3 ray_directions;  // Each goes one unit deeper into the picture.
uniform vec4 depth_decoding;

vec3 ray_origin(vec2 at) { return ray_origins * vec3(2.0 * at - 1.0, 1.0); }
vec3 ray_direction(vec2 at) { return ray_directions * vec3(2.0 * at - 1.0, 1.0); }

// In units, from what a depth buffer holds.
float decoded_depth(float stored) {
  vec2 ratio = depth_decoding.xy * stored + depth_decoding.zw;
  return ratio.x / ratio.y;
}

const float kEndless = 50000.0;

// How deep the ray is where it comes down on a floor at that height.
float depth_of_floor(vec2 at, float height) {
  float fall = -ray_direction(at).y;
  float drop = ray_origin(at).y - height;
  return fall > 0.0 && drop > 0.0 ? min(drop / fall, kEndless) : kEndless;
}
