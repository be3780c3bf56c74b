#include "player/project/saving/reshaping_file.h"

#include "player/project/saving/references.h"
#include "player/project/saving/scene_fields.h"

namespace odori {
namespace {

constexpr float kLargestValue = 1e30f;  // Some authors' masses and springs are huge.

void describe_body(auto& fields, auto& body) {
  fields.numbers("size", body.size, 0, kFurthestCollider);
  fields.numbers("position", body.position, -kFurthestCollider, kFurthestCollider);
  fields.number("mass", body.mass, 1e-6f, kLargestValue);
  fields.number("linearDamping", body.linear_damping, 0, 1);
  fields.number("angularDamping", body.angular_damping, 0, 1);
  fields.number("friction", body.friction, 0, kLargestValue);
}

void describe_joint(auto& fields, auto& joint) {
  fields.numbers("moveMin", joint.linear_lower, -kFurthestSaved, kFurthestSaved);
  fields.numbers("moveMax", joint.linear_upper, -kFurthestSaved, kFurthestSaved);
  fields.numbers("radiansMin", joint.angular_lower, -kFurthestSaved, kFurthestSaved);
  fields.numbers("radiansMax", joint.angular_upper, -kFurthestSaved, kFurthestSaved);
  fields.numbers("moveSpring", joint.linear_spring, 0, kLargestValue);
  fields.numbers("turnSpring", joint.angular_spring, 0, kLargestValue);
}

template <typename Item, typename Describe>
std::map<int32_t, Item> read_changed(const std::vector<JsonValue>& list, const std::vector<Item>& items,
                                     Describe describe, Warnings& warnings) {
  std::map<int32_t, Item> changed;
  for (const JsonValue& saved : list) {
    const int32_t index = read_reference(saved, items, warnings);
    const FieldReader fields(saved);
    index == kNone ? saved.set_aside() : describe(fields, changed[index] = items[index]);
  }
  return changed;
}

Lattice read_lattice(const JsonValue& saved, const Model& model, Warnings& warnings) {
  Lattice lattice;
  saved.read("mirrored", lattice.is_mirrored);
  for (const JsonValue& material : saved.items_of("materials")) {
    const MaterialIndex index = read_reference(material, model.materials, warnings);
    index == kNone ? material.set_aside() : lattice.materials.push_back(index);
  }
  for (const JsonValue& point : saved.items_of("points"))
    lattice.moves[point.require("number").whole_number(0, Lattice::kPoints - 1)] =
        point.require("move").vector(-kFurthestCollider, kFurthestCollider);
  return lattice;
}

void write_lattice(FieldWriter& saved, const Lattice& lattice, const Model& model) {
  saved.flag("mirrored", lattice.is_mirrored);
  saved.list("materials", objects_of(lattice.materials, [&](FieldWriter& fields, MaterialIndex index) {
               write_reference(fields, index, model.materials);
             }));
  std::vector<int> moved;
  for (int point = 0; point < Lattice::kPoints; ++point) {
    if (lattice.moves[point] != glm::vec3(0)) moved.push_back(point);
  }
  saved.list("points", objects_of(moved, [&](FieldWriter& fields, int point) {
               fields.number("number", point, 0, Lattice::kPoints);
               fields.numbers("move", lattice.moves[point], -kFurthestCollider, kFurthestCollider);
             }));
}

}  // namespace

Reshaping read_reshaping(const JsonValue& saved, const Model& model, Warnings& warnings) {
  Reshaping reshaping{read_changed(saved.items_of("bodies"), model.bodies,
                                   describe_body<const FieldReader, RigidBody>, warnings),
                      read_changed(saved.items_of("joints"), model.joints,
                                   describe_joint<const FieldReader, Joint>, warnings)};
  const std::vector<JsonValue> lattices = saved.items_of("lattices");
  if (lattices.size() > kMostLattices)
    saved.require("lattices").fail(tr_format("has more than {} items", kMostLattices));
  for (const JsonValue& lattice : lattices)
    reshaping.lattices.push_back(read_lattice(lattice, model, warnings));
  return reshaping;
}

void write_reshaping(FieldWriter& fields, const Reshaping& reshaping, const Model& model) {
  fields.list("bodies", objects_of(reshaping.bodies, [&](FieldWriter& saved, const auto& body) {
                write_reference(saved, body.first, model.bodies);
                describe_body(saved, body.second);
              }));
  fields.list("joints", objects_of(reshaping.joints, [&](FieldWriter& saved, const auto& joint) {
                write_reference(saved, joint.first, model.joints);
                describe_joint(saved, joint.second);
              }));
  fields.list("lattices", objects_of(reshaping.lattices, [&](FieldWriter& saved, const Lattice& lattice) {
                write_lattice(saved, lattice, model);
              }));
}

}  // namespace odori
