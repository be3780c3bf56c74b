#include "tests/support/skirt.h"

#include <cmath>

#include <fmt/format.h>

#include "tests/support/models.h"

namespace odori::test {
namespace {

constexpr int kTubeRings = 11;
constexpr int kTubeCorners = 16;

glm::vec3 around(float turns, float radius, float height) {
  return {radius * std::sin(2 * kPi * turns), height, -radius * std::cos(2 * kPi * turns)};
}

void add_vertex(Model& model, const glm::vec3& position, BoneIndex bone) {
  model.vertices.push_back({.position = position, .bones = {bone, kNone, kNone, kNone}});
}

void add_tube(Model& model, BoneIndex bone, const glm::vec3& top, float length, float radius) {
  for (int ring = 0; ring < kTubeRings; ++ring) {
    for (int corner = 0; corner < kTubeCorners; ++corner)
      add_vertex(model,
                 top + around(static_cast<float>(corner) / kTubeCorners, radius,
                              -length * static_cast<float>(ring) / (kTubeRings - 1)),
                 bone);
  }
}

void add_panel(const SkirtPlan& plan, int chain, int row, Model& model) {
  const auto place = [&](int depth) {
    const float down = static_cast<float>(depth) / static_cast<float>(plan.rows);
    return around(static_cast<float>(chain) / static_cast<float>(plan.chains), 2.2f + down,
                  12 - 4.8f * down) *
           plan.scale;
  };
  const BodyIndex body = count_of(model.bodies);
  const BoneIndex bone = add_bone(model, fmt::format("スカート_{}_{}", row, chain), place(row),
                                  row == 0 ? kWaist : count_of(model.bones) - 1);
  add_vertex(model, place(row + 1), bone);
  model.bodies.push_back({.bone = bone,
                          .group = 1,
                          .mask = 0xFFFD,
                          .size = glm::vec3(0.25f * plan.scale),
                          .position = (place(row) + place(row + 1)) / 2.0f,
                          .linear_damping = 0.9f,
                          .angular_damping = 0.9f,
                          .mode = BodyMode::kDrivesBone});
  model.joints.push_back(
      {.body_a = row == 0 ? 0 : body - 1,
       .body_b = body,
       .position = place(row),
       .rotation = {0, -2 * kPi * static_cast<float>(chain) / static_cast<float>(plan.chains), 0},
       .angular_lower = {-1.6f, -0.1f, -0.6f},
       .angular_upper = {1.6f, 0.1f, 0.6f}});
}

}  // namespace

Model skirt_model(const SkirtPlan& plan) {
  const float scale = plan.scale;
  Model model;
  add_bone(model, "センター", glm::vec3(0, 8, 0) * scale);
  add_bone(model, "下半身", glm::vec3(0, 12, 0) * scale, kBase);
  model.bodies.push_back(
      {.bone = kWaist, .size = glm::vec3(1.2f * scale), .position = model.bones[kWaist].position});
  for (const float side : {1.0f, -1.0f}) {
    const BoneIndex thigh =
        add_bone(model, side > 0 ? "左足" : "右足", glm::vec3(side, 11, 0) * scale, kWaist);
    add_tube(model, thigh, model.bones[thigh].position, 6 * scale, 0.8f * scale);
    model.bodies.push_back({.bone = thigh,
                            .shape = ShapeKind::kCapsule,
                            .size = glm::vec3(0.8f, 6, 0) * scale,
                            .position = glm::vec3(side, 8, 0) * scale});
  }
  const BodyIndex first = count_of(model.bodies);
  const int panels = plan.chains * plan.rows;
  for (int panel = 0; panel < panels; ++panel) add_panel(plan, panel / plan.rows, panel % plan.rows, model);
  for (int panel = 0; plan.side_joints && panel < panels; ++panel) {
    const BodyIndex next = first + (panel + plan.rows) % panels;
    model.joints.push_back(
        {.body_a = first + panel,
         .body_b = next,
         .position = (model.bodies[first + panel].position + model.bodies[next].position) / 2.0f,
         .linear_lower = glm::vec3(-0.4f * scale),
         .linear_upper = glm::vec3(0.4f * scale),
         .angular_lower = glm::vec3(1),
         .angular_upper = glm::vec3(-1)});
  }
  add_bone(model, "頭", glm::vec3(0, 17, 0) * scale, kBase);
  return mapped(model);
}

Model drawn_skirt_model(const SkirtPlan& plan) {
  Model model = skirt_model(plan);
  const auto add_quad = [&](std::array<int, 4> corners) {
    for (const int corner : {0, 1, 2, 0, 2, 3})
      model.indices.push_back(static_cast<VertexIndex>(corners[corner]));
  };
  for (int leg = 0; leg < 2; ++leg) {
    for (int ring = 0; ring + 1 < kTubeRings; ++ring) {
      const int first = (leg * kTubeRings + ring) * kTubeCorners;
      for (int corner = 0; corner < kTubeCorners; ++corner) {
        const int next = (corner + 1) % kTubeCorners;
        add_quad({first + corner, first + next, first + kTubeCorners + next, first + kTubeCorners + corner});
      }
    }
  }
  const int first = 2 * kTubeRings * kTubeCorners;
  for (int chain = 0; chain < plan.chains; ++chain) {
    const int left = first + chain * plan.rows;
    const int right = first + (chain + 1) % plan.chains * plan.rows;
    for (int row = 0; row + 1 < plan.rows; ++row)
      add_quad({left + row, right + row, right + row + 1, left + row + 1});
  }
  model.materials.push_back({.index_count = static_cast<uint32_t>(model.indices.size())});
  return model;
}

Motion skirt_dance() {
  Motion motion{
      .bones = {{.name = "センター"},
                {.name = "左足", .keys = {{.frame = 90}, {100, {turn(45, kAxisX)}}, {.frame = 110}}}}};
  for (uint32_t beat = 0; beat <= 20; ++beat)
    motion.bones[0].keys.push_back(
        {.frame = 12 * beat, .value = {.translation = {beat % 2 * 2, 0, beat % 3}}});
  return motion;
}

bool skirt_encloses(SkirtBone thigh, const SkirtPlan& plan, std::span<const Transform> model_from_bone) {
  const auto bearing = [&](int chain) {
    const BoneIndex bone = kFirstPanel + chain % plan.chains * plan.rows + plan.rows - 1;
    const glm::vec3 seen = inverse(model_from_bone[thigh]) * model_from_bone[bone].translation;
    return std::atan2(seen.x, -seen.z);
  };
  float turned = 0;
  for (int chain = 0; chain < plan.chains; ++chain)
    turned += std::remainder(bearing(chain + 1) - bearing(chain), 2 * kPi);
  return turned > kPi;
}

Model bodiless_model(const std::string& name, int links) {
  Model model;
  BoneIndex bone = add_bone(model, "頭", {0, 17, 0}, add_bone(model, "センター", {0, 8, 0}));
  add_tube(model, bone, {0, 20, 0}, 3, 1.2f);
  for (int link = 0; link < links; ++link) {
    bone = add_bone(model, name + std::to_string(link + 1), {0, 19 - 2 * link, 2}, bone);
    add_vertex(model, model.bones[bone].position - kAxisY, bone);
  }
  return mapped(model);
}

}  // namespace odori::test
