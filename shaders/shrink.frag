// The mean of a box of the source, from TAPS by TAPS readings.

uniform sampler2D source;
uniform sampler2D weights;
uniform vec2 box;

in vec2 place;
out vec4 fragment;

void main() {
  vec4 sum = vec4(0.0);
  float total = 0.0;
  for (int row = 0; row < TAPS; ++row) {
    for (int column = 0; column < TAPS; ++column) {
      vec2 at = place + box * ((vec2(column, row) + 0.5) / float(TAPS) - 0.5);
      vec4 colour = texture(source, at);
      float weight = 1.0;
#ifdef SQUARED
      colour.rgb *= colour.rgb / max(colour.a, 1e-3);
#endif
#ifdef WEIGHTED
      weight = pow(texture(weights, at).r, 4.0) + 1e-3;
#endif
      sum += weight * colour;
      total += weight;
    }
  }
  fragment = sum / total;
}
