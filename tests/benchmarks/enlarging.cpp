#include "tests/benchmarks/enlarging.h"

namespace odori::test {
namespace {

std::string name_in_copy(const std::string& name, int copy) {
  return copy == 0 ? name : name + '#' + std::to_string(copy);
}

template <typename Item>
void shift_index(int32_t& index, const std::vector<Item>& before) {
  if (index != kNone) index += count_of(before);
}

template <typename Item>
void append_all(const std::vector<Item>& items, std::vector<Item>& all) {
  all.insert(all.end(), items.begin(), items.end());
}

void shift_skeleton(Model& part, int copy, const glm::vec3& offset, const Model& whole) {
  for (Bone& bone : part.bones) {
    bone.name = name_in_copy(bone.name, copy);
    bone.position += offset;
    if (std::optional<Append>& append = bone.append) shift_index(append->source, whole.bones);
    for (BoneIndex* other : {&bone.parent, &bone.tail_bone}) shift_index(*other, whole.bones);
  }
  for (IkChain& chain : part.ik_chains) {
    for (BoneIndex* end : {&chain.goal, &chain.effector}) shift_index(*end, whole.bones);
    for (IkLink& link : chain.links) shift_index(link.bone, whole.bones);
  }
  for (RigidBody& body : part.bodies) {
    body.position += offset;
    shift_index(body.bone, whole.bones);
  }
  for (Joint& joint : part.joints) {
    joint.position += offset;
    for (BodyIndex* body : {&joint.body_a, &joint.body_b}) shift_index(*body, whole.bodies);
  }
}

// Morphs of other kinds than the vertex morph go on moving the first copy.
void shift_mesh(Model& part, int copy, const glm::vec3& offset, const Model& whole) {
  for (Vertex& vertex : part.vertices) {
    vertex.position += offset;
    for (BoneIndex& bone : vertex.bones) shift_index(bone, whole.bones);
  }
  for (VertexIndex& corner : part.indices) corner += whole.vertices.size();
  for (Morph& morph : part.morphs) {
    morph.name = name_in_copy(morph.name, copy);
    if (auto* effect = std::get_if<VertexMorph>(&morph.effect)) {
      for (VertexShift& shift : effect->entries) shift.vertex += whole.vertices.size();
    }
  }
}

template <typename Key>
std::vector<Track<Key>> tracks_for_copies(const std::vector<Track<Key>>& tracks, int copies) {
  std::vector<Track<Key>> all;
  for (int copy = 0; copy < copies; ++copy) {
    for (const Track<Key>& track : tracks) all.push_back({name_in_copy(track.name, copy), "", track.keys});
  }
  return all;
}

template <typename Key>
std::vector<Track<Key>> repeated_tracks(std::vector<Track<Key>> tracks, int times, uint32_t length) {
  for (Track<Key>& track : tracks) {
    const size_t count = track.keys.size();
    track.keys.resize(count * times);
    for (size_t index = count; index < track.keys.size(); ++index) {
      track.keys[index] = track.keys[index - count];
      track.keys[index].frame += length;
    }
  }
  return tracks;
}

}  // namespace

Model side_by_side(const Model& model, int copies) {
  Model whole{.textures = model.textures};
  for (int copy = 0; copy < copies; ++copy) {
    Model part = model;
    const glm::vec3 offset = kAxisX * (40.0f * static_cast<float>(copy));
    shift_skeleton(part, copy, offset, whole);
    shift_mesh(part, copy, offset, whole);
    const auto join = [&](auto... lists) { (append_all(part.*lists, whole.*lists), ...); };
    join(&Model::vertices, &Model::indices, &Model::materials, &Model::bones, &Model::ik_chains,
         &Model::morphs, &Model::bodies, &Model::joints);
  }
  return whole;
}

Motion for_copies(const Motion& motion, int copies) {
  return {.bones = tracks_for_copies(motion.bones, copies),
          .morphs = tracks_for_copies(motion.morphs, copies)};
}

Motion repeated(const Motion& motion, int times) {
  const uint32_t length = last_frame(motion) + 1;
  return {.bones = repeated_tracks(motion.bones, times, length),
          .morphs = repeated_tracks(motion.morphs, times, length)};
}

}  // namespace odori::test
