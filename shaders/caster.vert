// The bare shape of a mesh, for shadows and for occlusion.

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;

uniform mat4 clip_from_world;
uniform vec4 uv_transform;

out vec3 v_normal;
out vec2 v_uv;
out float v_height;

void main() {
  gl_Position = clip_from_world * vec4(position, 1.0);
  v_normal = normal;
  v_uv = uv * uv_transform.xy + uv_transform.zw;
  v_height = position.y;
}
