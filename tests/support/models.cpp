#include "tests/support/models.h"

#include <fmt/format.h>

#include "formats/model/standard_names.h"

namespace odori::test {

BoneIndex add_bone(Model& model, std::string name, glm::vec3 position, BoneIndex parent) {
  model.bones.push_back({.name = std::move(name), .position = position, .parent = parent});
  return count_of(model.bones) - 1;
}

Material& add_square(Model& model, glm::vec3 centre, float half_side, glm::vec4 colour) {
  const auto first = static_cast<VertexIndex>(model.vertices.size());
  for (const glm::vec2 uv : {glm::vec2(0, 0), {1, 0}, {1, 1}, {0, 1}}) {
    model.vertices.push_back({.position = centre + half_side * glm::vec3(2 * uv.x - 1, 1 - 2 * uv.y, 0),
                              .normal = -kAxisZ,
                              .uv = uv});
  }
  for (const VertexIndex corner : {0, 1, 2, 0, 2, 3}) model.indices.push_back(first + corner);
  return model.materials.emplace_back(
      Material{.shading = {.diffuse = {0, 0, 0, colour.a}, .ambient = colour}, .index_count = 6});
}

void add_chain(Model& model, BoneIndex anchor, int links, glm::vec3 direction) {
  glm::vec3 pivot = model.bones[anchor].position;
  model.bodies.push_back(
      {.name = "anchor", .bone = anchor, .mask = 0, .size = glm::vec3(0.2f), .position = pivot});
  BoneIndex parent = anchor;
  for (int link = 0; link < links; ++link, pivot += direction) {
    parent = add_bone(model, fmt::format("髪{}", link), pivot, parent);
    model.bodies.push_back({.name = model.bones[parent].name,
                            .bone = parent,
                            .group = 1,
                            .mask = 0xFFFD,
                            .size = glm::vec3(0.4f),
                            .position = pivot + direction / 2.0f,
                            .linear_damping = 0.8f,
                            .angular_damping = 0.8f,
                            .mode = BodyMode::kDrivesBone});
    model.joints.push_back({.body_a = count_of(model.bodies) - 2,
                            .body_b = count_of(model.bodies) - 1,
                            .position = pivot,
                            .angular_lower = {-2, -0.2f, -2},
                            .angular_upper = {2, 0.2f, 2}});
  }
}

Model leg_model() {
  Model model{.name = "脚"};
  add_bone(model, "センター", {0, 8, 0});
  add_bone(model, "左足", {0, 10, 0}, kCentre);
  add_bone(model, "左ひざ", {0, 5.5f, -0.2f}, kHip);
  add_bone(model, "左足首", {0, 1, 0}, kKnee);
  add_bone(model, "左足ＩＫ", {0, 1, 0});
  model.bones[kCentre].movable = model.bones[kFootGoal].movable = true;
  model.ik_chains.push_back({.goal = kFootGoal, .effector = kAnkle, .links = {{kKnee, kKneeLimits}, {kHip}}});
  return mapped(model);
}

Model doll_model() {
  Model model = leg_model();
  model.name = "人形";
  add_square(model, {0, 12, 0}, 4, {1, 0, 0, 1}).has_edge = true;
  model.morphs.push_back({"あ", "a", MorphPanel::kMouth, VertexMorph{{{2, {0, -1, 0}}, {3, {0, -1, 0}}}}});
  add_chain(model, add_bone(model, "頭", {0, 16, 1}, kCentre), 6);
  return mapped(model);
}

Model scenery_model(float half_side) {
  Model model;
  add_bone(model, "床", {});
  add_square(model, {}, half_side);
  return mapped(model);
}

Model kitchen_sink_model() {
  Model model = doll_model();
  model.english_name = "doll 🎀";
  model.comment = "一行目\r\n二行目";
  model.textures = {"tex\\表.png", "光.spa"};
  Material& material = add_square(model, {5, 5, 5}, 1);
  material.texture = 0;
  material.sphere = 1;
  material.sphere_mode = SphereMode::kAdd;
  material.shared_toon = 4;
  material.uses_vertex_colour = material.two_sided = true;
  material.primitive = Primitive::kLines;
  material.memo = "メモ";
  model.extra_uvs = {std::vector(8, glm::vec4(1, 2, 3, 4)), std::vector(8, glm::vec4(5))};

  const auto skin = [&](size_t index, Skinning kind, std::array<BoneIndex, 4> bones, glm::vec4 weights) {
    Vertex& vertex = model.vertices[index];
    vertex.skinning = kind;
    vertex.bones = bones;
    vertex.weights = weights;
  };
  skin(4, Skinning::kBdef2, {1, 2, kNone, kNone}, {0.25f, 0.75f, 0, 0});
  skin(5, Skinning::kBdef4, {0, 1, 2, 3}, {0.125f, 0.25f, 0.125f, 0.5f});
  skin(6, Skinning::kSdef, {1, 2, kNone, kNone}, {0.75f, 0.25f, 0, 0});
  skin(7, Skinning::kQdef, {1, 2, 3, kNone}, {0.5f, 0.25f, 0.25f, 0});
  model.vertices[6].sdef = {{0, 5.5f, 0}, {0, 7, 0}, {0.5f, 4, 0}};

  model.bones.push_back({.name = "全部入り",
                         .parent = kHip,
                         .layer = 2,
                         .after_physics = true,
                         .tail_offset = {0, 1, 0},
                         .append = Append{kKnee, -0.5f, true, true, true},
                         .fixed_axis = kAxisX,
                         .local_axes = LocalAxes{},
                         .external_parent_key = 7});
  for (MorphEffect& effect : std::vector<MorphEffect>{
           GroupMorph{{{0, 0.5f}}}, BoneMorph{{{kHip, {turn(90, kAxisX), {1, 2, 3}}}}},
           UvMorph{0, {{1, {1, 2, 0, 0}}}}, UvMorph{1, {{5, {1, 2, 3, 4}}}}, MaterialMorph{{{.adds = true}}},
           FlipMorph{{{0, 1}}}, ImpulseMorph{{{1, true, {1, 0, 0}, {0, 1, 0}}}}}) {
    model.morphs.push_back(
        {.name = fmt::format("morph {}", model.morphs.size()), .effect = std::move(effect)});
  }
  model.display_groups = {{"Root", "Root", true, {{false, 0}}},
                          {"顔", "face", false, {{true, 0}, {false, 2}}}};
  model.joints.back().kind = JointKind::kHinge;
  model.soft_bodies.push_back(
      {.name = "布", .material = 1, .parameters = {1, 2, 3}, .anchors = {{0, 4, true}}, .pins = {5}});
  return mapped(model);
}

Model mapped(Model model) {
  model.humanoid = map_humanoid(model);
  return model;
}

Track<BoneKey> moving_track(std::string name, std::initializer_list<std::pair<uint32_t, glm::vec3>> keys) {
  Track<BoneKey> track{.name = std::move(name)};
  for (const auto& [frame, offset] : keys)
    track.keys.push_back({.frame = frame, .value = {.translation = offset}});
  return track;
}

Track<BoneKey> turned_track(std::string name, glm::quat rotation) {
  return {.name = std::move(name), .keys = {{.value = {rotation}}}};
}

Motion sway_motion() {
  return {.bones = {moving_track("センター",
                                 {{0, {0, 0, 0}}, {20, {3, -2, 0}}, {45, {-3, -1, 1}}, {90, {0, 0, 0}}})},
          .morphs = {{.name = "あ", .keys = {{0, 0}, {45, 1}, {90, 0}}}}};
}

std::shared_ptr<const ModelAsset> asset_of(Model model) {
  const size_t textures = model.textures.size();
  return std::make_shared<ModelAsset>(ModelAsset{.path = "model.pmx",
                                                 .model = mapped(std::move(model)),
                                                 .textures = std::vector<TextureSource>(textures)});
}

std::shared_ptr<const MotionAsset> asset_of(Motion motion, const char* name) {
  return std::make_shared<MotionAsset>(MotionAsset{.path = name, .motion = std::move(motion)});
}

testing::AssertionResult near(const glm::vec3& actual, const glm::vec3& expected, float tolerance) {
  if (glm::distance(actual, expected) <= tolerance) return testing::AssertionSuccess();
  return testing::AssertionFailure() << fmt::format("({}, {}, {}) is not within {} of ({}, {}, {})", actual.x,
                                                    actual.y, actual.z, tolerance, expected.x, expected.y,
                                                    expected.z);
}

testing::AssertionResult near(const glm::quat& actual, const glm::quat& expected, float radians) {
  const float apart = radians_between(actual, expected);
  if (apart <= radians) return testing::AssertionSuccess();
  return testing::AssertionFailure() << "the rotations are " << apart / kDegree << " degrees apart";
}

}  // namespace odori::test
