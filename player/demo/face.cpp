// Each eye is a hole in the head, under a ring of skin whose inner edge is the lids. Behind it, the iris
// turns in front of a white bowl. Morphs are the differences between faces built with other expressions.
#include <cmath>

#include "player/demo/head_shape.h"
#include "player/demo/parts.h"

namespace odori::demo {
namespace {

struct EyeShape {
  float closed = 0;
  float smiling = 0;  // Closed as well, but arching upwards.
  float widened = 0;
};

struct Expression {
  EyeShape left;
  EyeShape right;
  glm::vec2 brow_lift{0};  // At the inner end, and at the outer.
  float mouth_width = 0.2f;
  float mouth_opening = 0;
  float mouth_curve = 0.075f;
};

constexpr float kEyeHalfWidth = 0.45f;
constexpr float kSocketRadius = 0.82f;

// Relative to the eye's centre. `across` is -1 at the inner corner and 1 at the outer.
glm::vec2 lid_point(const EyeShape& eye, float across, bool upper) {
  const float arch = 1 - across * across;
  const float round = rounded::pow(std::max(arch, 0.0f), upper ? 0.42f : 0.36f);
  float height = upper ? (0.43f + 0.07f * eye.widened) * round : -0.42f * round;
  height = std::lerp(height, -0.06f - 0.15f * arch, eye.closed);
  height = std::lerp(height, -0.13f + 0.27f * arch, eye.smiling);
  return {kEyeHalfWidth * across, height};
}

class FaceBuilder {
 public:
  FaceBuilder(const Model& model, MeshBuilder& mesh)
      : model_(model), mesh_(mesh), head_(bone_named(model, "頭")) {}

  void add_head() {
    mesh_.add({Paint::kFace, 64, 44}, [&](float u, float v) {
      const glm::vec3 point = on_head(
          2 * kPi * u, std::lerp(kChinHeight, kCrownHeight, (v + glm::smoothstep(0.0f, 1.0f, v)) / 2));
      const bool in_eye = point.z < 0 && glm::distance({std::abs(point.x), point.y}, kEyeCentre) < 0.55f;
      return SurfacePoint{point, head_, face_uv(point), 1, in_eye};
    });
    for (const Side side : kSides) add_eyeball(side);
  }

  // The parts that morphs move.
  void add_features(const Expression& expression) {
    for (const Side side : kSides) {
      const EyeShape& eye = side.sign > 0 ? expression.left : expression.right;
      add_lids(side, eye);
      add_lashes(side, eye);
      add_stroke(Paint::kBrow, side, 0.02f, [&](float t) {
        const float height = 0.74f + 0.1f * rounded::sin(t * 2.7f) +
                             std::lerp(expression.brow_lift.x, expression.brow_lift.y, t);
        return glm::vec3(kEyeCentre + glm::vec2(0.75f * t - 0.36f, height),
                         0.026f * std::sqrt(rounded::sin(0.1f + 3 * t)));
      });
    }
    add_mouth(expression);
  }

 private:
  void add_eyeball(Side side) {
    mesh_.add({Paint::kEyeWhite, 24, 6, Form::kRing}, [&](float u, float v) {
      const glm::vec2 offset = round_about(u) * v * (kSocketRadius - 0.03f);
      const float depth = 0.03f + 0.33f * (1 - rounded::pow(v, 4.0f));
      return SurfacePoint{side(on_face(kEyeCentre + offset, -depth)), head_, {0.5f, 0.5f - offset.y / 1.4f}};
    });
    const glm::vec3 centre = side(eyeball_centre());
    const glm::vec3 forward = glm::normalize(side(on_face(kEyeCentre - glm::vec2(0.02f, 0))) - centre);
    const glm::vec3 across = glm::cross(forward, kAxisY);
    const BoneIndex eye = bone_named(model_, side("目"));
    mesh_.add({Paint::kIris, 28, 4, Form::kRing}, [&](float u, float v) {
      const glm::vec2 offset = round_about(u) * v;
      const glm::vec3 direction = forward + across * offset.x * 0.45f + kAxisY * offset.y * 0.58f;
      return SurfacePoint{centre + glm::normalize(direction) * kEyeballRadius, eye,
                          0.5f + offset * glm::vec2(0.49f, -0.49f)};
    });
  }

  void add_lids(Side side, const EyeShape& eye) {
    mesh_.add({Paint::kFace, 40, 5, Form::kRing}, [&](float u, float v) {
      const glm::vec2 direction = round_about(u);
      const auto towards_rim = [&](const EyeShape& shape) {
        return kEyeCentre +
               glm::mix(lid_point(shape, direction.x, direction.y > 0), direction * kSocketRadius, v);
      };
      const glm::vec3 point = side(on_face(towards_rim(eye), 0.012f * (1 - v * v)));
      return SurfacePoint{point, head_, face_uv(point), v};
    });
  }

  // A drawn line. `line(t)` gives its place on the left of the face, and half its thickness.
  void add_stroke(Paint paint, Side side, float lift, const std::function<glm::vec3(float)>& line) {
    mesh_.add({paint, 20, 2, Form::kDecal}, [&](float u, float v) {
      const glm::vec3 point = line(u);
      const glm::vec2 along =
          glm::normalize(glm::vec2(line(std::min(u + 0.02f, 1.0f)) - line(std::max(u - 0.02f, 0.0f))));
      return SurfacePoint{
          side(on_face(glm::vec2(point) + glm::vec2(-along.y, along.x) * point.z * (2 * v - 1), lift)),
          head_};
    });
  }

