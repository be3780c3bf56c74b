#include "player/demo/swing_rig.h"

#include <cmath>
#include <utility>

#include "player/demo/figure.h"

namespace odori::demo {
namespace {

// Puts -Y along `direction`, and -Z to the side that it leans to, which is outwards for a skirt.
glm::vec3 hanging_rotation(const glm::vec3& direction) {
  const float lean = rounded::hypot(direction.x, direction.z);
  return {rounded::atan2(lean, -direction.y), lean > 1e-4f ? rounded::atan2(-direction.x, -direction.z) : 0,
          0};
}

RigidBody body_between(const Model& model, BoneIndex bone, const glm::vec3& from, const glm::vec3& to,
                       float radius) {
  const float length = glm::distance(from, to);
  return {.name = model.bones[bone].name,
          .bone = bone,
          .shape = length > 0 ? ShapeKind::kCapsule : ShapeKind::kSphere,
          .size = {radius, length, 0},
          .position = (from + to) / 2.0f,
          .rotation = length > 0 ? hanging_rotation(to - from) : glm::vec3(0),
          .friction = 0};
}

BodyIndex collider_on(const Model& model, BoneIndex bone) {
  return static_cast<BodyIndex>(std::ranges::find(model.bodies, bone, &RigidBody::bone) -
                                model.bodies.begin());
}

}  // namespace

uint16_t mask_of(std::initializer_list<Group> groups) {
  unsigned mask = 0;
  for (const Group group : groups) mask |= 1U << static_cast<unsigned>(group);
  return static_cast<uint16_t>(mask);
}

void add_colliders(Model& model) {
  const auto add = [&](std::string_view bone, Group group, const glm::vec3& from, const glm::vec3& to,
                       float radius) {
    RigidBody& body =
        model.bodies.emplace_back(body_between(model, bone_named(model, bone), from, to, radius));
    body.group = static_cast<uint8_t>(group);
    body.mask = mask_of({Group::kSwinging});
  };
  add("頭", Group::kHead, {0, 17.7f, 0}, {0, 17.7f, 0}, 1.9f);
  add("上半身2", Group::kTrunk, {-0.4f, 14, 0.05f}, {0.4f, 14, 0.05f}, 0.95f);
  add("上半身", Group::kTrunk, {0, 13.1f, 0}, {0, 12.4f, 0}, 0.9f);
  add("下半身", Group::kHips, {-0.45f, 10.7f, 0}, {0.45f, 10.7f, 0}, 1.05f);
  add("下半身", Group::kSkirtGuard, {0, 9.2f, 0}, {0, 9.2f, 0}, 2.6f);
  model.bodies.back().name = "スカート除け";
  for (const Side side : kSides) {
    const auto along = [&](float length) { return side(on_arm({length, 0, 0})); };
    add(side("腕"), Group::kArms, along(0.3f), along(kElbowLength), 0.5f);
    add(side("ひじ"), Group::kArms, along(kElbowLength), along(kWristLength + 0.4f), 0.35f);
    add(side("足"), Group::kLegs, side(kHipJoint - 0.5f * kAxisY), side(kKneeJoint), 0.8f);
    add(side("ひざ"), Group::kLegs, side(kKneeJoint), side(kAnkleJoint), 0.6f);
  }
}

Chain add_chain(Model& model, const std::string& name, BoneIndex parent,
                const std::function<glm::vec3(float)>& path, int links, const ChainStyle& style) {
  const float span = 1 / static_cast<float>(links);
  Chain chain{.stops = {{-0.3f * span, parent}}};
  BodyIndex holder = collider_on(model, parent);
  float mass = style.mass;
  for (int link = 0; link < links; ++link, mass *= 0.7f) {
    const float start = static_cast<float>(link) * span;
    const glm::vec3 from = path(start);
    const glm::vec3 to = path(start + span);
    if (link > 0) model.bones[parent].tail_bone = count_of(model.bones);
    parent = add_child_bone(model, name + std::to_string(link + 1), parent, from);
    if (link + 1 == links) model.bones[parent].tail_offset = to - from;
    chain.stops.push_back({start + span / 2, parent});

    const glm::vec2 radii = style.radii(start + span / 2);
    RigidBody& body = model.bodies.emplace_back(body_between(model, parent, from, to, radii.x));
    if (style.shape == ShapeKind::kBox) body.size = {radii.x, body.size.y / 2, radii.y};
    body.shape = style.shape;
    body.group = static_cast<uint8_t>(Group::kSwinging);
    body.mask = style.mask;
    body.mass = mass;
    body.linear_damping = style.damping;
    body.angular_damping = 0.999f;
    body.mode = BodyMode::kDrivesBone;
    chain.bodies.push_back(count_of(model.bodies) - 1);

    // A joint reads a swing further in the direction of the lean as negative.
    const glm::vec3 freedom = style.freedom(start);
    model.joints.push_back({.name = body.name,
                            .body_a = std::exchange(holder, chain.bodies.back()),
                            .body_b = holder,
                            .position = from,
                            .rotation = body.rotation,
                            .angular_lower = {-freedom.x, -0.1f, -freedom.z},
                            .angular_upper = {freedom.y, 0.1f, freedom.z},
                            .angular_spring = glm::vec3(style.spring(start) * mass)});
  }
  return chain;
}

void add_side_link(Model& model, BodyIndex a, BodyIndex b, float play) {
  model.joints.push_back({.name = model.bodies[a].name + "横",
                          .body_a = a,
                          .body_b = b,
                          .position = (model.bodies[a].position + model.bodies[b].position) / 2.0f,
                          .rotation = model.bodies[a].rotation,
                          .linear_lower = glm::vec3(-play),
                          .linear_upper = glm::vec3(play),
                          .angular_lower = glm::vec3(1),  // Free.
                          .angular_upper = glm::vec3(-1)});
}

}  // namespace odori::demo
