#include <algorithm>
#include <map>

#include <fmt/format.h>
#include <glm/mat4x4.hpp>
#include <glm/matrix.hpp>

#include "base/text.h"
#include "base/translation.h"
#include "formats/model/model_repair.h"
#include "formats/model/texture_field.h"
#include "formats/x/x.h"
#include "formats/x/x_tokens.h"

namespace odori {
namespace {

using XFace = std::vector<size_t>;

// A block's numbers, in order.
class XNumbers {
 public:
  explicit XNumbers(const XBlock& block) : block_(block), left_(block.numbers) {}

  float number() {
    if (left_.empty()) fail(tr("it has too few numbers"));
    const double value = left_.front();
    left_ = left_.subspan(1);
    return static_cast<float>(std::clamp(value, -1e30, 1e30));
  }

  size_t index_below(size_t end) {
    const double value = left_.empty() ? 0 : left_.front();
    number();
    if (value >= 0 && value < static_cast<double>(end)) return static_cast<size_t>(value);
    fail(tr_format("a count or an index of {} is out of range", value));
  }

  template <int kSize>
  glm::vec<kSize, float> vector() {
    glm::vec<kSize, float> values(0);
    for (int index = 0; index < kSize; ++index) values[index] = number();
    return values;
  }

  // A count, then that many results of `read()`.
  template <typename Read>
  auto list(Read read, const Limit& limit = kCornerLimit) {
    const size_t count = index_below(std::max<size_t>(left_.size(), 1));
    if (count > limit.most) fail(describe_excess(limit, count));
    std::vector<decltype(read())> items;
    while (items.size() < count) items.push_back(read());
    return items;
  }

  std::vector<XFace> faces(size_t corners) {
    return list([&] { return list([&] { return index_below(corners); }); },
                {N_("faces"), kCornerLimit.most / 3});
  }

 private:
  [[noreturn]] void fail(std::string_view cause) const {
    throw Error(printable(fmt::format("{} \"{}\": {}", block_.kind, block_.name, cause)));
  }

  const XBlock& block_;
  std::span<const double> left_;
};

const XBlock* child_of(const XBlock& block, std::string_view kind) {
  const auto child = std::ranges::find(block.children, kind, &XBlock::kind);
  return child == block.children.end() ? nullptr : &*child;
}

struct XMesh {
  std::vector<glm::vec3> positions;
  std::vector<XFace> faces;
  std::vector<glm::vec2> uvs;  // By position.
  std::vector<glm::vec3> normals;
  std::vector<XFace> normal_faces;
};

void make_smooth_normals(XMesh& mesh) {
  mesh.normals.assign(mesh.positions.size(), glm::vec3(0));
  mesh.normal_faces = mesh.faces;
  for (const XFace& face : mesh.faces) {
    if (face.size() < 3) continue;
    const glm::vec3& first = mesh.positions[face[0]];
    const glm::vec3 normal =
        direction_of(1e3f * glm::cross(mesh.positions[face[1]] - first, mesh.positions[face[2]] - first));
    for (const size_t corner : face) mesh.normals[corner] += normal;
  }
}

XMesh read_x_mesh(const XBlock& block) {
  XMesh mesh;
  XNumbers in(block);
  mesh.positions = in.list([&] { return in.vector<3>(); }, kVertexLimit);
  mesh.faces = in.faces(mesh.positions.size());
  if (const XBlock* uvs = child_of(block, "meshtexturecoords")) {
    XNumbers numbers(*uvs);
    mesh.uvs = numbers.list([&] { return numbers.vector<2>(); });
  }
  mesh.uvs.resize(mesh.positions.size(), glm::vec2(0));
  if (const XBlock* normals = child_of(block, "meshnormals")) {
    XNumbers numbers(*normals);
    mesh.normals = numbers.list([&] { return numbers.vector<3>(); });
    mesh.normal_faces = numbers.faces(mesh.normals.size());
  }
  if (!std::ranges::equal(mesh.faces, mesh.normal_faces, {}, &XFace::size, &XFace::size))
    make_smooth_normals(mesh);
  return mesh;
}

class XReader {
 public:
  Model read(const XBlock& file) {
    constexpr float kMmdScale = 10;
    model_.bones.push_back({.name = "accessory", .movable = true});
    std::vector<std::pair<const XBlock*, glm::mat4>> waiting{{&file, glm::mat4(glm::mat3(kMmdScale))}};
    for (size_t next = 0; next < waiting.size(); ++next) {
      const XBlock& frame = *waiting[next].first;
      const glm::mat4 placement = waiting[next].second * matrix_of(frame);
      for (const XBlock& block : frame.children) {
        if (block.kind == "material") named_materials_.emplace(block.name, &block);
        if (block.kind == "frame") waiting.emplace_back(&block, placement);
      }
      for (const XBlock& block : frame.children) {
        if (block.kind == "mesh") add_mesh(block, placement);
      }
    }
    if (model_.indices.empty()) throw Error(tr("mesh: the file has none"));
    return std::move(model_);
  }

