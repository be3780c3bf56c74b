// The mesh in one colour, swollen along its normals: outlines, and with no swelling both kinds of shadow.

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 4) in float edge_scale;

uniform mat4 clip_from_world;
uniform float swelling;

invariant gl_Position;

void main() { gl_Position = clip_from_world * vec4(position + normal * (swelling * edge_scale), 1.0); }
