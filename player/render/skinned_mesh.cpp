#include "player/render/skinned_mesh.h"

#include <cassert>
#include <cstddef>

#include "player/animation/skinning.h"

namespace odori {
namespace {

struct RestVertex {
  PosedVertex unposed;
  glm::ivec4 bones;
  glm::vec4 weights;
  int32_t skinning;
  glm::vec3 sdef_centre;
  std::array<glm::vec3, 2> sdef_anchors;
  float edge_scale;
};

std::vector<RestVertex> pack_vertices(const Model& model) {
  std::vector<RestVertex> packed;
  packed.reserve(model.vertices.size());
  for (const Vertex& vertex : model.vertices) {
    const glm::vec4 extra_uv = model.extra_uvs.empty() ? glm::vec4(0) : model.extra_uvs[0][packed.size()];
    const auto& [a, b, c, d] = vertex.bones;
    packed.push_back({{vertex.position, vertex.normal, vertex.uv, extra_uv},
                      glm::max(glm::ivec4(a, b, c, d), 0),
                      vertex.weights,
                      static_cast<int32_t>(vertex.skinning),
                      vertex.sdef.centre,
                      sdef_anchors(vertex),
                      vertex.edge_scale});
  }
  return packed;
}

template <typename Item>
void fill_buffer(GLenum target, const GlBuffer& buffer, const Item* items, size_t count, GLenum usage) {
  glBindBuffer(target, buffer.id());
  glBufferData(target, static_cast<GLsizeiptr>(count * sizeof(Item)), items, usage);
}

struct Attribute {
  int components;
  GLenum type = GL_FLOAT;
};

// Points consecutive locations at consecutive fields of `Record`, all of which have four-byte components.
template <typename Record>
void describe(const GlBuffer& buffer, GLuint location, std::initializer_list<Attribute> fields,
              size_t offset = 0) {
  glBindBuffer(GL_ARRAY_BUFFER, buffer.id());
  for (const auto [components, type] : fields) {
    glEnableVertexAttribArray(location);
    if (type == GL_FLOAT) {
      glVertexAttribPointer(location, components, type, GL_FALSE, sizeof(Record), gl_offset(offset));
    } else {
      glVertexAttribIPointer(location, components, type, sizeof(Record), gl_offset(offset));
    }
    ++location;
    offset += components * sizeof(float);
  }
}

}  // namespace

RestMesh::RestMesh(const Model& model) {
  size_t first_index = 0;
  for (const Material& material : model.materials) {
    first_indices.push_back(first_index);
    first_index += material.index_count;
  }
  fill_buffer(GL_ARRAY_BUFFER, vertices, pack_vertices(model).data(), model.vertices.size(), GL_STATIC_DRAW);
  // The target for indices belongs to a vertex array, and there is none yet.
  fill_buffer(GL_ARRAY_BUFFER, indices, model.indices.data(), model.indices.size(), GL_STATIC_DRAW);
}

SkinnedMesh::SkinnedMesh(const Model& model, const RestMesh& rest)
    : model_(model),
      needs_(needs_of(model)),
      rest_(rest),
      morphs_(model),
      skin_texels_(2 * model.bones.size()) {
  const size_t count = model.vertices.size();
  fill_buffer(GL_ARRAY_BUFFER, morph_offsets_, morphs_.offsets().data(), count, GL_DYNAMIC_DRAW);
  fill_buffer<PosedVertex>(GL_ARRAY_BUFFER, posed_vertices_, nullptr, count, GL_DYNAMIC_COPY);
  fill_buffer(GL_TEXTURE_BUFFER, skins_, skin_texels_.data(), skin_texels_.size(), GL_STREAM_DRAW);
  glBindTexture(GL_TEXTURE_BUFFER, skins_texture_.id());
  glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32F, skins_.id());

  glBindVertexArray(skinning_inputs_.id());
  describe<RestVertex>(rest.vertices, 0, {{3}, {3}, {2}, {4}, {4, GL_INT}, {4}, {1, GL_INT}, {3}, {3}, {3}});
  describe<VertexOffset>(morph_offsets_, 10, {{3}, {2}, {4}});

