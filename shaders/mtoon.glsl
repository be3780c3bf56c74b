// What mtoon.vert and mtoon.frag share. The numbers are those of formats/model/mtoon.h.

const int kBaseMap = 0, kShadeMap = 1, kEmissionMap = 2, kMatcapMap = 3, kRimMap = 4, kShiftMap = 5, kOutlineMap = 6,
          kUvMaskMap = 7;
const int kBase = 0, kShade = 1, kEmission = 2, kMatcap = 3, kRim = 4, kOutline = 5, kUvTransform = 6;

uniform sampler2D maps[8];
uniform vec4 factors[7];
uniform float uv_radians;

vec2 turned(vec2 uv, float angle) { return cos(angle) * uv + sin(angle) * vec2(uv.y, -uv.x); }

vec2 transformed(vec2 uv) { return turned(uv * factors[kUvTransform].xy, uv_radians) + factors[kUvTransform].zw; }
