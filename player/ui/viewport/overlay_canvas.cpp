#include "player/ui/viewport/overlay_canvas.h"

#include <algorithm>
#include <cmath>

#include <glm/ext/matrix_transform.hpp>

#include "player/animation/camera/camera.h"
#include "player/ui/widgets/theme.h"
#include "player/ui/widgets/widgets.h"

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

glm::vec3 OverlayCanvas::shift_for(const glm::vec3& point, glm::vec2 pixels) const {
  const float depth = (clip_from_world_ * glm::vec4(point, 1)).w;
  const float clip_for_unit = (clip_from_world_ * glm::vec4(facing_ * kAxisY, 0)).y;
  return facing_ * glm::vec3(pixels.x, -pixels.y, 0) * (2 * depth / (clip_for_unit * picture_.size.y));
}

float OverlayCanvas::length_for(const glm::vec3& point, float ems) const {
  return glm::length(shift_for(point, {em(ems), 0}));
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

void OverlayCanvas::arrow(const glm::vec3& from, const glm::vec3& to, ImU32 colour, float width) const {
  const auto start = project(from);
  const auto end = project(to);
  if (!start || !end || start == end) return;
  const glm::vec2 along = glm::normalize(*end - *start) * em(0.3f + width);
  const glm::vec2 side = glm::vec2(-along.y, along.x) * 0.6f;
  canvas_.AddLine(to_imgui(*start), to_imgui(*end - along), colour, em(width));
  canvas_.AddTriangleFilled(to_imgui(*end + along * 0.4f), to_imgui(*end - along + side),
                            to_imgui(*end - along - side), colour);
}

void OverlayCanvas::fan(const glm::vec3& centre, const glm::vec3& spoke, const glm::vec3& axis, float radians,
                        ImU32 colour) const {
  const int steps = static_cast<int>(std::ceil(std::min(radians, 2 * kPi) / (8 * kDegree)));
  const auto rim = [&](int step) {
    return centre +
           glm::angleAxis(std::min(radians, 2 * kPi) * static_cast<float>(step) / static_cast<float>(steps),
                          axis) *
               spoke;
  };
  // Smoothed edges would show between the slices.
  const ImDrawListFlags flags =
      std::exchange(canvas_.Flags, canvas_.Flags & ~ImDrawListFlags_AntiAliasedFill);
  for (int step = 0; step < steps; ++step) {
    const auto a = project(centre);
    const auto b = project(rim(step));
    const auto c = project(rim(step + 1));
    if (a && b && c) canvas_.AddTriangleFilled(to_imgui(*a), to_imgui(*b), to_imgui(*c), faded(colour, 60));
    line(rim(step), rim(step + 1), colour, 0.07f);
  }
  canvas_.Flags = flags;
}

void OverlayCanvas::arc(const glm::vec3& centre, const glm::vec3& a, const glm::vec3& b, float radians,
                        ImU32 colour, float width) const {
  const float each = kPi / (length_for(centre, 3) < glm::length(a) ? 40.0f : 10.0f);
  const auto point = [&](int step) {
    const float angle = static_cast<float>(step) * each;
    return centre + a * std::cos(angle) + b * std::sin(angle);
  };
  for (int step = 0; step < std::lround(radians / each); ++step)
    line(point(step), point(step + 1), colour, width);
}

void OverlayCanvas::halo(const glm::vec3& centre, float radius, ImU32 colour, float width) const {
  arc(centre, facing_ * kAxisX * radius, facing_ * kAxisY * radius, 2 * kPi, colour, width);
}

void OverlayCanvas::shape(const RigidBody& body, const Transform& place, ImU32 colour, float width) const {
  if (body.shape == ShapeKind::kBox) {
    box(place, body.size, colour, width);
  } else {
    capsule(place, body.shape == ShapeKind::kCapsule ? body.size.y : 0, glm::vec2(body.size.x), colour,
            width);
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

void OverlayCanvas::capsule(const Transform& place, float length, const glm::vec2& radii, ImU32 colour,
                            float width) const {
  const glm::vec3 x = place.rotation * kAxisX;
  const glm::vec3 y = place.rotation * kAxisY;
  const glm::vec3 z = place.rotation * kAxisZ;
  const std::array centres{place.translation - y * length / 2.0f, place.translation + y * length / 2.0f};
  for (int end = 0; end < 2; ++end) {
    const float sign = end == 0 ? -1 : 1;
    arc(centres[end], x * radii[end], z * radii[end], 2 * kPi, colour, width);
    for (const glm::vec3& side : {x, z}) {
      arc(centres[end], side * radii[end], sign * y * radii[end], kPi, colour, width);
      line(centres[0] + sign * side * radii[0], centres[1] + sign * side * radii[1], colour, width);
    }
  }
}

}  // namespace odori
