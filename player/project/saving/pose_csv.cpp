#include "player/project/saving/pose_csv.h"

#include <array>
#include <charconv>
#include <cmath>

#include "base/text.h"

namespace odori {
namespace {

void append_fixed(double value, std::string& csv) {
  std::array<char, 64> digits{};
  if (std::abs(value) <= 5e-7) value = 0;  // Not "-0.000000".
  csv.append(digits.data(),
             std::to_chars(digits.begin(), digits.end(), value, std::chars_format::fixed, 6).ptr);
}

// With no more decimals than it needs.
std::string frame_field(Frame frame) {
  std::string text;
  append_fixed(frame, text);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) text.pop_back();
  return text;
}

void finish_row(std::initializer_list<float> values, std::string& csv) {
  for (const float value : values) {
    csv += ',';
    append_fixed(static_cast<double>(value), csv);
  }
  csv += '\n';
}

}  // namespace

std::string csv_field(std::string_view text) {
  std::string field = printable(text);
  if (trim(field).find_first_of("=+-@") == 0) field.insert(field.begin(), '\'');
  if (field.find_first_of(",\"") == std::string::npos) return field;
  std::string quoted = "\"";
  for (const char c : field) quoted.append(c == '"' ? 2 : 1, c);
  return quoted + '"';
}

void append_bone_rows(Frame frame, const Model& model, const Pose& pose, std::string& csv) {
  const std::string start = frame_field(frame) + ',';
  for (size_t bone = 0; bone < model.bones.size(); ++bone) {
    const auto& [rotation, p] = pose.model_from_bone[bone];
    const glm::quat q = glm::normalize(rotation.w < 0 ? -rotation : rotation);
    csv += start;
    csv += csv_field(model.bones[bone].name);
    finish_row({p.x, p.y, p.z, q.x, q.y, q.z, q.w}, csv);
  }
}

void append_morph_rows(Frame frame, const Model& model, const Pose& pose, std::string& csv) {
  for (size_t morph = 0; morph < model.morphs.size(); ++morph) {
    csv += frame_field(frame) + ',' + csv_field(model.morphs[morph].name);
    finish_row({pose.morph_weights[morph]}, csv);
  }
}

void append_camera_row(Frame frame, const Camera& camera, std::string& csv) {
  const glm::vec3& p = camera.target;
  const glm::vec3& r = camera.rotation;
  csv += frame_field(frame);
  finish_row({camera.distance, p.x, p.y, p.z, r.x, r.y, r.z, camera.fov_degrees}, csv);
}

}  // namespace odori
