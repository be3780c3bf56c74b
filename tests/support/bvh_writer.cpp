#include <algorithm>

#include <fmt/format.h>

#include "tests/support/performer.h"

namespace odori::test {
namespace {

// Each is an even shuffle of ZYX, so the same angles serve once the axes are shuffled alike.
constexpr std::array<std::string_view, 3> kBvhOrders{"ZYX", "XZY", "YXZ"};

glm::vec3 degrees_in_order(const glm::quat& rotation, int order) {
  const glm::vec3 axis(rotation.x, rotation.y, rotation.z);
  return glm::eulerAngles(glm::quat(rotation.w, axis[order], axis[(order + 1) % 3], axis[(order + 2) % 3])) /
         kDegree;
}

class BvhWriter {
 public:
  BvhWriter(const Performer& performer, const BvhStyle& style) : performer_(performer), style_(style) {}

  std::string write() {
    // A joint to open, or -1 to close one.
    for (std::vector<int> waiting{0}; !waiting.empty();) {
      const int joint = waiting.back();
      waiting.pop_back();
      joint < 0 ? void(text_ += "}\n") : open(joint, waiting);
    }
    text_ += fmt::format("MOTION\nFrames: {}\nFrame Time: {:.6f}\n", style_.frames, 1 / style_.rate);
    for (int frame = 0; frame < style_.frames; ++frame)
      add_frame(frame == 0 && style_.adds_t_pose ? 0 : style_.start + frame / style_.rate);
    return text_;
  }

 private:
  bool is_placed(int joint) const { return style_.places_every_joint || joint <= performer_.find("hips"); }
  int order_of(int joint) const { return style_.mixes_rotation_orders ? joint % 3 : 0; }

  void open(int joint, std::vector<int>& waiting) {
    const glm::vec3 offset = performer_.stored(joint).translation;
    text_ += fmt::format("{} {}\n{{\n\tOFFSET {:.6f} {:.6f} {:.6f}\n\tCHANNELS {}",
                         joint == 0 ? "ROOT" : "JOINT", performer_.joints[joint].name, offset.x, offset.y,
                         offset.z, is_placed(joint) ? "6 Xposition Yposition Zposition" : "3");
    for (const char axis : kBvhOrders[order_of(joint)]) text_ += fmt::format(" {}rotation", axis);
    text_ += '\n';
    written_.push_back(joint);
    waiting.push_back(-1);
    for (int child = static_cast<int>(performer_.joints.size()) - 1; child > joint; --child) {
      if (performer_.joints[child].parent == joint) waiting.push_back(child);
    }
    if (waiting.back() < 0) text_ += "End Site\n{\n\tOFFSET 0 0 0\n}\n";
  }

  void add_frame(double seconds) {
    for (const int joint : written_) {
      const auto [rotation, place] = performer_.stored(joint, seconds);
      const glm::vec3 degrees = degrees_in_order(rotation, order_of(joint));
      if (is_placed(joint)) text_ += fmt::format("{:.5f} {:.5f} {:.5f} ", place.x, place.y, place.z);
      text_ += fmt::format("{:.4f} {:.4f} {:.4f} ", degrees.z, degrees.y, degrees.x);
    }
    text_.back() = '\n';
  }

  const Performer& performer_;
  const BvhStyle& style_;
  std::string text_ = "HIERARCHY\n";
  std::vector<int> written_;
};

}  // namespace

std::string write_bvh(const Performer& performer, const BvhStyle& style) {
  return BvhWriter(performer, style).write();
}

}  // namespace odori::test
