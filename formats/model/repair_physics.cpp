#include <algorithm>

#include "base/translation.h"
#include "formats/model/mend_numbers.h"
#include "formats/model/model_repair.h"

namespace odori {
namespace {

void repair_body(RigidBody& body, const Model& model, const std::string& item, RepairLog& log) {
  if (const auto bad = clear_bad_index(body.bone, model.bones))
    log.add(item, tr("no such bone; detached"), *bad);
  bool bad_number = mend_all(body.size, body.position, body.rotation);
  bad_number |= mend_if_not_finite(body.restitution, body.friction);
  bad_number |= mend(body.mass, 1, kAnyFinite);
  for (float* damping : {&body.linear_damping, &body.angular_damping}) {
    bad_number |= mend(*damping, 1, kAnyFinite);
  }
  if (bad_number) log.add(item, tr(kBadNumberFault));
  body.size = glm::abs(body.size);

  if (body.group > 15 || body.shape > ShapeKind::kCapsule || body.mode > BodyMode::kTurnsBone) {
    log.add(item, tr("unknown group, shape or mode; it follows its bone and touches nothing"));
    body.group = 0;
    body.mask = 0;
    body.shape = ShapeKind::kSphere;
    body.mode = BodyMode::kFollowsBone;
  }
  // Bullet would pin it, and its bone, to one place in the world.
  if (body.mode != BodyMode::kFollowsBone && body.mass < std::numeric_limits<float>::min()) {
    log.add(item, tr("it is simulated but has no mass; it follows its bone"));
    body.mode = BodyMode::kFollowsBone;
  }
}

void repair_joint(Joint& joint, const Model& model, const std::string& item, RepairLog& log) {
  for (BodyIndex* body : {&joint.body_a, &joint.body_b}) {
    if (const auto bad = clear_bad_index(*body, model.bodies))
      log.add(item, tr("no such body; it is off"), *bad);
  }
  if (joint.body_a != kNone && joint.body_a == joint.body_b)
    log.add(item, tr("it joins a body to itself; it is off"));
  bool bad_number = mend_all(joint.position, joint.rotation);
  bad_number |= mend_if_not_finite(joint.linear_lower, joint.linear_upper, joint.angular_lower,
                                   joint.angular_upper, joint.linear_spring, joint.angular_spring);
  if (bad_number) log.add(item, tr(kBadNumberFault));
  if (joint.kind > JointKind::kHinge) {
    log.add(item, tr("unknown kind of joint; taken for a spring"));
    joint.kind = JointKind::kSpring6Dof;
  }
}

void repair_soft_body(SoftBody& body, const Model& model) {
  const auto is_stray = [&](VertexIndex vertex) { return vertex >= model.vertices.size(); };
  if (!is_index_into(model.materials, body.material)) body.material = kNone;
  std::erase_if(body.pins, is_stray);
  std::erase_if(body.anchors, [&](const SoftBody::Anchor& anchor) {
    return is_stray(anchor.vertex) || !is_index_into(model.bodies, anchor.body);
  });
}

}  // namespace

void repair_physics(Model& model, RepairLog& log) {
  for (int64_t index = 0; RigidBody & body : model.bodies) {
    repair_body(body, model, describe_item(N_("rigid body"), index++, body.name), log);
  }
  for (int64_t index = 0; Joint & joint : model.joints) {
    repair_joint(joint, model, describe_item(N_("joint"), index++, joint.name), log);
  }
  for (int64_t index = 0; SoftBody & body : model.soft_bodies) {
    repair_soft_body(body, model);
    log.add(describe_item(N_("soft body"), index++, body.name),
            tr("soft bodies are not simulated, as in MMD"));
  }
}

}  // namespace odori
