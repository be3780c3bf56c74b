#pragma once

#include <chrono>
#include <thread>

#include "player/editor/session.h"
#include "tests/support/models.h"
#include "tests/support/roles.h"

namespace odori::test {

inline Performance performance_of(const Model& model, const Motion& motion) {
  Warnings warnings;
  return bind_role(make_role(asset_of(model), {asset_of(motion)}), warnings);
}

// `change` takes a Jiggle&.
template <typename Change>
Performance with_settings(Performance performance, Change change) {
  Jiggle jiggle = *performance.jiggle;
  change(jiggle);
  performance.jiggle = std::make_shared<Jiggle>(jiggle);
  return performance;
}

inline glm::vec3 tip_at(Actor& actor, Frame frame) {
  actor.pose_at(frame);
  return actor.pose().model_from_bone.back().translation;
}

// Lets real time pass without the clock, until the session shows its record.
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
  Jiggle jiggle = *session.selected_role()->jiggle;
  for (SwingBone& bone : jiggle.bones) bone.values.gravity = gravity;
  jiggle.bullet.gravity = gravity;
  session.set_jiggle(jiggle);
}

}  // namespace odori::test
