// The plain values of a scene file, each described once for a FieldReader and a FieldWriter.
#pragma once

#include "base/json/json_fields.h"
#include "base/json/json_settings.h"
#include "player/project/saved_scene.h"

namespace odori {

inline constexpr std::string_view kSceneFormat = "odori scene";
inline constexpr std::string_view kBuiltInPrefix = "built-in:";
inline constexpr std::string_view kLostPrefix = "lost:";
inline constexpr std::array<std::string_view, 2> kFootWords{"left", "right"};

inline constexpr std::array<std::string_view, 2> kCutWords{"detect", "always"};
inline constexpr float kFurthestSaved = 1e6f;
inline constexpr int kMostSceneModels = 512;

// Where a recovery copy has the fingerprint of the file that those settings were made from.
inline std::string base_key_of(const SettingsNames& names) { return std::string(names.scene_key) + "Base"; }

void describe_entry(auto& fields, auto& entry) {
  auto& placement = entry.adjustments.placement;
  fields.numbers("position", placement.position, -kFurthestSaved, kFurthestSaved);
  fields.number("turn", placement.turn_degrees, -3600, 3600);
  if (entry.prepared->is_scenery && !is_lost(entry))
    fields.numbers("tilt", placement.tilt_degrees, -3600, 3600);
  const auto [smallest, largest] = scale_range(entry);
  fields.number("scale", placement.scale, smallest, largest);
  fields.word("physics", entry.physics, kPhysicsWords);
  fields.flag("fit", entry.retarget.fits);
  fields.flag("footLock", entry.retarget.locks_feet);
}

inline Transform read_offset(const JsonValue& saved) {
  Transform offset;
  glm::vec4 quaternion(0, 0, 0, 1);
  FieldReader(saved).numbers("move", offset.translation, -kFurthestSaved, kFurthestSaved);
  FieldReader(saved).numbers("quaternion", quaternion, -1, 1);
  const float length = glm::length(quaternion);
  if (length < 0.5f) saved.require("quaternion").fail(tr("must have a length of 1"));
  if (std::abs(length - 1) > 1e-4f) quaternion /= length;
  offset.rotation = {quaternion.w, glm::vec3(quaternion)};
  return offset;
}

inline void write_offset(FieldWriter& fields, const Transform& offset) {
  const auto& [rotation, translation] = offset;
  fields.numbers("move", translation, -kFurthestSaved, kFurthestSaved);
  fields.numbers("quaternion", glm::vec4(rotation.x, rotation.y, rotation.z, rotation.w), -1, 1);
}

void describe_frames(auto& fields, auto& frames) {
  fields.number("from", frames.first, 0, kMaxFrame);
  fields.number("to", frames.last, static_cast<float>(frames.first), kMaxFrame);
}

void describe_contact(auto& fields, auto& edit) {
  fields.word("foot", edit.side, kFootWords);
  describe_frames(fields, edit.frames);
  fields.flag("planted", edit.is_planted);
}

void describe_camera(auto& fields, auto& camera) {
  fields.numbers("target", camera.target, -kFurthestSaved, kFurthestSaved);
  fields.numbers("radians", camera.rotation, -kFurthestSaved, kFurthestSaved);
  fields.number("distance", camera.distance, -kFurthestSaved, kFurthestSaved);
  fields.number("fov", camera.fov_degrees, 1, 179);
}

void describe_camera_link(auto& fields, auto& link) {
  fields.number("from", link.frame, 0, kMaxFrame);
  fields.optional("view", link.view, [](auto& inner, auto& view) { describe_camera(inner, view); });
}

void describe_steering(auto& fields, auto& steering) {
  fields.word("mode", steering.mode, kCameraWords);
  if (steering.mode == CameraMode::kFree) {
    describe_camera(fields, steering.free_camera);
  }
  fields.object("follow", [&](auto& follow) {
    follow.optional("view", steering.follow.rotation, [](auto& view, auto& rotation) {
      view.numbers("radians", rotation, -kFurthestSaved, kFurthestSaved);
    });
    follow.numbers("offset", steering.follow.offset, -kFurthestSaved, kFurthestSaved);
    follow.number("zoom", steering.follow.zoom, 1e-4f, 1e4f);
  });
}

void describe_settings(auto& fields, auto& settings) {
  fields.word("physics", settings.physics, kPhysicsWords);
  fields.flag("compare", settings.compares);
  for (size_t index = 0; const char* key : {"firstSide", "secondSide"}) {
    fields.object(key, [&side = settings.sides[index++]](auto& inner) {
      inner.word("physics", side.physics, kPhysicsWords);
      inner.flag("before", side.uses_earlier_settings);
    });
  }
  describe_table(fields, kIkModeSettings, settings.ik);
  fields.word("cuts", settings.cuts, kCutWords);
}

void describe_scene(auto& fields, auto& scene) {
  fields.optional("light", scene.project.light, [](auto& inner, auto& light) {
    inner.numbers("colour", light.colour, 0, 1);
    inner.numbers("direction", light.direction, -kFurthestSaved, kFurthestSaved);
  });
  describe_settings(fields, scene.project.settings);
  fields.object("picture", [&](auto& inner) {
    describe_table(inner, std::tuple_cat(kPictureSettings, kLayoutSettings), scene.project.picture);
  });
  fields.object("export", [&](auto& inner) {
    describe_table(inner, kExportSettings, scene.project.exporting);
    inner.optional("frames", scene.project.exporting.frames,
                   [](auto& saved, auto& frames) { describe_frames(saved, frames); });
  });
  fields.object("camera", [&](auto& inner) { describe_steering(inner, scene.view.camera); });
  fields.optional("loop", scene.view.loop, [](auto& inner, auto& loop) {
    inner.number("from", loop.start, 0, kMaxFrame);
    inner.number("to", loop.end, static_cast<float>(loop.start + 1), kMaxFrame + 1);
  });
  fields.number("frame", scene.view.frame, 0, kMaxFrame);
}

}  // namespace odori
