// What the readers of VRM, glTF, FBX and BVH have in common: a file as it is, before it becomes a Model or a
// Motion.
#pragma once

#include <functional>
#include <map>
#include <utility>

#include "base/bytes.h"
#include "formats/format_table.h"
#include "formats/import/nodes.h"
#include "formats/model/motion.h"

namespace odori {

inline constexpr float kUnitsAMetre = 12.5f;

struct SkinJoint {
  NodeIndex node = kNone;
  glm::mat4 node_from_mesh{1};
};

struct ImportedMesh {
  NodeIndex node = kNone;
  std::vector<SkinJoint> joints;   // At least one. A mesh without a skin has its own node.
  std::vector<Vertex> vertices;    // Their bones index `joints`, heaviest first. A normal may be zero.
  std::vector<glm::vec4> colours;  // By vertex, or none.
  std::map<MaterialIndex, std::vector<VertexIndex>> triangles;  // Anticlockwise from the front.
  std::map<MorphIndex, std::vector<VertexShift>> targets;
};

// Keeps the vertex's four heaviest joints, heaviest first. Its weights must begin as zeros.
void add_weight(Vertex& vertex, int32_t joint, float weight);

struct ImportedImage {
  std::string name;  // Or its path, if it is a file of its own.
  Bytes bytes;
};

struct ImportedExpression {
  std::string name;  // Presets have the names of VRM 1.0.
  std::vector<MorphShare> shares;
  Expression rules;
};

struct ImportedClip {
  Seconds length = 0;
  std::function<glm::mat4(NodeIndex, Seconds)> parent_from_node;
  std::vector<Track<MorphKey>> morphs;  // By the names of targets or of expressions.
  bool moves_hips = true;
  NodeIndex gaze = kNone;  // Its own rotation is the gaze.

  uint32_t last_frame() const;
};

// The cubic between two values with these slopes, for `t` from 0 to 1.
inline float hermite(float from, float from_slope, float to, float to_slope, float t) {
  return from + t * t * (3 - 2 * t) * (to - from) + t * (1 - t) * ((1 - t) * from_slope - t * to_slope);
}

// Its indices are all in range, and its lengths are the file's own.
struct ImportedFile {
  const char* extension = "";  // That of its true format, which for a glTF only its contents tell.
  std::string name;
  std::string terms;
  float metres_a_unit = 1;
  glm::vec3 up = kAxisY;  // As it says, which need not be true.

  std::vector<Node> nodes;
  std::vector<ImportedMesh> meshes;
  std::vector<Material> materials;
  std::vector<ImportedImage> images;
  std::vector<std::string> morph_names;

  std::vector<std::string> clip_names;  // Of those that move anything.
  // Takes this very file, and throws an Error. The file and its bytes must outlive the clip.
  std::function<ImportedClip(const ImportedFile&, size_t)> read_clip;

  // The rest is for VRM and VRMA. Where these have a bone, they have a node, and their points are in its own
  // space.
  std::optional<HumanoidMap> humanoid;
  bool faces_backwards = false;
  std::vector<ImportedExpression> expressions;
  std::optional<Gaze> gaze;
  std::optional<Springs> springs;
  std::vector<NodeConstraint> constraints;
};

enum class Lighting : uint8_t { kSoft, kUnlit };

// For a material that is not MToon. A soft shade stands in for physically based lighting.
void shade_plainly(Lighting lighting, MToon& mtoon);

float linear_from_srgb(float value);
glm::vec4 linear_from_srgb(const glm::vec4& colour);

}  // namespace odori
