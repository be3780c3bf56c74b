// Small files of the formats that no writer of ours makes, or that must stay as they were first written.
#pragma once

#include <string_view>

#include "tests/support/files.h"

namespace odori::test {

inline constexpr std::string_view kQuadX = R"(xof 0302txt 0064
template Vector { <3D82AB5E-62DA-11cf-AB39-0020AF71E433> FLOAT x; [...] }
Material red { 1;0;0;0.5;; 5; 1;1;1;; 0.2;0;0;; TextureFilename { "tex\\a.png*b.spa"; } }  # A comment {
Frame 1 {
  FrameTransformMatrix { 2,0,0,0, 0,2,0,0, 0,0,2,0, 1,0,0,1;; }
  Mesh quad {
    4; 0;0;0;, 0;1;0;, 1;1;0;, 1;0;0;;
    1; 4;0,1,2,3;;
    MeshTextureCoords { 4; 0;1;, 0;0;, 1;0;, 1;1;; }
    MeshMaterialList { 1; 1; 0;; { red } }
  }
})";

inline constexpr std::string_view kLeekVac =
    "ネギ(右手)\r\nprop.x\r\n0.5\r\n-0.5,-1.0,0.00\r\n90,0,0\r\n頭\r\n\r\n// 説明\r\n";

inline constexpr std::string_view kSampleEmm = R"([Info]
Version = 3

[Object]
Acs1 = UserFile\Accessory\prop.x
Pmd2 = C:\MMD\UserFile\Model\doll.pmx
Pmd3 = C:\MMD\UserFile\Model\doll.pmx

[Effect]
Default = none
Acs1.show = false
Pmd2 = D:\表\Toon.fx
Pmd3[0].show = false

[Effect@AL_EmitterRT]
Pmd2[0] = D:\MME\AL_Texture.fx
Pmd2.show = false
)";

// One triangle.
Bytes binary_x();

// In blocks of 100 bytes, each of which refers back into those before it.
Bytes compressed_x(ByteView file, const char* header);

// Four pixels wide and one high.
Bytes dds_file(std::string_view code, const Bytes& pixels);

// These three have every key of version 1, and must open whole in every later release.

// For skirt_model().
inline constexpr std::string_view kFirstJiggle = R"(// A comment.
    {"version": 1, "wind": {"strength": 0.5, "from": 90, "gusts": 0.25},
     "bullet": {"gravity": 2, "rate": 120, "iterations": 20, "floor": false, "wind": 3},
     "floor": false, "floorExcludes": ["頭"],
     "parts": [{"name": "mine", "kind": "tail", "solver": "verlet"}],
     "bones": [{"name": "頭", "part": "mine", "stiffness": 0.1, "damping": 0.2, "gravity": 0.3, "radius": 0.4,  // Another.
                "parentFollow": 0.5, "maxSwingAngle": 6, "bendStiffness": 0.7, "flutterDamping": 0.8,
                "jointFirmness": 0.9, "lift": 1, "meshCover": 0.5, "collision": 0.25, "wind": 2}],
     "removed": ["スカート_1_0"],
     "links": [{"from": "頭", "to": "スカート_0_0", "slack": 0.5}],
     "colliders": [{"bone": "左足", "offset": [1, 2, 3], "tip": [4, 5, 6], "radius": 7, "excludes": ["頭"]},
                   {"bone": "右足", "box": [1, 2, 3], "rotation": [0, 90, 0]}]})";

// For leg_model().
inline constexpr std::string_view kFirstRig = R"(// A comment.
{"version": 1,
 "chains": [
  {"goal": "左足ＩＫ", "iterations": 7, "step": 30, "switch": "off", "blend": 0.5, "softening": 0.1},
  {"effector": "左ひざ", "links": [{"bone": "左足", "min": [-10, 0, -90], "max": [20, 0, 45], "order": "zyx", "alongBone": true}]}],
 "names": [{"track": "hips", "bone": "センター"}]})";

