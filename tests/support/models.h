// Small models and motions, built in memory.
#pragma once

#include <memory>
#include <ostream>

#include <gmock/gmock.h>

#include "formats/asset.h"

namespace odori::test {

BoneIndex add_bone(Model& model, std::string name, glm::vec3 position, BoneIndex parent = kNone);

// A square that faces the default camera, on bone 0, with a material of its own in a flat colour.
Material& add_square(Model& model, glm::vec3 centre, float half_side, glm::vec4 colour = glm::vec4(1));

// Hangs `links` simulated bones, each 1 long, from a new body on `anchor`, along `direction`.
void add_chain(Model& model, BoneIndex anchor, int links, glm::vec3 direction = -kAxisY);

// センター at (0, 8, 0), over a leg with IK: hip (0, 10, 0), knee (0, 5.5, -0.2), ankle (0, 1, 0).
enum LegBone : uint8_t { kCentre, kHip, kKnee, kAnkle, kFootGoal };
Model leg_model();

// The leg, a square with the vertex morph あ, and a ponytail of six links. PMD can hold all of it.
Model doll_model();

// A square on one bone, 床. With a half side over 15 it passes for a stage, and otherwise for a prop.
Model scenery_model(float half_side);

// The doll, plus every feature of PMX 2.1.
Model kitchen_sink_model();

// Straight lines between the given frames and values.
Track<BoneKey> moving_track(std::string name, std::initializer_list<std::pair<uint32_t, glm::vec3>> keys);
Track<BoneKey> turned_track(std::string name, glm::quat rotation);

// センター sways and dips, and あ opens and closes. Frame 90 is as frame 0.
Motion sway_motion();

// With its humanoid map, as a reader would return it.
Model mapped(Model model);

std::shared_ptr<const ModelAsset> asset_of(Model model);
std::shared_ptr<const MotionAsset> asset_of(Motion motion, const char* name = "motion.vmd");

inline glm::quat turn(float degrees, glm::vec3 axis) { return glm::angleAxis(degrees * kDegree, axis); }

testing::AssertionResult near(const glm::vec3& actual, const glm::vec3& expected, float tolerance = 1e-4f);
testing::AssertionResult near(const glm::quat& actual, const glm::quat& expected, float radians = 1e-3f);

// The message of the Error that `action` throws, or nothing.
template <typename Action>
std::string error_from(Action action) {
  try {
    action();
  } catch (const Error& error) {
    return error.what();
  }
  return "";
}

inline auto mentions(const char* text) { return testing::Contains(testing::HasSubstr(text)); }

}  // namespace odori::test
