#include <algorithm>

#include "formats/gltf/gltf_parts.h"
#include "formats/model/bone_map.h"
#include "formats/model/human_body.h"

namespace odori {
namespace {

// VRM 1.0 calls the first bone of a thumb its metacarpal, where 0.x starts at proximal as for any other
// finger.
std::string vrm_name_of(BodyPart part, bool is_version_0) {
  using enum HumanBone;
  constexpr auto kNames = std::to_array<std::pair<HumanBone, const char*>>({{kLowerBody, "hips"},
                                                                            {kSpine, "spine"},
                                                                            {kChest, "chest"},
                                                                            {kUpperChest, "upperChest"},
                                                                            {kNeck, "neck"},
                                                                            {kHead, "head"},
                                                                            {kEye, "Eye"},
                                                                            {kShoulder, "Shoulder"},
                                                                            {kArm, "UpperArm"},
                                                                            {kElbow, "LowerArm"},
                                                                            {kWrist, "Hand"},
                                                                            {kThigh, "UpperLeg"},
                                                                            {kKnee, "LowerLeg"},
                                                                            {kAnkle, "Foot"},
                                                                            {kDeformToe, "Toes"}});
  const std::string side = std::array{"", "left", "right"}[static_cast<size_t>(part.side)];
  if (part.bone < kThumb1)
    return side + std::ranges::find(kNames, part.bone, &std::pair<HumanBone, const char*>::first)->second;
  const size_t joint = static_cast<size_t>(part.bone) - static_cast<size_t>(kThumb1);
  const auto joints = joint < 3 && !is_version_0 ? std::array{"Metacarpal", "Proximal", "Distal"}
                                                 : std::array{"Proximal", "Intermediate", "Distal"};
  return side + std::array{"Thumb", "Index", "Middle", "Ring", "Little"}[joint / 3] + joints[joint % 3];
}

}  // namespace

void read_vrm_humanoid(const GltfFile& gltf, ImportedFile& file) {
  const LenientJson old = vrm0_of(gltf);
  std::map<std::string, LenientJson> nodes;
  for (const LenientJson bone : old["humanoid"]["humanBones"].items())
    nodes.emplace(bone["bone"].text(), bone["node"]);
  for (const auto& [name, bone] :
       (vrm1_of(gltf) ? vrm1_of(gltf) : vrma_of(gltf))["humanoid"]["humanBones"].members())
    nodes.emplace(name, bone["node"]);

  file.faces_backwards = static_cast<bool>(old);
  HumanoidMap& body = file.humanoid.emplace();
  for (const BodyPart part : humanoid_parts())
    assign_node(body, part, index_into(file.nodes, nodes[vrm_name_of(part, file.faces_backwards)]));
}

}  // namespace odori