 private:
  // Stored for row vectors, which is glm's layout for column vectors.
  static glm::mat4 matrix_of(const XBlock& frame) {
    glm::mat4 matrix(1);
    if (const XBlock* block = child_of(frame, "frametransformmatrix")) {
      XNumbers in(*block);
      for (int column = 0; column < 4; ++column) matrix[column] = in.vector<4>();
    }
    return matrix;
  }

  Material read_material(const XBlock& block) {
    Material material{.name = block.name};
    Shading& shading = material.shading;
    XNumbers in(block);
    shading.diffuse = in.vector<4>();
    shading.specular_power = in.number();
    shading.specular = 0.1f * in.vector<3>();
    shading.ambient = in.vector<3>();
    if (const XBlock* texture = child_of(block, "texturefilename"); texture && !texture->strings.empty())
      assign_textures(texture->strings[0], material, model_);
    return material;
  }

  // Returns the number of each face's material. There is at least one.
  std::vector<size_t> read_materials(const XBlock& mesh, size_t faces, std::vector<Material>& materials) {
    std::vector<size_t> numbers;
    if (const XBlock* list = child_of(mesh, "meshmateriallist")) {
      for (const XBlock& child : list->children) {
        require_within(kMaterialLimit, model_.materials.size() + materials.size(), N_("mesh"));
        if (child.kind == "material") materials.push_back(read_material(child));
        if (child.kind.empty())
          materials.push_back(named_materials_.contains(child.name)
                                  ? read_material(*named_materials_[child.name])
                                  : Material{});
      }
      XNumbers in(*list);
      in.number();
      numbers = in.list([&] { return in.index_below(UINT32_MAX); });
    }
    if (materials.empty()) materials.emplace_back();
    numbers.resize(faces, numbers.empty() ? 0 : numbers.back());
    for (size_t& number : numbers) number = std::min(number, materials.size() - 1);
    return numbers;
  }

  void add_mesh(const XBlock& block, const glm::mat4& placement) {
    const XMesh mesh = read_x_mesh(block);
    std::vector<Material> materials;
    const std::vector<size_t> numbers = read_materials(block, mesh.faces.size(), materials);
    const glm::mat3 for_normals = glm::transpose(glm::inverse(glm::mat3(placement)));
    std::map<std::pair<size_t, size_t>, VertexIndex> vertices;  // By position and normal.
    const auto vertex_at = [&](size_t face, size_t corner) {
      const size_t position = mesh.faces[face][corner];
      const size_t normal = mesh.normal_faces[face][corner];
      const auto [entry, is_new] = vertices.try_emplace({position, normal}, model_.vertices.size());
      if (is_new)
        model_.vertices.push_back({placement * glm::vec4(mesh.positions[position], 1),
                                   direction_of(for_normals * mesh.normals[normal], kAxisY),
                                   mesh.uvs[position]});
      require_within(kVertexLimit, model_.vertices.size(), N_("mesh"));
      return entry->second;
    };
    size_t corners = model_.indices.size();
    for (const XFace& face : mesh.faces) corners += 3 * (std::max<size_t>(face.size(), 2) - 2);
    require_within(kCornerLimit, corners, N_("mesh"));
    require_within(kMaterialLimit, model_.materials.size() + materials.size(), N_("mesh"));
    std::vector<std::vector<VertexIndex>> indices(materials.size());
    for (size_t face = 0; face < mesh.faces.size(); ++face) {
      for (size_t corner = 2; corner < mesh.faces[face].size(); ++corner)
        indices[numbers[face]].insert(
            indices[numbers[face]].end(),
            {vertex_at(face, 0), vertex_at(face, corner - 1), vertex_at(face, corner)});
    }
    for (size_t index = 0; index < materials.size(); ++index) {
      materials[index].index_count = static_cast<uint32_t>(indices[index].size());
      materials[index].shading_model = ShadingModel::kAccessory;
      model_.materials.push_back(std::move(materials[index]));
      model_.indices.insert(model_.indices.end(), indices[index].begin(), indices[index].end());
    }
  }

  Model model_;
  std::map<std::string, const XBlock*> named_materials_;
};

}  // namespace

bool looks_like_x(ByteView bytes) {
  return trim(decode_text_file(as_text(bytes).substr(0, 512))).starts_with("xof ");
}

Model read_x(ByteView bytes, Warnings& warnings) {
  Model model = XReader().read(parse_x(bytes, warnings));
  repair_model(model, warnings);
  return model;
}

}  // namespace odori