  void add_lashes(Side side, const EyeShape& eye) {
    const float open = 1 - eye.closed - eye.smiling;
    const auto upper_lid = [&](float across) { return kEyeCentre + lid_point(eye, across, true); };
    static const Spline<float> thickness{
        {0, 0.004f}, {0.25f, 0.042f}, {0.7f, 0.066f}, {0.88f, 0.055f}, {1, 0.004f}};
    add_stroke(Paint::kLash, side, 0.04f, [&](float t) {
      return glm::vec3(upper_lid(-rounded::cos(std::lerp(0.3f, kPi, t))),
                       thickness(t) * (0.7f + 0.3f * open));
    });
    for (const float across : {0.72f, 0.92f}) {
      const glm::vec2 flick{0.19f, std::lerp(-0.1f, 0.5f - 0.5f * across, open)};
      add_stroke(Paint::kLash, side, 0.042f, [&](float t) {
        return glm::vec3(upper_lid(across) + flick * glm::vec2(t, t * t), 0.045f * (1 - t));
      });
    }
    add_stroke(Paint::kBrow, side, 0.03f, [&](float t) {
      return glm::vec3(kEyeCentre + lid_point(eye, std::lerp(-0.35f, 0.7f, t), false),
                       0.014f * rounded::sin(kPi * t));
    });
  }

  void add_mouth(const Expression& expression) {
    const auto lip = [&](float t, float down) {
      const float across = -rounded::cos(kPi * t);
      const float opening = expression.mouth_opening * rounded::sin(kPi * t) * std::lerp(0.22f, -0.78f, down);
      return glm::vec2(expression.mouth_width * across,
                       16.27f + expression.mouth_curve * across * across + opening);
    };
    mesh_.add({Paint::kMouth, 16, 4, Form::kDecal}, [&](float u, float v) {
      // Never quite shut, so that it is known which way it faces.
      const glm::vec2 place = lip(u, v) - glm::vec2(0, 0.004f * v);
      return SurfacePoint{
          on_face(place, 0.014f), head_, {0.5f - rounded::cos(kPi * u) / 2, 0.02f + 0.96f * v}};
    });
    for (const float down : {0.0f, 1.0f}) {
      add_stroke(Paint::kBrow, kLeft, 0.024f,
                 [&](float t) { return glm::vec3(lip(t, down), 0.014f - 0.005f * down); });
    }
  }

  const Model& model_;
  MeshBuilder& mesh_;
  BoneIndex head_;
};

std::vector<Vertex> feature_vertices(const Model& model, const Expression& expression) {
  MeshBuilder mesh;
  FaceBuilder(model, mesh).add_features(expression);
  return mesh.vertices();
}

struct NamedExpression {
  const char* name;
  const char* english_name;
  MorphPanel panel;
  Expression expression;
};

constexpr auto kExpressions = std::to_array<NamedExpression>({
    {"あ", "a", MorphPanel::kMouth, {.mouth_width = 0.23f, .mouth_opening = 0.36f, .mouth_curve = 0.06f}},
    {"い", "i", MorphPanel::kMouth, {.mouth_width = 0.29f, .mouth_opening = 0.11f}},
    {"う", "u", MorphPanel::kMouth, {.mouth_width = 0.08f, .mouth_opening = 0.14f, .mouth_curve = -0.02f}},
    {"え", "e", MorphPanel::kMouth, {.mouth_width = 0.26f, .mouth_opening = 0.22f, .mouth_curve = 0.04f}},
    {"お", "o", MorphPanel::kMouth, {.mouth_width = 0.14f, .mouth_opening = 0.33f, .mouth_curve = -0.06f}},
    {"にやり", "grin", MorphPanel::kMouth, {.mouth_width = 0.27f, .mouth_curve = 0.13f}},
    {"まばたき", "blink", MorphPanel::kEye, {.left = {.closed = 1}, .right = {.closed = 1}}},
    {"笑い", "smile", MorphPanel::kEye, {.left = {.smiling = 1}, .right = {.smiling = 1}}},
    {"ウィンク", "wink", MorphPanel::kEye, {.left = {.smiling = 1}}},
    {"ウィンク右", "wink right", MorphPanel::kEye, {.right = {.smiling = 1}}},
    {"びっくり", "surprised", MorphPanel::kEye, {.left = {.widened = 1}, .right = {.widened = 1}}},
    {"にこり", "cheerful", MorphPanel::kBrow, {.brow_lift = {0.08f, 0.01f}}},
    {"困る", "troubled", MorphPanel::kBrow, {.brow_lift = {0.13f, -0.12f}}},
    {"怒り", "angry", MorphPanel::kBrow, {.brow_lift = {-0.18f, 0.08f}}},
    {"真面目", "serious", MorphPanel::kBrow, {.brow_lift = {-0.1f, 0}}},
    {"上", "brows up", MorphPanel::kBrow, {.brow_lift = {0.12f, 0.12f}}},
    {"下", "brows down", MorphPanel::kBrow, {.brow_lift = {-0.12f, -0.12f}}},
});

}  // namespace

void add_face(Model& model, MeshBuilder& mesh) {
  FaceBuilder face(model, mesh);
  face.add_head();
  const auto first = static_cast<VertexIndex>(mesh.vertices().size());
  face.add_features({});
  for (const auto& [name, english_name, panel, expression] : kExpressions) {
    VertexMorph morph;
    for (VertexIndex index = first; const Vertex& moved : feature_vertices(model, expression)) {
      const glm::vec3 offset = moved.position - mesh.vertices()[index].position;
      if (glm::length(offset) > 1e-5f) morph.entries.push_back({index, offset});
      ++index;
    }
    model.morphs.push_back({name, english_name, panel, std::move(morph)});
  }
}

}  // namespace odori::demo
