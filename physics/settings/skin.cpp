#include "physics/settings/skin.h"

#include <algorithm>
#include <ranges>

#include "formats/model/bone_order.h"

namespace odori {
namespace {

float unit_of(const Model& model) {
  constexpr float kUsualHeight = 20;
  float height = 0;
  for (const Vertex& vertex : model.vertices) height = std::max(height, vertex.position.y);
  if (model.vertices.empty()) {
    for (const Bone& bone : model.bones) height = std::max(height, bone.position.y);
  }
  // The head is the better guide where there is one: a hat or a halo is not height.
  if (const BoneIndex head = model.humanoid.bone(HumanBone::kHead); head != kNone)
    height = model.bones[head].position.y / 0.85f;
  return height > 0 ? std::clamp(height / kUsualHeight, 0.05f, 100.0f) : 1;
}

}  // namespace

Skin::Skin(const Model& model) : owned(model.bones.size()), shows(model.bones.size()), unit(unit_of(model)) {
  for (VertexIndex index = 0; !model.bones.empty() && index < model.vertices.size(); ++index) {
    const Vertex& vertex = model.vertices[index];
    owned[heaviest_bone(vertex)].push_back(index);
    for (int slot = 0; slot < 4; ++slot) {
      if (vertex.weights[slot] > 0) shows[vertex.bones[slot]] = true;
    }
  }
  for (const IkChain& chain : model.ik_chains) shows[chain.goal] = true;
  const std::vector<BoneStep> steps = order_bones(model.bones).steps;
  for (const auto [index, kind] : steps | std::views::reverse) {
    const BoneIndex leader = leader_of({index, kind}, model.bones);
    if (shows[index] && leader != kNone) shows[leader] = true;
    if (kind == BoneStep::Kind::kPlace) parents_first.push_back(index);
  }
  std::ranges::reverse(parents_first);
}

glm::vec3 Skin::centre_of(BoneIndex bone, const Model& model) const {
  glm::vec3 sum(0);
  for (const VertexIndex vertex : owned[bone])
    sum += model.vertices[vertex].position - model.bones[bone].position;
  return sum / static_cast<float>(std::max<size_t>(owned[bone].size(), 1));
}

}  // namespace odori
