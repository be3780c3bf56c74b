// Opening files from outside MMD as a user would, and measuring the bodies that dance them.
#pragma once

#include "formats/model/human_body.h"
#include "player/animation/mesh_morphs.h"
#include "player/animation/skinning.h"
#include "tests/retarget/bodies.h"
#include "tests/support/avatar.h"
#include "tests/support/files.h"

namespace odori::test {

class Importing : public testing::Test {
 protected:
  template <typename Contents>
  Asset open(const Contents& contents, std::string_view name = "a") const {
    return load_asset(folder.write(name, contents));
  }
  Asset open(const Gltf& gltf, std::string_view name = "a") const { return open(gltf.as_glb(), name); }

  template <typename Contents>
  Model model_of(const Contents& contents) const {
    return std::get<ModelPointer>(open(contents))->model;
  }
  template <typename Contents>
  Warnings warnings_of(const Contents& contents) const {
    const Asset asset = open(contents);
    const auto* model = std::get_if<ModelPointer>(&asset);
    return model ? (*model)->warnings : std::get<MotionPointer>(asset)->warnings;
  }
  template <typename Contents>
  std::string complaint_of(const Contents& contents) const {
    return error_from([&] { open(contents); });
  }

  TemporaryFolder folder;
};

// With the defaults that the two get when they are opened together.
inline ModelEntry cast(const Asset& model, const Asset& motion) {
  return assemble_project({{model, motion}}).models.at(0);
}

inline ModelEntry without_foot_locks(ModelEntry entry) {
  entry.retarget.locks_feet = false;
  return entry;
}

inline glm::vec3 into_mmd(const glm::vec3& vector) { return {vector.x, vector.y, -vector.z}; }

inline float degrees_between(const glm::vec3& a, const glm::vec3& b) {
  return std::atan2(glm::length(glm::cross(a, b)), glm::dot(a, b)) / kDegree;
}

struct Limb {
  const char* from;
  const char* to;
  const char* from_part;
  const char* to_part;

  glm::vec3 way(Dancing& dancer, Frame at) const { return dancer.place(to, at) - dancer.place(from, at); }
};

inline constexpr std::array<Limb, 8> kLimbs{{{"左腕", "左ひじ", "leftUpperArm", "leftLowerArm"},
                                             {"左ひじ", "左手首", "leftLowerArm", "leftHand"},
                                             {"右腕", "右ひじ", "rightUpperArm", "rightLowerArm"},
                                             {"右ひじ", "右手首", "rightLowerArm", "rightHand"},
                                             {"左足", "左ひざ", "leftUpperLeg", "leftLowerLeg"},
                                             {"左ひざ", "左足首", "leftLowerLeg", "leftFoot"},
                                             {"右足", "右ひざ", "rightUpperLeg", "rightLowerLeg"},
                                             {"右ひざ", "右足首", "rightLowerLeg", "rightFoot"}}};

// How far any limb points from where the performer's does, in degrees.
inline float limb_error(const ModelEntry& entry, const Performer& performer, double start = 0) {
  Dancing dancer(without_foot_locks(entry));
  float worst = 0;
  for (const Frame frame : {10, 20, 30}) {
    for (const Limb& limb : kLimbs) {
      const double seconds = start + frame / 30;
      const glm::vec3 wanted =
          performer.place_at(limb.to_part, seconds) - performer.place_at(limb.from_part, seconds);
      worst = std::max(worst, degrees_between(limb.way(dancer, frame), into_mmd(wanted)));
    }
  }
  return worst;
}

// How far apart the two have any part of their bodies.
inline float gap_between(const ModelEntry& one, const ModelEntry& other,
                         std::initializer_list<Frame> frames) {
  Dancing first(one);
  Dancing second(other);
  float worst = 0;
  for (const Frame frame : frames) {
    for (const BodyPart part : humanoid_parts()) {
      const BoneIndex bone = one.prepared->model().humanoid[part];
      if (bone != kNone)
        worst = std::max(worst,
                         glm::distance(first.pose(frame).place_of(bone),
                                       second.pose(frame).place_of(other.prepared->model().humanoid[part])));
    }
  }
  return worst;
}

inline std::vector<glm::vec3> skinned_mesh(const Model& model, const Pose& pose) {
  std::vector<Transform> skins;
  skins.reserve(model.bones.size());
  for (const Bone& bone : model.bones)
    skins.push_back(skin_transform(pose.model_from_bone[skins.size()], bone.position));
  MeshMorphs morphs(model);
  morphs.set_weights(model, pose.morph_weights);
  std::vector<glm::vec3> places;
  places.reserve(model.vertices.size());
  for (const Vertex& vertex : model.vertices)
    places.push_back(skin_vertex(vertex, morphs.offsets()[places.size()].position, skins).position);
  return places;
}

inline float lowest_of(const std::vector<glm::vec3>& places) {
  return std::ranges::min(places, {}, [](const glm::vec3& place) { return place.y; }).y;
}

}  // namespace odori::test
