#include "player/ui/overlay_canvas.h"

#include <algorithm>
#include <cmath>

#include <glm/ext/matrix_transform.hpp>

#include "player/animation/camera.h"
#include "player/ui/widgets.h"

namespace odori {
namespace {

constexpr ImU32 kRim = IM_COL32(20, 20, 30, 200);

}  // namespace

OverlayCanvas::OverlayCanvas(const Camera& camera, const Rect& picture, float scale)
    : clip_from_world_(projection_matrix(camera, picture.size.x / picture.size.y) * view_matrix(camera) *
                       glm::scale(glm::mat4(1), glm::vec3(scale))),
      facing_(world_from_eye(camera).rotation),
      picture_(picture),
      canvas_(*ImGui::GetBackgroundDrawList()) {
  canvas_.PushClipRect(to_imgui(picture.corner), to_imgui(picture.corner + picture.size));
}

OverlayCanvas::~OverlayCanvas() { canvas_.PopClipRect(); }

std::optional<glm::vec2> OverlayCanvas::project(const glm::vec3& point) const {
  const glm::vec4 clip = clip_from_world_ * glm::vec4(point, 1);
  if (clip.z < -clip.w) return std::nullopt;
  return picture_.corner + (glm::vec2(clip.x, -clip.y) / clip.w + 1.0f) / 2.0f * picture_.size;
}

void OverlayCanvas::line(const glm::vec3& from, const glm::vec3& to, ImU32 colour, float width) const {
  const auto start = project(from);
  const auto end = project(to);
  if (start && end) canvas_.AddLine(to_imgui(*start), to_imgui(*end), colour, std::max(em(width), 1.0f));
}

void OverlayCanvas::dot(const glm::vec3& centre, ImU32 colour, float radius) const {
  const auto place = project(centre);
  if (!place) return;
  canvas_.AddCircleFilled(to_imgui(*place), em(radius) + 1, kRim);
  canvas_.AddCircleFilled(to_imgui(*place), em(radius), colour);
}

void OverlayCanvas::square(const glm::vec3& centre, ImU32 colour, float radius) const {
  const auto place = project(centre);
  if (!place) return;
  const ImVec2 lower = to_imgui(*place - em(radius));
  const ImVec2 upper = to_imgui(*place + em(radius));
  canvas_.AddRect(lower, upper, kRim, 0, 0, em(0.22f));
  canvas_.AddRect(lower, upper, colour, 0, 0, em(0.13f));
}

void OverlayCanvas::arc(const glm::vec3& centre, const glm::vec3& a, const glm::vec3& b, float radians,
                        ImU32 colour, float width) const {
  constexpr float kStep = kPi / 10;
  const auto point = [&](int step) {
    const float angle = static_cast<float>(step) * kStep;
    return centre + a * std::cos(angle) + b * std::sin(angle);
  };
  for (int step = 0; step < std::lround(radians / kStep); ++step)
    line(point(step), point(step + 1), colour, width);
}

void OverlayCanvas::halo(const glm::vec3& centre, float radius, ImU32 colour, float width) const {
  arc(centre, facing_ * kAxisX * radius, facing_ * kAxisY * radius, 2 * kPi, colour, width);
}

void OverlayCanvas::shape(const RigidBody& body, const Transform& place, ImU32 colour, float width) const {
  if (body.shape == ShapeKind::kBox) {
    box(place, body.size, colour, width);
  } else {
    capsule(place, body.shape == ShapeKind::kCapsule ? body.size.y : 0, body.size.x, colour, width);
  }
}

void OverlayCanvas::box(const Transform& place, const glm::vec3& half_size, ImU32 colour, float width) const {
  const auto corner = [&](int bits) {
    return place * (half_size * (2.0f * glm::vec3(bits & 1, bits >> 1 & 1, bits >> 2) - 1.0f));
  };
  for (int bits = 0; bits < 8; ++bits) {
    for (const int axis : {1, 2, 4}) {
      if (!(bits & axis)) line(corner(bits), corner(bits | axis), colour, width);
    }
  }
}

void OverlayCanvas::capsule(const Transform& place, float length, float radius, ImU32 colour,
                            float width) const {
  const glm::vec3 x = place.rotation * kAxisX * radius;
  const glm::vec3 y = place.rotation * kAxisY * radius;
  const glm::vec3 z = place.rotation * kAxisZ * radius;
  const glm::vec3 half_length = place.rotation * kAxisY * (length / 2);
  for (const float end : {-1.0f, 1.0f}) {
    const glm::vec3 centre = place.translation + end * half_length;
    arc(centre, x, z, 2 * kPi, colour, width);
    for (const glm::vec3& side : {x, z}) {
      arc(centre, side, end * y, kPi, colour, width);
      line(place.translation + end * side - half_length, place.translation + end * side + half_length, colour,
           width);
    }
  }
}

}  // namespace odori
