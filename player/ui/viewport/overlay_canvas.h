#pragma once

#include <optional>

#include <glm/mat4x4.hpp>
#include <imgui.h>

#include "player/ui/app/app.h"

namespace odori {

// Draws model-space lines over the picture, through the mesh.
class OverlayCanvas {
 public:
  // `scale` is that of the model's pose.
  OverlayCanvas(const Camera& camera, const Rect& picture, float scale);
  OverlayCanvas(const OverlayCanvas&) = delete;
  OverlayCanvas& operator=(const OverlayCanvas&) = delete;
  ~OverlayCanvas();

  // In the window's coordinates; nothing if it is behind the camera.
  std::optional<glm::vec2> project(const glm::vec3& point) const;

  // How far a point moves, square to the view, for its image to move by `pixels`.
  glm::vec3 shift_for(const glm::vec3& point, glm::vec2 pixels) const;
  // The length at a point that is shown `ems` long.
  float length_for(const glm::vec3& point, float ems) const;

  // Widths and radii are in font heights.
  void line(const glm::vec3& from, const glm::vec3& to, ImU32 colour, float width) const;
  void dot(const glm::vec3& centre, ImU32 colour, float radius) const;
  void square(const glm::vec3& centre, ImU32 colour, float radius) const;
  void arrow(const glm::vec3& from, const glm::vec3& to, ImU32 colour, float width) const;

  // The area that `spoke` sweeps as it turns about `axis`.
  void fan(const glm::vec3& centre, const glm::vec3& spoke, const glm::vec3& axis, float radians,
           ImU32 colour) const;

  // A circle that faces the camera, with its radius in the model's units.
  void halo(const glm::vec3& centre, float radius, ImU32 colour, float width) const;

  // These three are wire frames.
  void box(const Transform& place, const glm::vec3& half_size, ImU32 colour, float width) const;
  // Along Y. A sphere is one of no length. `radii` are those of its lower and its upper end.
  void capsule(const Transform& place, float length, const glm::vec2& radii, ImU32 colour, float width) const;
  void shape(const RigidBody& body, const Transform& place, ImU32 colour, float width) const;

 private:
  // From `centre + a` through `centre + b`.
  void arc(const glm::vec3& centre, const glm::vec3& a, const glm::vec3& b, float radians, ImU32 colour,
           float width) const;

  glm::mat4 clip_from_world_;
  glm::quat facing_;
  Rect picture_;
  ImDrawList& canvas_;
};

}  // namespace odori
