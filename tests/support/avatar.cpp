#include "tests/support/avatar.h"

#include <algorithm>
#include <functional>

#include <fmt/format.h>
#include <glm/gtc/type_ptr.hpp>

namespace odori::test {
namespace {

using Json = Gltf::Json;

constexpr int kStrands = 8;
constexpr int kStrandJoints = 4;  // The last is only a tail.
constexpr std::array<const char*, 5> kAvatarTargets{"Fcl_MTH_A", "Fcl_EYE_Close", "Fcl_EYE_Close_L",
                                                    "Fcl_EYE_Joy", "Fcl_BRW_Angry"};

// `round` and `down` go from 0 to 1.
glm::vec3 place_on_skirt(float round, float down) {
  const float radius = 0.15f + 0.13f * down;
  return {radius * std::sin(2 * kPi * round), 0.9f - 0.36f * down, 0.9f * radius * std::cos(2 * kPi * round)};
}

class AvatarBuilder {
 public:
  explicit AvatarBuilder(const AvatarStyle& style) : style_(style), body_(avatar_skeleton()) {
    if (style.has_rest_rotations) body_.lay_bones_along_x();
    if (style.format != AvatarFormat::kVrm0) return;
    body_.file_from_body = {0, 0, 1, 0};
    for (Performer::Joint& joint : body_.joints) joint.axes = glm::conjugate(body_.file_from_body);
  }

  Gltf build() {
    gltf_.add_nodes(body_);
    add_materials();
    add_body();
    add_skirt();
    add_face();
    add_mesh();
    if (style_.format == AvatarFormat::kVrm0) add_version_0();
    if (style_.format == AvatarFormat::kVrm1) add_version_1();
    return gltf_;
  }

 private:
  struct Point {
    glm::vec3 place;
    glm::uvec4 joints;
    glm::vec4 weights{1, 0, 0, 0};
  };

  int first_strand() const { return body_.find("rightEye") + 1; }
  int ponytail() const { return first_strand() + kStrands * kStrandJoints; }

  void add_materials() {
    const std::array<std::tuple<const char*, const char*, glm::vec3>, 6> materials{
        {{"FaceBrow_00_FACE", "BLEND", {0.1f, 0.03f, 0}},
         {"EyeIris_00_EYE", "BLEND", {0, 0.2f, 1}},
         {"EyeWhite_00_EYE", "MASK", {1, 1, 1}},
         {"Face_00_SKIN", "MASK", {1, 0.7f, 0.55f}},
         {"Body_00_SKIN", "OPAQUE", {1, 0.7f, 0.55f}},
         {"Bottoms_01_CLOTH", "MASK", {0.05f, 0.1f, 0.4f}}}};
    for (const auto& [name, mode, colour] : materials) {
      const Json toon{{"shadeColorFactor", json_of(0.6f * colour)},
                      {"renderQueueOffsetNumber", gltf_.json["materials"].size() == kIrisMaterial ? -2 : 0}};
      gltf_.add("materials",
                {{"name", name},
                 {"alphaMode", mode},
                 {"doubleSided", true},
                 {"pbrMetallicRoughness", {{"baseColorFactor", {colour.r, colour.g, colour.b, 1}}}},
                 {"extensions", {{"VRMC_materials_mtoon", toon}}}});
    }
  }

  // `point` takes two shares from 0 to 1: rightwards and upwards, as seen from outside.
  void add_sheet(AvatarMaterial material, glm::ivec2 cells, const std::function<Point(float, float)>& point) {
    const auto columns = static_cast<uint32_t>(cells.x + 1);
    for (int row = 0; row <= cells.y; ++row) {
      for (int column = 0; column <= cells.x; ++column) {
        const auto last = static_cast<uint32_t>(points_.size());
        const glm::vec2 share = glm::vec2(column, row) / glm::vec2(cells);
        points_.push_back(point(share.x, share.y));
        if (row > 0 && column > 0)
          corners_[material].insert(corners_[material].end(), {last - columns - 1, last - columns, last,
                                                               last - columns - 1, last, last - 1});
      }
    }
  }

