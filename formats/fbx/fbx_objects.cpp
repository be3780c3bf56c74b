#include "formats/fbx/fbx_objects.h"

#include <set>
#include <unordered_map>

#include "base/limits.h"
#include "base/text.h"

namespace odori {
namespace {

// Binary files have the class after the name, and text files before it.
std::string name_of_object(std::string_view stored, bool is_text) {
  if (const size_t mark = stored.find("::"); is_text && mark != std::string_view::npos)
    stored.remove_prefix(mark + 2);
  return decode_text_file(stored.substr(0, stored.find('\0')));
}

// The first axis of an order acts first.
glm::quat rotation_in_order(const glm::vec3& degrees, size_t order = 0) {
  constexpr std::array<std::string_view, 6> kOrders{"XYZ", "XZY", "YZX", "YXZ", "ZXY", "ZYX"};
  glm::quat rotation = kNoRotation;
  for (const char letter : kOrders[order < kOrders.size() ? order : 0]) {
    const int axis = letter - 'X';
    rotation = rotation_about(kUnitAxes[axis], degrees[axis] * kDegree) * rotation;
  }
  return rotation;
}

}  // namespace

glm::vec3 triple_at(std::span<const double> numbers, int64_t index) {
  if (index < 0 || 3 * index + 2 >= std::ssize(numbers)) return {};
  return {as_float(numbers[3 * index]), as_float(numbers[3 * index + 1]), as_float(numbers[3 * index + 2])};
}

// Three words for its type and flags come between an entry's name and its numbers.
glm::vec3 FbxProperties::vector(std::string_view name, const glm::vec3& otherwise) const {
  const auto entry = std::ranges::find(list_.children, name, &FbxRecord::text);
  if (entry == list_.children.end()) return otherwise;
  return {as_float((*entry)->value(4).number), as_float((*entry)->value(5).number),
          as_float((*entry)->value(6).number)};
}

bool FbxObject::is(std::string_view kind, std::string_view type) const {
  return record->name == kind && (type.empty() || record->value(2).text == type);
}

std::vector<const FbxObject*> FbxObject::inputs_of(std::string_view kind, std::string_view type) const {
  std::vector<const FbxObject*> found;
  for (const Input& input : inputs) {
    if (input.object->is(kind, type)) found.push_back(input.object);
  }
  return found;
}

FbxDocument::FbxDocument(ByteView bytes) : records(bytes) {
  std::unordered_map<int64_t, FbxObject*> by_id;
  for (const FbxRecord* record : records.root()["Objects"].children) {
    FbxObject& object =
        objects.emplace_back(FbxObject{record, name_of_object(record->value(1).text, records.is_text())});
    by_id.emplace(record->value(0).integer, &object);
    if (!object.is("Model")) continue;
    object.node = count_of(models);
    models.push_back(&object);
  }
  require_within(kNodeLimit, models.size(), N_("nodes"));
  const FbxRecord& connections = records.root()["Connections"];
  if (connections.children.empty()) throw Error(tr("the file ends too early"));
  std::set<std::tuple<int64_t, int64_t, std::string_view>> made;
  for (const FbxRecord* connection : connections.children) {
    const auto from = by_id.find(connection->value(1).integer);
    const auto to = by_id.find(connection->value(2).integer);
    if (from == by_id.end() || to == by_id.end()) continue;
    // A mesh may have one material in several slots.
    if (made.emplace(from->first, to->first, connection->value(3).text).second ||
        from->second->is("Material"))
      to->second->inputs.push_back({from->second, connection->value(3).text});
  }
}

FbxTransform::FbxTransform(const FbxRecord& model) {
  const FbxProperties properties(model);
  stored = {properties.vector(kProperties[0]), properties.vector(kProperties[1]),
            properties.vector(kProperties[2], glm::vec3(1))};
  order_ = static_cast<size_t>(std::max(properties.number("RotationOrder"), 0.0f));
  const glm::vec3 rotation_pivot = properties.vector("RotationPivot");
  const glm::vec3 scaling_pivot = properties.vector("ScalingPivot");
  before_rotation_ = matrix_of({rotation_in_order(properties.vector("PreRotation")),
                                properties.vector("RotationOffset") + rotation_pivot});
  before_scale_ =
      matrix_of({glm::conjugate(rotation_in_order(properties.vector("PostRotation")))}) *
      matrix_of({.translation = properties.vector("ScalingOffset") + scaling_pivot - rotation_pivot});
  after_scale_ = matrix_of({.translation = -scaling_pivot});
}

glm::mat4 FbxTransform::matrix_with(const Values& values) const {
  return matrix_of({.translation = values[0]}) * before_rotation_ *
         matrix_of({rotation_in_order(values[1], order_)}) * before_scale_ * matrix_of({}, values[2]) *
         after_scale_;
}

glm::mat4 geometric_transform(const FbxRecord& model) {
  const FbxProperties properties(model);
  return matrix_of(
      {rotation_in_order(properties.vector("GeometricRotation")), properties.vector("GeometricTranslation")},
      properties.vector("GeometricScaling", glm::vec3(1)));
}

}  // namespace odori
