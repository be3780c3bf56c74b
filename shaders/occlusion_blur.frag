// One direction of a blur that keeps to one surface. It spans one whole period of the pattern in occlusion.frag.

uniform sampler2D source;
uniform vec2 stride;

in vec2 place;
out vec4 fragment;

void main() {
  vec2 own = texture(source, place).rg;
  vec2 sum = vec2(own.r, 1.0);
  for (int tap = -2; tap <= 2; ++tap) {
    if (tap == 0) continue;
    vec2 found = texture(source, place + float(tap) * stride).rg;
    sum += vec2(found.r, 1.0) * (abs(tap) == 2 ? 0.5 : 1.0) * clamp(2.0 - abs(found.g - own.g) / (0.012 * own.g), 0.0, 1.0);
  }
  fragment = vec4(sum.x / sum.y, own.g, 0.0, 1.0);
}
