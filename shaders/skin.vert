// Morphs and skins each vertex once a frame, into a buffer that every later pass draws from.
// player/animation/skinning.cpp does the same on the CPU, and a test holds the two together.
// FOUR_BONES, SDEF and QDEF say whether any vertex is of that kind.

layout(location = 0) in vec3 rest_position;
layout(location = 1) in vec3 rest_normal;
layout(location = 2) in vec2 rest_uv;
layout(location = 3) in vec4 rest_extra_uv;
layout(location = 4) in ivec4 bones;
layout(location = 5) in vec4 weights;
layout(location = 6) in int skinning;
layout(location = 7) in vec3 sdef_centre;
layout(location = 8) in vec3 sdef_anchor0;
layout(location = 9) in vec3 sdef_anchor1;
layout(location = 10) in vec3 position_offset;
layout(location = 11) in vec2 uv_offset;
layout(location = 12) in vec4 extra_uv_offset;

uniform samplerBuffer skins;  // Two texels a bone: rotation, translation.
uniform float scale;
uniform bool dual_quaternions;  // In place of linear blending too.

out vec3 skinned_position;
out vec3 skinned_normal;
out vec2 morphed_uv;
out vec4 morphed_extra_uv;

#ifdef FOUR_BONES
const int kSlots = 4;
#else
const int kSlots = 2;
#endif
#ifdef SDEF
const bool kHasSdef = true;
#else
const bool kHasSdef = false;
#endif
#ifdef QDEF
const bool kHasQdef = true;
#else
const bool kHasQdef = false;
#endif

const int kSdef = 3;
const int kQdef = 4;

struct Skin {
  vec4 rotation;
  vec3 translation;
};

vec3 turn(vec4 q, vec3 v) { return v + 2.0 * cross(q.xyz, cross(q.xyz, v) + q.w * v); }

vec3 move(Skin skin, vec3 point) { return turn(skin.rotation, point) + skin.translation; }

vec4 slerp(vec4 from, vec4 to, float share) {
  float cosine = dot(from, to);
  if (cosine < 0.0) to = -to;
  if (abs(cosine) > 0.9995) return normalize(mix(from, to, share));
  float angle = acos(abs(cosine));
  return normalize(from * sin((1.0 - share) * angle) + to * sin(share * angle));
}

Skin blend_dual_quaternions(Skin slots[kSlots]) {
  vec4 real = vec4(0.0);
  vec4 dual = vec4(0.0);
  for (int slot = 0; slot < kSlots; ++slot) {
    vec4 q = slots[slot].rotation;
    vec3 t = slots[slot].translation;
    float weight = dot(q, slots[0].rotation) < 0.0 ? -weights[slot] : weights[slot];
    real += weight * q;
    dual += weight * 0.5 * vec4(q.w * t + cross(t, q.xyz), -dot(t, q.xyz));
  }
  dual /= length(real);
  real = normalize(real);
  return Skin(real, 2.0 * (real.w * dual.xyz - dual.w * real.xyz + cross(real.xyz, dual.xyz)));
}

void main() {
  Skin slots[kSlots];
  for (int slot = 0; slot < kSlots; ++slot) {
    slots[slot] = Skin(texelFetch(skins, 2 * bones[slot]), texelFetch(skins, 2 * bones[slot] + 1).xyz);
  }

  vec3 point = rest_position + position_offset;
  vec3 normal = vec3(0.0);
  if (kHasSdef && skinning == kSdef) {
    vec4 rotation = slerp(slots[0].rotation, slots[1].rotation, weights[1]);
    vec3 pivot = weights[0] * move(slots[0], sdef_anchor0) + weights[1] * move(slots[1], sdef_anchor1);
    skinned_position = turn(rotation, point - sdef_centre) + pivot;
    normal = turn(rotation, rest_normal);
  } else if (kHasQdef && (skinning == kQdef || dual_quaternions)) {
    Skin blended = blend_dual_quaternions(slots);
    skinned_position = move(blended, point);
    normal = turn(blended.rotation, rest_normal);
  } else {
    skinned_position = vec3(0.0);
    for (int slot = 0; slot < kSlots; ++slot) {
      skinned_position += weights[slot] * move(slots[slot], point);
      normal += weights[slot] * turn(slots[slot].rotation, rest_normal);
    }
  }
  skinned_position *= scale;
  skinned_normal = normal / max(length(normal), 1e-12);
  morphed_uv = rest_uv + uv_offset;
  morphed_extra_uv = rest_extra_uv + extra_uv_offset;
}
