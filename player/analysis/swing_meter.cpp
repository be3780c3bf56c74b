#include "player/analysis/swing_meter.h"

#include <algorithm>
#include <map>

#include "physics/settings/chains.h"
#include "player/analysis/mesh/cloth_mesh.h"

namespace odori {
namespace {

constexpr float kClipDepth = 0.15f;  // Deeper than at rest.
constexpr size_t kMostVertices = 2000;
constexpr float kShortestLength = 0.2f;

}  // namespace

float SwingMeter::Obstacle::depth_of(const glm::vec3& local) const {
  const glm::vec3 beyond = glm::abs(local) - core;
  const float inside = -std::max({beyond.x, beyond.y, beyond.z});
  return std::max(radius + (inside > 0 ? inside : -glm::length(glm::max(beyond, 0.0f))), 0.0f);
}

SwingMeter::SwingMeter(const BoundModel& bound_model)
    : model_(bound_model.prepared->model()), vertices_in_part_(bound_model.swing_settings->parts.size() + 1) {
  const SwingSettings& swing_settings = *bound_model.swing_settings;
  const std::vector<BodyIndex> drivers = find_drivers(model_);
  const bool has_bodies = std::ranges::count(drivers, kNone) < std::ssize(drivers);
  const std::vector<PartIndex> part_of = measured_parts(bound_model);
  choose_bones(part_of);

  has_bodies ? measure_against_bodies(drivers, part_of) : measure_against_colliders(swing_settings, part_of);
}

void SwingMeter::measure_against_colliders(const SwingSettings& swing_settings,
                                           const std::vector<PartIndex>& part_of) {
  for (const Collider& collider : swing_settings.colliders) {
    const glm::vec3 half = (collider.tip.value_or(collider.offset) - collider.offset) / 2.0f;
    const glm::quat rotation =
        collider.box ? rotation_from_yxz(collider.box->degrees * kDegree) : rotation_onto_line(half);
    obstacles_.push_back({collider.bone,
                          {rotation, collider.offset + half},
                          collider.box ? collider.box->half_size : glm::length(half) * kAxisY,
                          collider.radius});
  }
  choose_patches(part_of, [&](BoneIndex bone, int32_t obstacle) {
    return !std::ranges::binary_search(swing_settings.colliders[obstacle].excludes, bone);
  });
}

void SwingMeter::measure_against_bodies(const std::vector<BodyIndex>& drivers,
                                        const std::vector<PartIndex>& part_of) {
  std::vector<const RigidBody*> bodies;
  for (const RigidBody& body : model_.bodies) {
    if (body.mode != BodyMode::kFollowsBone || body.bone == kNone) continue;
    const bool is_box = body.shape == ShapeKind::kBox;
    const float half_length = body.shape == ShapeKind::kCapsule ? body.size.y / 2 : 0;
    const glm::vec3 core = is_box ? body.size : half_length * kAxisY;
    obstacles_.push_back({body.bone,
                          Transform{.translation = -model_.bones[body.bone].position} * rest_transform(body),
                          core, is_box ? 0 : body.size.x});
    bodies.push_back(&body);
  }
  choose_patches(part_of, [&](BoneIndex bone, int32_t obstacle) {
    return collide(model_.bodies[drivers[bone]], *bodies[obstacle]);
  });
}

void SwingMeter::choose_bones(const std::vector<PartIndex>& part_of) {
  std::vector<bool> has_skin(model_.bones.size());
  for (const Vertex& vertex : model_.vertices) {
    for (int slot = 0; slot < 4; ++slot) {
      if (vertex.weights[slot] > 0) has_skin[vertex.bones[slot]] = true;
    }
  }
  for (BoneIndex index = 0; index < count_of(model_.bones); ++index) {
    const Bone& bone = model_.bones[index];
    if (part_of[index] == kNone || !has_skin[index] || bone.parent == kNone) continue;
    BoneIndex anchor = index;
    while (part_of[anchor] != kNone && model_.bones[anchor].parent != kNone)
      anchor = model_.bones[anchor].parent;
    const float length = glm::distance(bone.position, model_.bones[bone.parent].position);
    bones_.push_back({index, anchor, part_of[index], length > kShortestLength ? length : 0});
  }
}

template <typename Meets>
void SwingMeter::choose_patches(const std::vector<PartIndex>& part_of, Meets meets) {
  std::vector<VertexIndex> cloth;
  for (VertexIndex index = 0; index < model_.vertices.size(); ++index) {
    if (part_of[heaviest_bone(model_.vertices[index])] != kNone) cloth.push_back(index);
  }
  std::map<BoneIndex, Patch> patches;
  for (size_t index = 0; index < cloth.size(); index += cloth.size() / kMostVertices + 1)
    patches[heaviest_bone(model_.vertices[cloth[index]])].vertices.push_back(cloth[index]);

  for (auto& [bone, patch] : patches) {
    patch.part = part_of[bone];
    vertices_in_part_[patch.part] += count_of(patch.vertices);
    for (int32_t index = 0; index < count_of(obstacles_); ++index) {
      if (!meets(bone, index)) continue;
      const Obstacle& obstacle = obstacles_[index];
      patch.obstacles.push_back(index);
      for (const VertexIndex vertex : patch.vertices) {
        const glm::vec3 from_bone = model_.vertices[vertex].position - model_.bones[obstacle.bone].position;
        patch.allowed_depths.push_back(obstacle.depth_of(inverse(obstacle.bone_from_shape) * from_bone) +
                                       kClipDepth);
      }
    }
    patches_.push_back(std::move(patch));
  }
}

void SwingMeter::find_clipping(const Pose& pose, std::span<int> clips) const {
  std::vector<Transform> shape_from_model;
  shape_from_model.reserve(obstacles_.size());
  for (const Obstacle& obstacle : obstacles_)
    shape_from_model.push_back(inverse(pose.model_from_bone[obstacle.bone] * obstacle.bone_from_shape));
  std::vector<glm::vec3> points;
  std::vector<size_t> near;
  for (const Patch& patch : patches_) {
    points.clear();
    Box box;
    for (const VertexIndex index : patch.vertices) {
      const Vertex& vertex = model_.vertices[index];
      glm::vec3& point = points.emplace_back(0);
      for (int slot = 0; slot < 4; ++slot) {
        const BoneIndex bone = vertex.bones[slot];
        if (vertex.weights[slot] > 0)
          point += vertex.weights[slot] *
                   (pose.model_from_bone[bone] * (vertex.position - model_.bones[bone].position));
      }
      box.include(point);
    }
    near.clear();
    for (size_t row = 0; row < patch.obstacles.size(); ++row) {
      Obstacle swollen = obstacles_[patch.obstacles[row]];
      swollen.radius += glm::length(box.size()) / 2;
      if (swollen.depth_of(shape_from_model[patch.obstacles[row]] * box.centre()) > 0) near.push_back(row);
    }
    for (size_t column = 0; column < points.size(); ++column) {
      const bool is_inside = std::ranges::any_of(near, [&](size_t row) {
        const int32_t obstacle = patch.obstacles[row];
        return obstacles_[obstacle].depth_of(shape_from_model[obstacle] * points[column]) >
               patch.allowed_depths[row * points.size() + column];
      });
      if (is_inside) ++clips[patch.part];
    }
  }
}

void SwingMeter::observe(const Pose& pose, bool finds_clipping, SwingLog& log) const {
  ++log.frames;
  for (const Gauge& gauge : bones_) {
    const Transform& bone = pose.model_from_bone[gauge.bone];
    const float length =
        glm::distance(bone.translation, pose.model_from_bone[model_.bones[gauge.bone].parent].translation);
    log.places.push_back(bone.translation);
    log.travel.push_back(inverse(pose.model_from_bone[gauge.anchor]) * (bone * -kAxisY));
    log.stretch.push_back(gauge.rest_length > 0 ? std::abs(length / gauge.rest_length - 1) : 0);
  }
  log.clips.resize(log.frames * part_count());
  if (finds_clipping) find_clipping(pose, std::span(log.clips).last(part_count()));
}

}  // namespace odori
