#pragma once

#include <chrono>
#include <thread>

#include "player/runtime/scene.h"
#include "tests/support/model_entries.h"
#include "tests/support/models.h"

namespace odori::test {

inline BoundModel bound_model_of(const Model& model, const Motion& motion) {
  Warnings warnings;
  return bind_model(make_entry(asset_of(model), {asset_of(motion)}), warnings);
}

// `change` takes a SwingSettings&.
template <typename Change>
BoundModel with_settings(BoundModel bound_model, Change change) {
  SwingSettings swing_settings = *bound_model.swing_settings;
  change(swing_settings);
  bound_model.swing_settings = std::make_shared<SwingSettings>(swing_settings);
  return bound_model;
}

inline glm::vec3 tip_at(Actor& actor, Frame frame) {
  actor.pose_at(frame);
  return actor.pose().model_from_bone.back().translation;
}

class EitherSolver : public testing::TestWithParam<Physics> {};

}  // namespace odori::test
