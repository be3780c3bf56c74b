// A rectangle on the floor, from four vertices with no attributes.

uniform mat4 clip_from_world;
uniform mat4 dancers_from_world;
uniform vec4 corners;  // The least x and z, and then the most.

out vec2 v_in_map;

const float kLift = 0.1;

void main() {
  vec2 ground = mix(corners.xy, corners.zw, vec2(gl_VertexID & 1, gl_VertexID >> 1));
  gl_Position = clip_from_world * vec4(ground.x, kLift, ground.y, 1.0);
  v_in_map = (dancers_from_world * vec4(ground.x, 0.0, ground.y, 1.0)).xy;
}
