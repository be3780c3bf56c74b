// A ribbon of constant width on the screen, from one instance for each stretch of a trail.

layout(location = 0) in vec4 from;  // A place, and its opacity.
layout(location = 1) in vec4 to;

uniform mat4 clip_from_world;
uniform vec3 eye;
uniform float aspect;

out float opacity;

const float kHalfWidth = 0.004;  // The picture is 2 high.
const float kLift = 0.3;  // A line on a surface is tested for depth as if it were this much nearer.

void main() {
  vec4 start = clip_from_world * vec4(from.xyz, 1.0);
  vec4 end = clip_from_world * vec4(to.xyz, 1.0);
  vec2 along = (end.xy / end.w - start.xy / start.w) * vec2(aspect, 1.0);
  vec2 across = vec2(-along.y / aspect, along.x) / max(length(along), 1e-9);
  bool at_end = gl_VertexID >= 2;
  gl_Position = at_end ? end : start;
  gl_Position.xy += across * (gl_Position.w * kHalfWidth * ((gl_VertexID & 1) == 0 ? 1.0 : -1.0));
  vec3 place = at_end ? to.xyz : from.xyz;
  vec4 lifted = clip_from_world * vec4(place + kLift * normalize(eye - place), 1.0);
  if (lifted.z > -lifted.w) gl_Position.z = lifted.z / lifted.w * gl_Position.w;
  opacity = min(from.w, to.w) > 0.0 ? (at_end ? to.w : from.w) : 0.0;
}