  void add_tube(int joint, const glm::vec3& from, const glm::vec3& to, float radius,
                AvatarMaterial material = kSkinMaterial) {
    const glm::quat along = rotation_between(kAxisY, to - from);
    add_sheet(material, glm::ivec2(8, 2) * style_.detail, [&](float round, float up) {
      return Point{glm::mix(from, to, up) +
                       along * glm::vec3(std::sin(2 * kPi * round), 0, std::cos(2 * kPi * round)) * radius,
                   glm::uvec4(joint, 0, 0, 0)};
    });
  }

  void add_body() {
    const auto add_limb = [&](const std::string& from, const std::string& to, float radius) {
      add_tube(body_.find(from), body_.place_at(from, 0), body_.place_at(to, 0), radius);
    };
    add_tube(body_.find("hips"), {0, 0.83f, 0}, {0, 1, 0}, 0.11f);
    add_limb("spine", "neck", 0.1f);
    add_tube(body_.find("head"), {0, 1.36f, 0}, {0, 1.58f, 0}, 0.09f, kFaceMaterial);
    for (const std::string side : {"left", "right"}) {
      add_limb(side + "UpperArm", side + "LowerArm", 0.035f);
      add_limb(side + "LowerArm", side + "Hand", 0.03f);
      add_limb(side + "Hand", side + "ThumbDistal", 0.02f);
      add_limb(side + "UpperLeg", side + "LowerLeg", 0.055f);
      add_limb(side + "LowerLeg", side + "Foot", 0.04f);
      const float x = body_.place_at(side + "Foot", 0).x;
      add_tube(body_.find(side + "Foot"), {x, 0.04f, -0.05f}, {x, 0.04f, 0.16f}, 0.04f);
    }
    for (int joint = ponytail(); joint + 1 < ponytail() + kStrandJoints; ++joint)
      add_tube(joint, body_.joints[joint].place, body_.joints[joint + 1].place, 0.025f, kSkirtMaterial);
  }

  void add_skirt() {
    add_sheet(kSkirtMaterial, glm::ivec2(2 * kStrands, 6) * style_.detail, [&](float round, float up) {
      const int row = std::min(static_cast<int>((1 - up) * (kStrandJoints - 1)), kStrandJoints - 2);
      const auto strand = static_cast<int>(round * kStrands);
      const auto joint = [&](int of) { return first_strand() + of % kStrands * kStrandJoints + row; };
      const float share = round * kStrands - static_cast<float>(strand);
      return Point{place_on_skirt(round, 1 - up),
                   glm::uvec4(joint(strand), joint(strand + 1), 0, 0),
                   {1 - share, share, 0, 0}};
    });
  }

  void add_face() {
    const auto add_patch = [&](AvatarMaterial material, const char* part, glm::vec2 middle, glm::vec2 size) {
      add_sheet(material, {1, 1}, [&](float right, float up) {
        return Point{{middle + size * glm::vec2(right - 0.5f, up - 0.5f),
                      material == kEyeWhiteMaterial ? 0.1f : 0.101f},
                     glm::uvec4(body_.find(part), 0, 0, 0)};
      });
    };
    face_start_ = points_.size();
    add_patch(kBrowMaterial, "head", {0, 1.41f}, {0.04f, 0.004f});
    for (const float x : {0.04f, -0.04f}) {
      add_patch(kEyeWhiteMaterial, "head", {x, 1.48f}, {0.05f, 0.04f});
      add_patch(kIrisMaterial, x > 0 ? "leftEye" : "rightEye", {x, 1.48f}, {0.025f, 0.036f});
      add_patch(kBrowMaterial, "head", {x, 1.52f}, {0.05f, 0.008f});
    }
  }

