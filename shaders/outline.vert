// The mesh, swollen along its normals.

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;
layout(location = 4) in float edge_scale;

uniform mat4 clip_from_world;
uniform float swelling;

invariant gl_Position;

out vec3 v_position;
out vec2 v_uv;

void main() {
  gl_Position = clip_from_world * vec4(position + normal * (swelling * edge_scale), 1.0);
  v_position = position;
  v_uv = uv;
}
