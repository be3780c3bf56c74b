// Fades the mirrored picture with height above the floor.

uniform sampler2D colours;
uniform sampler2D depths;
uniform mat4 world_from_clip;
uniform float mirror_height;
uniform float halving;

in vec2 place;
out vec4 fragment;

void main() {
  float depth = texture(depths, place).r;
  vec4 point = world_from_clip * vec4(2.0 * vec3(place, depth) - 1.0, 1.0);
  // What is see-through may have left no depth.
  float height = depth < 1.0 ? abs(point.y / point.w - mirror_height) : halving;
  fragment = texture(colours, place) * exp2(-height / halving);
}
