// For each pixel: the share of it that is out of focus, the radius of its blur, and that radius again if it is in front
// of the dancer. A radius of 1 is the widest.

#include "rays.glsl"

#ifdef MULTISAMPLED
uniform sampler2DMS depths;
#else
uniform sampler2D depths;
#endif
uniform vec2 sharp_depths;
uniform float widest;  // In picture heights.
uniform float floor_height;

in vec2 place;
out vec4 fragment;

void main() {
  float on_floor = depth_of_floor(place, floor_height);
  fragment = vec4(0.0);
  for (int index = 0; index < TAPS; ++index) {
    float stored = texelFetch(depths, ivec2(gl_FragCoord.xy), index).r;
    float depth = stored < 1.0 ? decoded_depth(stored) : on_floor;
    float near = clamp(sharp_depths.x / depth - 1.0, 0.0, 1.0);
    float radius = max(near, 1.0 - sharp_depths.y / depth);
    fragment += vec4(smoothstep(0.0003, 0.002, radius * widest), radius, near, 0.0) / float(TAPS);
  }
}