  // How far up it moves a point of the face.
  static float shift_of(size_t target, const glm::vec3& place) {
    const float shut = place.y > 1.45f && place.y < 1.51f ? 1.48f - place.y : 0;
    return std::array{place.y < 1.41f ? -0.02f : 0, shut, place.x > 0 ? shut : 0, shut,
                      place.y > 1.51f ? -0.01f : 0}[target];
  }

  void append(const glm::vec3& vector, std::vector<float>& numbers) const {
    const glm::vec3 in_file = body_.file_from_body * vector;
    numbers.insert(numbers.end(), {in_file.x, in_file.y, in_file.z});
  }

  void add_mesh() {
    std::vector<float> places;
    std::vector<float> weights;
    std::vector<uint32_t> joints;
    for (const Point& point : points_) {
      append(point.place, places);
      weights.insert(weights.end(), {point.weights.x, point.weights.y, 0, 0});
      joints.insert(joints.end(), {point.joints.x, point.joints.y, 0, 0});
    }
    Json primitive{{"attributes",
                    {{"POSITION", gltf_.add_floats(places, 3)},
                     {"JOINTS_0", gltf_.add_integers(joints, 4)},
                     {"WEIGHTS_0", gltf_.add_floats(weights, 4)}}}};
    for (size_t target = 0; target < kAvatarTargets.size(); ++target) {
      std::vector<float> shifts(3 * face_start_);
      for (const Point& point : std::span(points_).subspan(face_start_))
        append(shift_of(target, point.place) * kAxisY, shifts);
      primitive["targets"].push_back({{"POSITION", gltf_.add_floats(shifts, 3)}});
    }
    Json mesh{{"extras", {{"targetNames", Json::array()}}}};
    for (const std::string name : kAvatarTargets)
      mesh["extras"]["targetNames"].push_back(
          style_.format == AvatarFormat::kVrm0 ? "Face.M_F00_000_00_" + name : name);
    for (size_t material = 0; material < corners_.size(); ++material) {
      primitive.update({{"material", material}, {"indices", gltf_.add_integers(corners_[material], 1)}});
      mesh["primitives"].push_back(primitive);
    }
    Json skin;
    std::vector<float> matrices;
    for (int joint = 0; joint < std::ssize(body_.joints); ++joint) {
      const glm::mat4 matrix = glm::inverse(body_.file_from_joint(joint));
      matrices.insert(matrices.end(), glm::value_ptr(matrix), glm::value_ptr(matrix) + 16);
      skin["joints"].push_back(joint);
    }
    skin["inverseBindMatrices"] = gltf_.add_floats(matrices, 16);
    mesh_node_ = gltf_.add(
        "nodes", {{"name", "Body"}, {"mesh", gltf_.add("meshes", mesh)}, {"skin", gltf_.add("skins", skin)}});
    gltf_.add("scenes", {{"nodes", {0, mesh_node_}}});
  }

  void add_version_0() {
    Json& vrm = gltf_.json["extensions"]["VRM"];
    vrm["meta"] = {{"title", "見本"}, {"author", "odori"}, {"commercialUssageName", "Disallow"}};
    const std::map<std::string, std::string> older{{"ThumbMetacarpal", "ThumbProximal"},
                                                   {"ThumbProximal", "ThumbIntermediate"}};
    for (const Performer::Joint& joint : body_.joints) {
      const size_t thumb = std::min(joint.part.find("Thumb"), joint.part.size());
      const auto renamed = older.find(joint.part.substr(thumb));
      vrm["humanoid"]["humanBones"].push_back(
          {{"node", body_.find(joint.part)},
           {"bone", renamed == older.end() ? joint.part : joint.part.substr(0, thumb) + renamed->second}});
    }
    for (int target = 0; const char* preset : {"a", "blink", "blink_l"})
      vrm["blendShapeMaster"]["blendShapeGroups"].push_back(
          {{"presetName", preset}, {"binds", {{{"mesh", 0}, {"index", target++}, {"weight", 100}}}}});
    for (const char* leg : {"leftUpperLeg", "rightUpperLeg"})
      vrm["secondaryAnimation"]["colliderGroups"].push_back(
          {{"node", body_.find(leg)},
           {"colliders", {{{"offset", {{"x", 0}, {"y", -0.2}, {"z", 0}}}, {"radius", 0.06}}}}});
    for (int root = first_strand(); root <= ponytail(); root += kStrandJoints)
      vrm["secondaryAnimation"]["boneGroups"].push_back({{"bones", {root}},
                                                         {"stiffiness", 0.5},
                                                         {"dragForce", 0.4},
                                                         {"hitRadius", 0.01},
                                                         {"colliderGroups", {0, 1}}});
  }

