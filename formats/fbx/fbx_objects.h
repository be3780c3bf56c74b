#pragma once

#include <algorithm>
#include <map>
#include <memory>
#include <span>

#include "formats/fbx/fbx_records.h"
#include "formats/import/imported_file.h"

namespace odori {

// Within ten million either way.
inline float as_float(double number) { return static_cast<float>(std::clamp(number, -1e7, 1e7)); }
// -1 if it is negative.
inline int64_t as_index(double number) { return static_cast<int64_t>(std::clamp(number, -1.0, 4e9)); }
// Zeros if the array has no such triple.
glm::vec3 triple_at(std::span<const double> numbers, int64_t index);

// The entries of a record's Properties70.
class FbxProperties {
 public:
  explicit FbxProperties(const FbxRecord& record) : list_(record["Properties70"]) {}

  float number(std::string_view name, float otherwise = 0) const {
    return vector(name, glm::vec3(otherwise)).x;
  }
  glm::vec3 vector(std::string_view name, const glm::vec3& otherwise = glm::vec3(0)) const;

 private:
  const FbxRecord& list_;
};

struct FbxObject {
  // Another that is connected to it, perhaps to one of its properties.
  struct Input {
    const FbxObject* object;
    std::string_view property;
  };

  // `kind` is a record's name, such as Model or Deformer.
  bool is(std::string_view kind, std::string_view type = {}) const;
  std::vector<const FbxObject*> inputs_of(std::string_view kind, std::string_view type = {}) const;

  const FbxRecord* record = nullptr;
  std::string name;
  std::vector<Input> inputs;
  NodeIndex node = kNone;  // For a Model.
};

// The objects of a file, joined up by its connections.
struct FbxDocument {
  // Throws an Error. `bytes` must outlive it.
  explicit FbxDocument(ByteView bytes);

  FbxRecords records;
  std::deque<FbxObject> objects;
  std::vector<const FbxObject*> models;  // By node.
};

// A Model's place on its parent, with its three animated properties apart from the pivots round them.
class FbxTransform {
 public:
  // Translation, rotation in degrees, and scale.
  using Values = std::array<glm::vec3, 3>;
  static constexpr std::array<std::string_view, 3> kProperties{"Lcl Translation", "Lcl Rotation",
                                                               "Lcl Scaling"};

  explicit FbxTransform(const FbxRecord& model);

  glm::mat4 matrix_with(const Values& values) const;

  Values stored{};

 private:
  size_t order_;
  glm::mat4 before_rotation_;
  glm::mat4 before_scale_;
  glm::mat4 after_scale_;
};

// It moves a Model's mesh, but not its children.
glm::mat4 geometric_transform(const FbxRecord& model);

// Of a BlendShapeChannel, without the name of its deformer that Maya puts first.
std::string morph_name_of(const FbxObject& channel);

// The parts of read_fbx(). The last material is for meshes that have none.
std::map<const FbxObject*, MaterialIndex> read_fbx_materials(const FbxDocument& document, ImportedFile& file);
void read_fbx_meshes(FbxDocument& document, const std::map<const FbxObject*, MaterialIndex>& materials,
                     ImportedFile& file);
void list_fbx_clips(const std::shared_ptr<FbxDocument>& document, ImportedFile& file);

}  // namespace odori
