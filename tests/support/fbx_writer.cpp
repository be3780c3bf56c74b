#include <cstring>
#include <variant>

#include <fmt/ranges.h>
#include <glm/gtc/type_ptr.hpp>
#include <zlib.h>

#include "tests/support/performer.h"

namespace odori::test {
namespace {

using FbxField = std::variant<int64_t, double, std::string>;

// Writes records in either form.
class FbxStream {
 public:
  explicit FbxStream(const FbxStyle& style)
      : is_text_(style.is_text), size_bytes_(style.version >= 7500 ? 8 : 4) {
    out_ = is_text_ ? "; FBX project file\n" : std::string("Kaydara FBX Binary  \0\x1A\0", 23);
    if (!is_text_) put(style.version);
  }

  void open(std::string_view name, const std::vector<FbxField>& fields = {}) {
    begin(name, fields.size());
    for (const FbxField& field : fields) std::visit([&](const auto& value) { put_field(value); }, field);
    if (is_text_) out_ += "{\n";
  }

  void close() {
    if (is_text_) {
      out_ += "}\n";
      return;
    }
    out_.append(3 * size_bytes_ + 1, '\0');
    const uint64_t end = out_.size();
    std::memcpy(&out_[starts_.back()], &end, size_bytes_);
    starts_.pop_back();
  }

  void add(std::string_view name, const std::vector<FbxField>& fields) {
    open(name, fields);
    close();
  }

  void add_array(std::string_view name, const std::vector<double>& numbers) {
    begin(name, 1);
    if (is_text_) {
      out_ += fmt::format("*{} {{\na: {}\n", numbers.size(), fmt::join(numbers, ","));
    } else {
      uLongf size = compressBound(8 * numbers.size());
      Bytes packed(size);
      compress(packed.data(), &size, reinterpret_cast<const Bytef*>(numbers.data()), 8 * numbers.size());
      put('d');
      put(std::array{static_cast<uint32_t>(numbers.size()), 1U, static_cast<uint32_t>(size)});
      out_ += as_text(ByteView(packed).first(size));
    }
    close();
  }

  void add_property(const std::string& name, const glm::dvec3& value) {
    add("P", {name, "", "", "A", value.x, value.y, value.z});
  }

  // Returns its id.
  int64_t open_object(const std::string& kind, const std::string& name, const char* type) {
    open(kind, {++last_id_, is_text_ ? kind + "::" + name : name + std::string("\0\1", 2) + kind, type});
    return last_id_;
  }

  Bytes finish() {
    if (!is_text_) out_.append(3 * size_bytes_ + 1, '\0');
    return {out_.begin(), out_.end()};
  }

 private:
  template <typename Value>
  void put(const Value& value) {
    out_.append(reinterpret_cast<const char*>(&value), sizeof value);
  }

  void put_field(const std::string& text) {
    if (!is_text_) {
      put('S');
      put(static_cast<uint32_t>(text.size()));
    }
    out_ += is_text_ ? '"' + text + "\", " : text;
  }

  template <typename Number>
  void put_field(Number number) {
    out_ += is_text_ ? fmt::format("{}, ", number) : std::string(1, std::is_integral_v<Number> ? 'L' : 'D');
    if (!is_text_) put(number);
  }

  void begin(std::string_view name, uint64_t fields) {
    if (is_text_) {
      out_ += fmt::format("{}: ", name);
      return;
    }
    starts_.push_back(out_.size());
    out_.append(3 * size_bytes_, '\0');
    std::memcpy(&out_[starts_.back() + size_bytes_], &fields, size_bytes_);
    put(static_cast<uint8_t>(name.size()));
    out_ += name;
  }

  bool is_text_;
  size_t size_bytes_;
  std::string out_;
  std::vector<size_t> starts_;
  int64_t last_id_ = 0;
};

std::vector<double> numbers_in(const glm::mat4& matrix) {
  return {glm::value_ptr(matrix), glm::value_ptr(matrix) + 16};
}
glm::vec3 degrees_of(const glm::quat& rotation) { return glm::eulerAngles(rotation) / kDegree; }

class FbxWriter {
 public:
  FbxWriter(const Performer& performer, const FbxStyle& style)
      : performer_(performer), style_(style), out_(style) {}

  Bytes write() {
    out_.open("FBXHeaderExtension");
    out_.add("FBXVersion", {int64_t{style_.version}});
    out_.close();
    out_.open("Objects");
    for (int joint = 0; joint < std::ssize(performer_.joints); ++joint) add_joint(joint);
    if (style_.has_mesh) add_mesh();
    add_object("AnimationStack", "Take 001", "");
    const int64_t layer =
        add_object("AnimationLayer", "", "", add_object("AnimationStack", "mixamo.com", ""));
    for (int joint = 0; joint < std::ssize(performer_.joints); ++joint) {
      add_curves(layer, joint, 0);
      if (performer_.joints[joint].part == "hips") add_curves(layer, joint, 1);
    }
    out_.close();
    out_.open("Connections");
    for (const std::vector<FbxField>& connection : connections_) out_.add("C", connection);
    out_.close();
    return out_.finish();
  }