  void add_version_1() {
    Json& vrm = gltf_.json["extensions"]["VRMC_vrm"];
    vrm = {{"specVersion", "1.0"},
           {"meta", {{"name", "見本"}, {"authors", {"odori"}}}},
           {"humanoid", humanoid_of(body_)}};
    for (int target = 0; const char* preset : {"aa", "blink", "blinkLeft"})
      vrm["expressions"]["preset"][preset]["morphTargetBinds"] = {
          {{"node", mesh_node_}, {"index", target++}, {"weight", 1}}};
    Json& springs = gltf_.json["extensions"]["VRMC_springBone"];
    for (const int leg : {body_.find("leftUpperLeg"), body_.find("rightUpperLeg")})
      springs["colliders"].push_back(
          {{"node", leg},
           {"shape",
            {{"sphere",
              {{"offset", json_of(glm::conjugate(body_.joints[leg].axes) * kAxisY * -0.2f)},
               {"radius", 0.06}}}}}});
    springs["colliderGroups"][0]["colliders"] = {0, 1};
    for (int root = first_strand(); root <= ponytail(); root += kStrandJoints) {
      Json spring{{"colliderGroups", {0}}};
      for (int joint = root; joint < root + kStrandJoints; ++joint)
        spring["joints"].push_back(
            {{"node", joint}, {"stiffness", 0.5}, {"dragForce", 0.4}, {"hitRadius", 0.01}});
      springs["springs"].push_back(spring);
    }
  }

  AvatarStyle style_;
  Performer body_;
  Gltf gltf_;
  std::vector<Point> points_;
  size_t face_start_ = 0;
  std::array<std::vector<uint32_t>, 6> corners_;  // By material.
  int mesh_node_ = 0;
};

}  // namespace

Performer avatar_skeleton() {
  Performer body(kVroidNaming);
  body.add({"J_Adj_L_FaceEye", "leftEye", body.find("head"), {0.03f, 1.48f, 0.05f}});
  body.add({"J_Adj_R_FaceEye", "rightEye", body.find("head"), {-0.03f, 1.48f, 0.05f}});
  for (int strand = 0; strand < kStrands; ++strand) {
    for (int row = 0, parent = body.find("hips"); row < kStrandJoints; ++row)
      parent = body.add(
          {fmt::format("J_Sec_{}_Skirt{}_{:02}", strand < kStrands / 2 ? 'L' : 'R', row, strand), "", parent,
           place_on_skirt(static_cast<float>(strand) / kStrands,
                          static_cast<float>(row) / (kStrandJoints - 1))});
  }
  for (int row = 0, parent = body.find("head"); row < kStrandJoints; ++row)
    parent = body.add({fmt::format("J_Sec_Hair{}_01", row + 1), "", parent,
                       glm::vec3(0, 1.55f, -0.11f) + static_cast<float>(row) * glm::vec3(0, -0.08f, -0.06f)});
  return body;
}

Gltf avatar(const AvatarStyle& style) { return AvatarBuilder(style).build(); }

}  // namespace odori::test