inline constexpr std::string_view kFirstScene = R"({
  "format": "odori scene", "version": 1,
  "models": [
    {"file": "pack.zip/表/doll.pmx", "scenery": false, "motions": ["dances/sway.vmd"], "position": [1, 0, 2],
     "turn": 30, "scale": 0.5, "physics": "verlet", "fit": true, "footLock": true,
     "contacts": [{"foot": "right", "from": 3, "to": 9, "planted": false}],
     "morphs": [{"name": "あ", "weight": 0.25}],
     "pose": [{"bone": "センター", "move": [0, -1, 0], "quaternion": [0, 0.6, 0, 0.8]}],
     "pins": [{"bone": "センター", "at": [1, 2, 3]}], "ignoreMotion": true, "trails": ["センター"],
     "swingSettings": {"version": 1, "bullet": {"gravity": 2}},
     "swingSettingsBefore": {"version": 1, "bullet": {"gravity": 3}},
     "ikSettings": {"version": 1, "names": [{"track": "Hips", "bone": "センター"}]}},
    {"file": "mic.pmx", "scenery": true, "tilt": [10, 20], "follows": {"model": 0, "bone": "センター"}}
  ],
  "waitingMotions": [], "cameraMotions": ["dances/camera.vmd"],
  "sound": {"file": "song.wav", "delay": -0.25},
  "light": {"colour": [1, 0.5, 0], "direction": [0, -1, 0]},
  "physics": "bullet", "compare": true,
  "firstSide": {"physics": "verlet", "before": true}, "secondSide": {"physics": "off", "before": false},
  "ik": false, "ikSolver": "fabrik", "cuts": "always",
  "picture": {"background": [0, 0, 1, 0], "grid": false, "groundShadow": false, "selfShadow": false,
              "outlines": false, "outlineWidth": 2, "dualQuaternions": true, "layout": "wipe", "wipe": 0.25},
  "camera": {"mode": "free", "target": [0, 5, 0], "radians": [0, 1, 0], "distance": -20, "fov": 40,
             "follow": {"view": {"radians": [0, 2, 0]}, "offset": [1, 1, 1], "zoom": 3}},
  "loop": {"from": 10, "to": 50}, "frame": 12
})";

// Into its subfolder "show".
void write_first_scenes_files(const TemporaryFolder& folder);

// A .cube file of what `filter` does to colours.
std::string cube_text(int side, glm::vec3 (*filter)(glm::vec3));

// Version 1 of the .look format.
inline constexpr std::string_view kFirstLook = R"({
  "format": "odori look",
  "version": 1,
  "studio": {"on": true, "style": "stars", "sky": [0, 0, 1], "horizon": [0, 1, 0], "floor": [1, 0, 0]},
  "picture": {"on": false, "panorama": true, "turn": 90},
  "mirror": {"on": true, "strength": 0.5, "blur": 0.25, "height": 2},
  "fog": {"on": true, "distance": 50, "colour": [1, 1, 0]},
  "particles": {"on": true, "kind": "petals", "amount": 2, "size": 3},
  "softShadows": {"on": true, "softness": 2, "darkness": 3, "fill": 1},
  "occlusion": {"on": true, "strength": 2, "radius": 3},
  "rim": {"on": true, "strength": 1, "width": 0.5, "hardness": 0.25, "wash": 1, "left": [0, 1, 1], "right": [1, 0, 0]},
  "tintedOutlines": {"on": true, "strength": 0.5},
  "depthOfField": {"on": true, "blur": 2},
  "glow": {"on": true, "strength": 3, "width": 2, "highlights": 0.5},
  "softFocus": {"on": true, "strength": 0.5, "width": 2, "deepens": false},
  "grading": {"on": true, "exposure": -1, "contrast": 0.5, "saturation": 2, "tint": [1, 0, 1]},
  "lut": {"on": false, "strength": 0.5},
  "vignette": {"on": true, "strength": 1},
  "dither": {"on": true}
})";

}  // namespace odori::test
