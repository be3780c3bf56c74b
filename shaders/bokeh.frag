// Averages a disc around each texel. What is in focus is left out, or the dancer would have a halo. What is in front of
// her spreads over her, by a blurred copy of its radii (Hammon 2007).

uniform sampler2D colours;
uniform sampler2D focus;  // See focus.frag.
uniform sampler2D spread_focus;
uniform vec2 widest;

in vec2 place;
out vec4 fragment;

const int kTaps = 32;
const float kGoldenAngle = 2.39996;

void main() {
  vec3 own = texture(focus, place).rgb;
  float near = max(2.0 * texture(spread_focus, place).b - own.b, own.b);
  float radius = min(max(own.g / max(own.r, 0.25), near), 1.0);
  float least_weight = 1e-3 + min(8.0 * near, 1.0);
  vec4 sum = vec4(0.0);
  float total = 0.0;
  for (int tap = 0; tap < kTaps; ++tap) {
    float angle = kGoldenAngle * float(tap);
    vec2 at = place + widest * radius * sqrt((float(tap) + 0.5) / float(kTaps)) * vec2(cos(angle), sin(angle));
    vec4 colour = texture(colours, at);
    // The picture holds nothing above white, so bright points are given the weight that they would have had.
    float weight = max(texture(focus, at).r, least_weight) * (1.0 + dot(colour.rgb, colour.rgb));
    sum += weight * colour;
    total += weight;
  }
  fragment = sum / total;
}
