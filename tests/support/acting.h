#pragma once

#include <chrono>
#include <thread>

#include "player/editor/session.h"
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

// Lets real time pass without the clock, until the session shows its cache.
inline void catch_up(Session& session) {
  const float speed = std::exchange(session.speed, 0);
  do {
    session.advance(0.5);
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  } while (session.is_recording() || session.is_moving());
  session.advance(0);
  session.speed = speed;
}

class EitherSolver : public testing::TestWithParam<Physics> {};

inline void change_gravity(Session& session, float gravity) {
  SwingSettings swing_settings = *session.selected_entry()->swing_settings;
  for (SwingBone& bone : swing_settings.bones) bone.values.gravity = gravity;
  swing_settings.bullet.gravity = gravity;
  session.set_swing_settings(swing_settings);
}

}  // namespace odori::test
