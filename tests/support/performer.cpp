#include "tests/support/performer.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>
#include <glm/gtc/matrix_transform.hpp>

#include "base/text.h"

namespace odori::test {
namespace {

constexpr float kHipsHeight = 0.9f;
constexpr float kLegLength = 0.76f;

std::vector<std::string> names_in(const char* list, const char* side = "") {
  std::vector<std::string> names = split(list, ' ');
  std::erase(names, "");
  for (std::string& name : names) name = fmt::format(fmt::runtime(name), side);
  return names;
}

// Those joints that come before the last `parts.size()` have no part, and share the first one's parent's
// place.
int add_limb(Performer& performer, int parent, const std::vector<std::string>& names, const std::string& side,
             const std::vector<std::pair<const char*, glm::vec3>>& parts) {
  for (size_t at = 0; at < names.size(); ++at) {
    Performer::Joint joint{names[at], "", parent, performer.joints[parent].place};
    if (at + parts.size() >= names.size()) {
      const auto& [part, place] = parts[at + parts.size() - names.size()];
      joint.part = side + part;
      joint.place = place * glm::vec3(side == "left" ? 1 : -1, 1, 1);
    }
    parent = performer.add(joint);
  }
  return parent;
}

// From its parent, as on a skeleton whose joints all have the body's axes.
Transform exercised(const Performer& performer, int index, double seconds) {
  const Performer::Joint& joint = performer.joints[index];
  const auto effort = static_cast<float>(0.5 - 0.5 * std::cos(seconds * std::numbers::pi));
  const float left = joint.place.x < 0 ? -1 : 1;
  Transform moved{.translation =
                      joint.place - (joint.parent < 0 ? glm::vec3(0) : performer.joints[joint.parent].place)};
  for (const auto& [part, axis, degrees] : std::initializer_list<std::tuple<const char*, glm::vec3, float>>{
           {"UpperLeg", kAxisX, -40},
           {"LowerLeg", kAxisX, 80},
           {"Foot", kAxisX, -40},
           {"spine", glm::normalize(glm::vec3(1, 1, 0)), 25},
           {"UpperArm", glm::normalize(glm::vec3(0, 1, 2)), -60 * left},
           {"LowerArm", kAxisY, -70 * left},
           {"ThumbMetacarpal", kAxisZ, -30 * left}}) {
    if (joint.part.ends_with(part)) moved.rotation = glm::angleAxis(effort * degrees * kDegree, axis);
  }
  if (joint.part == "hips")
    moved.translation += glm::vec3(0, kLegLength * (std::cos(effort * 40 * kDegree) - 1),
                                   performer.speed * static_cast<float>(seconds));
  return moved;
}

}  // namespace

Performer::Performer(const Naming& naming) {
  int top = *naming.root == 0 ? -1 : add({naming.root});
  const auto add_upwards = [&](const char* list, float from, float to,
                               const std::vector<const char*>& parts) {
    const std::vector<std::string> names = names_in(list);
    for (size_t at = 0; at < names.size(); ++at) {
      const char* part = at + 1 < parts.size() ? parts[at] : "";
      top = add({names[at],
                 at + 1 == names.size() ? parts.back() : part,
                 top,
                 {0, std::lerp(from, to, static_cast<float>(at) / static_cast<float>(names.size() - 1)), 0}});
    }
  };
  add_upwards(naming.hips_and_spine, kHipsHeight, 1.2f, {"hips", "spine", "chest", "upperChest"});
  const int chest = top;
  add_upwards(naming.neck_and_head, 1.33f, 1.41f, {"neck", "head"});
  for (const auto& [side, word] : {std::pair("left", naming.left), {"right", naming.right}}) {
    const int hand = add_limb(*this, chest, names_in(naming.arm, word), side,
                              {{"Shoulder", {0.02f, 1.3f, 0}},
                               {"UpperArm", {0.12f, 1.3f, 0}},
                               {"LowerArm", {0.35f, 1.3f, 0}},
                               {"Hand", {0.57f, 1.3f, 0}}});
    add_limb(*this, hand, names_in(naming.thumb, word), side,
             {{"ThumbMetacarpal", {0.58f, 1.3f, 0.02f}},
              {"ThumbProximal", {0.6f, 1.3f, 0.04f}},
              {"ThumbDistal", {0.62f, 1.3f, 0.06f}}});
    add_limb(*this, find("hips"), names_in(naming.leg, word), side,
             {{"UpperLeg", {0.08f, 0.1f + kLegLength, 0}},
              {"LowerLeg", {0.08f, 0.1f + kLegLength / 2, 0}},
              {"Foot", {0.08f, 0.1f, 0}},
              {"Toes", {0.08f, 0.03f, 0.11f}}});
  }
}

int Performer::add(Joint joint) {
  joints.push_back(std::move(joint));
  return static_cast<int>(joints.size()) - 1;
}

int Performer::find(std::string_view part) const {
  return static_cast<int>(std::ranges::find(joints, part, &Joint::part) - joints.begin());
}

void Performer::lay_bones_along_x() {
  for (int index = 0; Joint & joint : joints) {
    const auto child = std::ranges::find(joints, index++, &Joint::parent);
    joint.axes = child == joints.end()
                     ? joints[joint.parent].axes
                     : rotation_between(kAxisX, child->place - joint.place) * glm::angleAxis(kPi / 2, kAxisX);
  }
}

Transform Performer::stored(int joint, double seconds) const {
  const int parent = joints[joint].parent;
  Transform own = Transform{parent < 0 ? file_from_body : glm::conjugate(joints[parent].axes)} *
                  exercised(*this, joint, seconds) * Transform{joints[joint].axes};
  own.translation *= units_a_metre;
  return own;
}

glm::vec3 Performer::place_at(std::string_view part, double seconds) const {
  glm::vec3 place(0);
  for (int joint = find(part); joint >= 0; joint = joints.at(joint).parent)
    place = exercised(*this, joint, seconds) * place;
  return place;
}

glm::mat4 Performer::file_from_joint(int joint) const {
  return glm::translate(glm::mat4(1), file_from_body * joints[joint].place * units_a_metre) *
         glm::mat4_cast(file_from_body * joints[joint].axes);
}

}  // namespace odori::test
