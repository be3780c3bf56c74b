// Scalable Ambient Obscurance (McGuire, Mara and Luebke 2012). The taps turn in a pattern of four by four texels, which
// occlusion_blur.frag averages away exactly, so no noise is left to crawl.

#include "rays.glsl"

uniform sampler2D depths;
uniform sampler2D normals;
uniform float radius;

in vec2 place;
out vec4 fragment;

const int kTaps = 10;
const float kGoldenAngle = 2.39996;

vec3 point_at(vec2 at, float depth) { return ray_origin(at) + depth * ray_direction(at); }

void main() {
  vec2 size = vec2(textureSize(depths, 0));
  float depth = min(decoded_depth(texture(depths, place).r), kEndless);
  vec3 point = point_at(place, depth);
  vec3 normal = 2.0 * texture(normals, place).xyz - 1.0;
  vec2 visible = 2.0 * vec2(length(ray_origins[0] + depth * ray_directions[0]), length(ray_origins[1] + depth * ray_directions[1]));
  vec2 reach = min(radius, 0.15 * visible.y) / visible;

  ivec2 cell = ivec2(gl_FragCoord.xy) & 3;
  float angle = 6.28319 * float(cell.x * 4 + cell.y) / 16.0;
  float jitter = (float((cell.x + 2 * cell.y) & 3) + 0.5) / 4.0;
  vec2 way = vec2(cos(angle), sin(angle));
  float sum = 0.0;
  for (int tap = 0; tap < kTaps; ++tap) {
    vec2 at = (floor((place + way * reach * (float(tap) + jitter) / float(kTaps)) * size) + 0.5) / size;
    vec3 to_tap = point_at(at, decoded_depth(texture(depths, at).r)) - point;
    float squared = dot(to_tap, to_tap);
    // Smoothed normals lean away from their triangles, so a low angle does not count.
    float rise = dot(to_tap, normal) * inversesqrt(squared + 0.01) - 0.2;
    sum += max(rise, 0.0) * max(1.0 - squared / (2.0 * radius * radius), 0.0);
    way = mat2(cos(kGoldenAngle), sin(kGoldenAngle), -sin(kGoldenAngle), cos(kGoldenAngle)) * way;
  }
  fragment = vec4(min(4.0 * sum / float(kTaps), 1.0), depth, 0.0, 1.0);
}
