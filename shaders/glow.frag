// Sums five blurs of all that glows, as AutoLuminous does.

uniform sampler2D blurs[5];
uniform float gain;
uniform float width;

in vec2 place;
out vec4 fragment;

// The wider the blur, the brighter a colour must be to count in it.
vec3 lowered(sampler2D blur, float step) {
  vec3 colour = max(gain * texture(blur, place).rgb, 1e-6);
  return min(colour, pow(colour, vec3(1.0 + 0.1 * step * (2.0 - width))));
}

void main() {
  vec3 sum = gain * texture(blurs[0], place).rgb + lowered(blurs[1], 2.0) + lowered(blurs[2], 4.0) + lowered(blurs[3], 5.0) +
             0.8 * lowered(blurs[4], 7.0);
  fragment = vec4(min(sum, 0.65 + sqrt(max(length(sum) - 0.65, 0.0) / 2.0)), 0.0);
}