  glBindVertexArray(drawing_inputs_.id());
  describe<PosedVertex>(posed_vertices_, 0, {{3}, {3}, {2}, {4}});
  describe<RestVertex>(rest.vertices, 4, {{1}}, offsetof(RestVertex, edge_scale));
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, rest.indices.id());
  glBindVertexArray(0);
}

void SkinnedMesh::upload_pose(const Pose& pose) {
  assert(pose.model_from_bone.size() == model_.bones.size());
  for (size_t bone = 0; bone < model_.bones.size(); ++bone) {
    const auto [q, translation] = skin_transform(pose.model_from_bone[bone], model_.bones[bone].position);
    skin_texels_[2 * bone] = {q.x, q.y, q.z, q.w};
    skin_texels_[2 * bone + 1] = {translation, 0};
  }
  glBindBuffer(GL_TEXTURE_BUFFER, skins_.id());
  glBufferSubData(GL_TEXTURE_BUFFER, 0, static_cast<GLsizeiptr>(std::span(skin_texels_).size_bytes()),
                  skin_texels_.data());

  const VertexRange range = morphs_.set_weights(model_, pose.morph_weights);
  if (range.empty()) return;
  const auto changed = morphs_.offsets().subspan(range.begin, range.end - range.begin);
  glBindBuffer(GL_ARRAY_BUFFER, morph_offsets_.id());
  glBufferSubData(GL_ARRAY_BUFFER, static_cast<GLintptr>(range.begin * sizeof(VertexOffset)),
                  static_cast<GLsizeiptr>(changed.size_bytes()), changed.data());
}

void SkinnedMesh::skin(const Pose& pose, SkinningPrograms& programs) {
  if (model_.vertices.empty()) return;
  upload_pose(pose);
  programs.use(needs_).set("scale", pose.scale);
  glActiveTexture(GL_TEXTURE0);
  glBindTexture(GL_TEXTURE_BUFFER, skins_texture_.id());
  glBindVertexArray(skinning_inputs_.id());
  glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, posed_vertices_.id());
  glEnable(GL_RASTERIZER_DISCARD);
  glBeginTransformFeedback(GL_POINTS);
  glDrawArrays(GL_POINTS, 0, count_of(model_.vertices));
  glEndTransformFeedback();
  glDisable(GL_RASTERIZER_DISCARD);
  glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, 0);
}

void SkinnedMesh::set_glows(std::span<const VertexGlow> glows) {
  if (glows.empty()) return;
  fill_buffer(GL_ARRAY_BUFFER, glows_, glows.data(), glows.size(), GL_STREAM_DRAW);
  glBindVertexArray(drawing_inputs_.id());
  describe<VertexGlow>(glows_, 5, {{3}, {2}});
}

void SkinnedMesh::draw(MaterialIndex material) const {
  assert(rest_.first_indices[material] + model_.materials[material].index_count <= model_.indices.size());
  const Primitive primitive = model_.materials[material].primitive;
  glBindVertexArray(drawing_inputs_.id());
  if (primitive == Primitive::kLines) glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);
  glDrawElements(primitive == Primitive::kPoints ? GL_POINTS : GL_TRIANGLES,
                 static_cast<GLsizei>(model_.materials[material].index_count), GL_UNSIGNED_INT,
                 gl_offset(rest_.first_indices[material] * sizeof(VertexIndex)));
  if (primitive == Primitive::kLines) glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
}

std::vector<PosedVertex> SkinnedMesh::read_back() const {
  std::vector<PosedVertex> vertices(model_.vertices.size());
  glBindBuffer(GL_ARRAY_BUFFER, posed_vertices_.id());
  glGetBufferSubData(GL_ARRAY_BUFFER, 0, static_cast<GLsizeiptr>(std::span(vertices).size_bytes()),
                     vertices.data());
  return vertices;
}

}  // namespace odori
