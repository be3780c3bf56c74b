// Snow, PETALS or SPARKLES, one for each instance. Where it is depends on its number and the time alone.

#include "noise.glsl"

uniform mat4 clip_from_world;
uniform mat4 view_from_world;
uniform vec3 centre;
uniform float seconds;
uniform float size;
uniform float focus_depth;
uniform float picture_height;
uniform vec4 faces[8];  // The centre of each in the view, and its radius.
uniform int face_count;

out vec2 v_corner;
flat out vec4 v_colour;

const vec3 kRoom = vec3(90.0, 42.0, 90.0);
const float kTurn = 6.2831853;

// 0 where it would cover a face.
float clear_of_faces(vec3 in_view, float radius) {
  float clear = 1.0;
  for (int index = 0; index < face_count; ++index) {
    vec4 face = faces[index];
    float nearness = face.z / max(in_view.z, 0.1);
    float apart = (distance(in_view.xy * nearness, face.xy) - radius * nearness) / face.w;
    clear *= max(smoothstep(0.8, 1.8, apart), smoothstep(0.0, face.w, in_view.z - face.z));
  }
  return clear;
}

void main() {
  vec4 start = random(2 * gl_InstanceID);
  vec4 own = random(2 * gl_InstanceID + 1);
  float phase = kTurn * start.w + seconds * (0.5 + own.x);
  v_corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
  vec2 corner = v_corner;
#if defined(PETALS)
  vec3 velocity = vec3(2.5, -2.4, 0.4) * (0.7 + 0.6 * own.y);
  float radius = 0.24 + 0.12 * own.z;
  float spin = kTurn * own.w + seconds * (2.0 * own.z - 1.0) * 2.0;
  float flutter = abs(cos(1.7 * phase));
  corner = mat2(cos(spin), sin(spin), -sin(spin), cos(spin)) * (corner * vec2(0.3 + 0.7 * flutter, 1.0));
  v_colour = vec4(mix(vec3(1.0, 0.62, 0.76), vec3(1.0, 0.86, 0.91), 0.6 * flutter + 0.4 * own.w), 0.95);
#elif defined(SPARKLES)
  vec3 velocity = vec3(0.15, 0.5, 0.0) * (0.4 + own.y);
  float twinkle = pow(0.5 + 0.5 * sin(2.5 * phase), 3.0);
  float radius = (0.25 + 0.55 * own.z * own.z) * (0.6 + 0.4 * twinkle);
  v_colour = vec4(mix(vec3(1.0, 0.85, 0.6), vec3(0.7, 0.85, 1.0), own.w), 0.15 + 0.85 * twinkle);
#else
  vec3 velocity = vec3(0.6, -3.0, 0.0) * (0.7 + 0.6 * own.y);
  float radius = 0.07 + 0.13 * own.z * own.z;
  v_colour = vec4(1.0, 1.0, 1.0, 0.6 + 0.35 * own.w);
#endif
  vec3 in_room = fract(start.xyz + velocity * seconds / kRoom);
  vec3 position = centre + (in_room - vec3(0.5, 0.0, 0.5)) * kRoom + 0.6 * vec3(sin(phase), 0.0, cos(0.8 * phase));

  // It fades out before it wraps round, and before it could fill the picture.
  vec3 inside = clamp((0.5 - abs(in_room - 0.5)) * vec3(10.0, 30.0, 10.0), 0.0, 1.0);
  vec3 in_view = (view_from_world * vec4(position, 1.0)).xyz;
  float shown = inside.x * inside.y * inside.z * smoothstep(0.3, 0.7, in_view.z / focus_depth) * clear_of_faces(in_view, size * radius);
#ifdef PETALS
  radius *= shown;  // A petal that can be seen through looks like a stain.
#else
  v_colour.a *= shown;
#endif

  // One that is smaller than a few pixels is enlarged and dimmed, or it would flicker.
  mat3 world_from_view = transpose(mat3(view_from_world));
  float pixel = 2.0 * (clip_from_world * vec4(position, 1.0)).w / (clip_from_world * vec4(world_from_view[1], 0.0)).y / picture_height;
  float drawn = max(size * radius, 1.5 * pixel);
  v_colour.a *= pow(size * radius / drawn, 2.0);
  gl_Position = clip_from_world * vec4(position + world_from_view * vec3(corner * drawn * sign(v_colour.a), 0.0), 1.0);
}
