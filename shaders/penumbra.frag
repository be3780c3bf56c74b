// Silhouettes that are sharp where the caster is near the floor, and blurred and fainter where it is high.

uniform sampler2D sharp;
uniform sampler2D blurred;

in vec2 place;
out vec4 fragment;

void main() {
  vec4 wide = texture(blurred, place);
  float height = 1.0 - wide.b / max(max(wide.r, wide.g), 0.02);
  fragment = mix(texture(sharp, place), wide, smoothstep(-0.05, 0.3, height)) * (1.0 - 0.55 * height);
}