 private:
  static constexpr glm::vec3 kPivot{1, 2, 3};
  static constexpr glm::vec3 kPostDegrees{10, 20, 30};

  // The joints come first, so each one's id is its index plus 1.
  static int64_t id_of(int joint) { return joint + 1; }

  void connect(int64_t from, int64_t to, const std::string& property = "") {
    connections_.push_back({property.empty() ? "OO" : "OP", from, to, property});
  }

  int64_t open_object(const char* kind, const std::string& name, const char* type, int64_t parent = 0,
                      const std::string& property = "") {
    const int64_t id = out_.open_object(kind, name, type);
    connect(id, parent, property);
    return id;
  }

  int64_t add_object(const char* kind, const std::string& name, const char* type, int64_t parent = 0) {
    const int64_t id = open_object(kind, name, type, parent);
    out_.close();
    return id;
  }

  // The rotation and the translation that, among the pivots, give the joint's transform.
  std::array<glm::vec3, 2> values_of(int joint, double seconds) const {
    const auto [rotation, place] = performer_.stored(joint, seconds);
    return {degrees_of(glm::conjugate(performer_.stored(joint).rotation) * rotation *
                       glm::quat(kPostDegrees * kDegree)),
            place - kPivot};
  }

  void add_joint(int joint) {
    open_object("Model", performer_.joints[joint].name, "LimbNode", id_of(performer_.joints[joint].parent));
    out_.open("Properties70");
    out_.add_property("RotationOffset", kPivot);
    out_.add_property("PreRotation", degrees_of(performer_.stored(joint).rotation));
    out_.add_property("PostRotation", kPostDegrees);
    out_.add_property("Lcl Rotation", values_of(joint, 0)[0]);
    out_.add_property("Lcl Translation", values_of(joint, 0)[1]);
    out_.close();
    out_.close();
  }

  void add_mesh() {
    const int64_t model = add_object("Model", "Body", "Mesh");
    std::vector<double> points;
    std::vector<double> corners;
    for (const Performer::Joint& joint : performer_.joints) {
      for (const glm::vec3 corner : {glm::vec3(-1, -1, 0), {1, -1, 0}, {1, 1, 0}, {-1, 1, 0}}) {
        const glm::dvec3 point =
            performer_.file_from_body * (joint.place + 0.03f * corner) * performer_.units_a_metre;
        const auto index = static_cast<double>(corners.size());
        corners.push_back(corners.size() % 4 == 3 ? -1 - index : index);
        points.insert(points.end(), {point.x, point.y, point.z});
      }
    }
    const int64_t geometry = open_object("Geometry", "", "Mesh", model);
    out_.add_array("Vertices", points);
    out_.add_array("PolygonVertexIndex", corners);
    out_.close();
    const int64_t skin = add_object("Deformer", "", "Skin", geometry);
    for (int joint = 0; joint < std::ssize(performer_.joints); ++joint) {
      connect(id_of(joint), open_object("Deformer", "", "Cluster", skin));
      out_.add_array("Indexes", {4.0 * joint, 4.0 * joint + 1, 4.0 * joint + 2, 4.0 * joint + 3});
      out_.add_array("Weights", {1, 1, 1, 1});
      out_.add_array("Transform", numbers_in(glm::inverse(performer_.file_from_joint(joint))));
      out_.add_array("TransformLink", numbers_in(performer_.file_from_joint(joint)));
      out_.close();
    }
    open_object("Geometry", "jawOpen", "Shape",
                add_object("Deformer", "face.jawOpen", "BlendShapeChannel",
                           add_object("Deformer", "face", "BlendShape", geometry)));
    const glm::dvec3 drop = performer_.file_from_body * kAxisY * performer_.units_a_metre * -0.02f;
    out_.add_array("Indexes", {4.0 * performer_.find("head")});
    out_.add_array("Vertices", {drop.x, drop.y, drop.z});
    out_.close();
  }

  void add_curves(int64_t layer, int joint, size_t property) {
    const int64_t node = add_object("AnimationCurveNode", "", "", layer);
    connect(node, id_of(joint), property == 0 ? "Lcl Rotation" : "Lcl Translation");
    for (int axis = 0; axis < 3; ++axis) {
      std::vector<double> ticks;
      std::vector<double> values;
      for (int frame = 0; frame < style_.frames; ++frame) {
        ticks.push_back(frame * 1'539'538'600.0);
        values.push_back(static_cast<double>(values_of(joint, frame / 30.0)[property][axis]));
      }
      open_object("AnimationCurve", "", "", node, std::string("d|") + "XYZ"[axis]);
      out_.add_array("KeyTime", ticks);
      out_.add_array("KeyValueFloat", values);
      out_.close();
    }
  }

  const Performer& performer_;
  const FbxStyle& style_;
  FbxStream out_;
  std::vector<std::vector<FbxField>> connections_;
};

}  // namespace

Bytes write_fbx(const Performer& performer, const FbxStyle& style) {
  return FbxWriter(performer, style).write();
}

}  // namespace odori::test
