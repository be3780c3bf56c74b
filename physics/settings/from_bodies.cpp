#include "physics/settings/from_bodies.h"

#include <algorithm>
#include <cmath>

#include "physics/settings/joint_range.h"

namespace odori {
namespace {

// Bullet's damping is the share of a velocity that is lost in a second.
float loss_rate(float share) { return -rounded::log(std::max(1 - share, 1e-20f)); }

float thickness_of(const RigidBody& body) {
  return body.shape == ShapeKind::kBox ? std::min({body.size.x, body.size.y, body.size.z}) : body.size.x;
}

// The square of its radius of gyration, about an axis across it.
float gyration_of(const RigidBody& body) {
  if (body.shape == ShapeKind::kSphere) return 0.4f * body.size.x * body.size.x;
  const glm::vec3 half = body.shape == ShapeKind::kBox ? body.size : body.size.x + body.size.y / 2 * kAxisY;
  return glm::dot(half, half) / 4;
}

// By segment: the moment of inertia about its head, of its body and all that hang from it.
std::vector<double> hanging_inertias(const Model& model, const Chains& chains) {
  std::vector<double> inertias(chains.segments.size());
  for (SegmentIndex index = 0; index < count_of(chains.segments); ++index) {
    const RigidBody& body = model.bodies[chains.segments[index].body];
    for (SegmentIndex above = index; above != kNone; above = chains.segments[above].parent) {
      const glm::vec3 lever = body.position - chains.segments[above].head;
      inertias[above] +=
          static_cast<double>(body.mass) * static_cast<double>(glm::dot(lever, lever) + gyration_of(body));
    }
  }
  return inertias;
}

SwingValues values_like(const RigidBody& body, const Segment& segment, const JointRange& range,
                        double inertia, float unit) {
  // Bullet's long steps and its friction calm a rig by about this much, per second, whatever its damping.
  constexpr float kBulletsOwnCalm = 15;
  // Bullet's springs rest while their joint is at a limit, which is much of the time.
  constexpr double kSpringDuty = 0.5;
  // A body turns about its own centre as well as about the joint, and angular damping acts only on that.
  const glm::vec3 lever = body.position - segment.head;
  const float spin_share = gyration_of(body) / std::max(gyration_of(body) + glm::dot(lever, lever), 1e-9f);
  return {
      .stiffness = 0.05f,
      .damping = damping_for_rate(std::clamp(loss_rate(body.linear_damping), 1.5f, 10.0f)),
      .radius = std::clamp(thickness_of(body), 0.1f * unit, 2 * unit),
      .parent_follow = 0.2f,
      .max_swing_degrees = std::min((range.widest() + kJointOvershoot) / kDegree, 180.0f),
      .bend_stiffness = stiffness_for_rate(
          static_cast<float>(std::sqrt(kSpringDuty * range.spring / std::max(inertia, 1e-60)))),
      .flutter_damping =
          flutter_damping_for_rate(kBulletsOwnCalm + spin_share * loss_rate(body.angular_damping)),
      // A body and a fitted capsule often push together.
      .collision = 0.9f,
  };
}

// Limp hair is easily swept in front of the arms, and stays there. Hair that is modelled hanging is given
// some body, which brings it back to its place. Any other is left to fall, as its author knew that it would.
void give_body_to_hair(const Segment& segment, SwingValues& values) {
  if (glm::normalize(segment.tail - segment.head).y > -0.7f) return;
  values.shape_hold = 0.9f;
  values.bend_stiffness = std::min(values.bend_stiffness + 0.08f, 1.0f);
}

// The swinging bones whose bodies do not meet this one.
std::vector<BoneIndex> masked_out(const Model& model, const Chains& chains, const RigidBody& other) {
  std::vector<BoneIndex> excludes;
  for (const Segment& segment : chains.segments) {
    if (segment.body == kNone || !collide(model.bodies[segment.body], other))
      excludes.push_back(segment.bone);
  }
  std::ranges::sort(excludes);
  return excludes;
}

Collider collider_like(const Model& model, const RigidBody& body) {
  Collider collider{
      .bone = body.bone, .offset = body.position - model.bones[body.bone].position, .radius = body.size.x};
  if (body.shape == ShapeKind::kBox) {
    collider.radius = 0;
    collider.box = {body.size, body.rotation / kDegree};
  } else if (body.shape == ShapeKind::kCapsule) {
    const glm::vec3 half_length = rotation_from_yxz(body.rotation) * kAxisY * (body.size.y / 2);
    collider.tip = collider.offset - half_length;
    collider.offset += half_length;
  }
  return collider;
}

}  // namespace

std::vector<BoneIndex> bones_with_bodies(const Model& model, const Skin& skin) {
  const std::vector<BodyIndex> drivers = find_drivers(model);
  std::vector<BoneIndex> bones;
  for (BoneIndex bone = 0; bone < count_of(model.bones); ++bone) {
    const BoneIndex parent = model.bones[bone].parent;
    const bool is_weight =
        !skin.shows[bone] && parent != kNone && drivers[parent] != kNone && skin.shows[parent];
    if (drivers[bone] != kNone && !is_weight) bones.push_back(bone);
  }
  return bones;
}

std::vector<Collider> colliders_like_bodies(const Model& model, const Chains& chains) {
  std::vector<Collider> colliders;
  for (const RigidBody& body : model.bodies) {
    if (body.mode != BodyMode::kFollowsBone || body.bone == kNone || thickness_of(body) <= 0) continue;
    Collider collider = collider_like(model, body);
    collider.excludes = masked_out(model, chains, body);
    const bool is_new = std::ranges::find(colliders, collider) == colliders.end();
    if (is_new && collider.excludes.size() < chains.segments.size()) colliders.push_back(collider);
  }
  return colliders;
}

void imitate_bodies(const Model& model, const Skin& skin, const Chains& chains,
                    SwingSettings& swing_settings) {
  const std::vector<double> inertias = hanging_inertias(model, chains);
  for (size_t index = 0; index < chains.segments.size(); ++index) {
    const Segment& segment = chains.segments[index];
    SwingBone& bone = swing_settings.bones[index];
    const float shape_hold = bone.values.shape_hold;  // This goes by the kind of part.
    bone.values = values_like(model.bodies[segment.body], segment, joint_range(model, segment),
                              inertias[index], skin.unit);
    bone.values.shape_hold = shape_hold;
    if (swing_settings.parts[bone.part].kind == PartKind::kHair) give_body_to_hair(segment, bone.values);
  }
  swing_settings.colliders = colliders_like_bodies(model, chains);
  swing_settings.floor_excludes = masked_out(model, chains, {.group = kFloorGroup});
}

}  // namespace odori
