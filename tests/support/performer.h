// A skeleton and its exercise, for writing files as programs outside MMD do. They are right-handed, in
// metres, and face +Z.
#pragma once

#include <string>
#include <vector>

#include "base/bytes.h"
#include "base/transform.h"

namespace odori::test {

// Each list has spaces between its names, in which {} stands for the side.
struct Naming {
  const char* left;
  const char* right;
  const char* root;  // Above the hips. It may be empty.
  const char* hips_and_spine;
  const char* neck_and_head;
  const char* arm;         // From the collar bone to the hand.
  const char* leg;         // From the thigh to the toes, after one more bone if there are five.
  const char* thumb = "";  // Three bones, or none.
};

inline constexpr Naming kVroidNaming{"L",
                                     "R",
                                     "Root",
                                     "J_Bip_C_Hips J_Bip_C_Spine J_Bip_C_Chest J_Bip_C_UpperChest",
                                     "J_Bip_C_Neck J_Bip_C_Head",
                                     "J_Bip_{}_Shoulder J_Bip_{}_UpperArm J_Bip_{}_LowerArm J_Bip_{}_Hand",
                                     "J_Bip_{}_UpperLeg J_Bip_{}_LowerLeg J_Bip_{}_Foot J_Bip_{}_ToeBase",
                                     "J_Bip_{}_Thumb1 J_Bip_{}_Thumb2 J_Bip_{}_Thumb3"};
inline constexpr Naming kMixamoNaming{
    "Left",
    "Right",
    "",
    "mixamorig:Hips mixamorig:Spine mixamorig:Spine1 mixamorig:Spine2",
    "mixamorig:Neck mixamorig:Head",
    "mixamorig:{}Shoulder mixamorig:{}Arm mixamorig:{}ForeArm mixamorig:{}Hand",
    "mixamorig:{}UpLeg mixamorig:{}Leg mixamorig:{}Foot mixamorig:{}ToeBase",
    "mixamorig:{}HandThumb1 mixamorig:{}HandThumb2 mixamorig:{}HandThumb3"};

// It stands in a T-pose. In its exercise, which starts there, it squats with its feet planted, lowers its
// arms and bends its elbows, once in two seconds.
struct Performer {
  struct Joint {
    std::string name;
    std::string part;  // As VRM 1.0 calls it, or empty.
    int parent = -1;   // It comes before its children.
    glm::vec3 place{0};
    glm::quat axes = kNoRotation;
  };

  explicit Performer(const Naming& naming);

  int add(Joint joint);
  int find(std::string_view part) const;
  // Turns each joint's own axes so that X points at its first child.
  void lay_bones_along_x();

  // On its parent, as a file has it.
  Transform stored(int joint, double seconds = 0) const;
  // In the body's own space, whatever the file's.
  glm::vec3 place_at(std::string_view part, double seconds) const;
  glm::mat4 file_from_joint(int joint) const;

  std::vector<Joint> joints;
  glm::quat file_from_body = kNoRotation;
  float units_a_metre = 1;
  float speed = 0;  // It also glides forwards, by so many metres a second.
};

struct BvhStyle {
  int frames = 61;
  double rate = 30;
  double start = 0;                    // In the exercise, in seconds.
  bool mixes_rotation_orders = false;  // Joint by joint.
  bool places_every_joint = false;
  bool adds_t_pose = false;  // In place of the first frame.
};

std::string write_bvh(const Performer& performer, const BvhStyle& style = {});

struct FbxStyle {
  int version = 7700;
  bool is_text = false;
  bool has_mesh = true;  // A square on each joint. The morph jawOpen lowers the head's.
  int frames = 61;
};

// With pivots on every joint, an empty take, and then the exercise as "mixamo.com". It claims to be in
// centimetres.
Bytes write_fbx(const Performer& performer, const FbxStyle& style = {});

}  // namespace odori::test
