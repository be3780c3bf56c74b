// The geometry of MMD's camera.
#pragma once

#include <glm/mat4x4.hpp>

#include "formats/model/motion.h"

namespace odori {

// The eye's place, and axes in which it looks along +Z with +Y up.
Transform world_from_eye(const Camera& camera);

glm::mat4 view_matrix(const Camera& camera);

// From left-handed view space to OpenGL's clip space. `aspect` is width over height.
glm::mat4 projection_matrix(const Camera& camera, float aspect);

// How much of the world the picture's height spans at the target.
float visible_height(const Camera& camera, float aspect);

// The same camera, moved and turned as a whole.
Camera carried_by(const Transform& carrier, Camera camera);

// Where MMD puts a camera with these keys while it follows a bone, in the axes of that bone. It takes the
// target for the eye's place in the camera's own axes, and has no use for the distance.
Camera as_follower(Camera keyed);

// Upright. `eye` and `target` must differ.
Camera camera_looking_at(const glm::vec3& eye, const glm::vec3& target, float fov_degrees);

}  // namespace odori
