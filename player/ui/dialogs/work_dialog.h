#pragma once

#include <cstdint>
#include <optional>

#include <glm/vec2.hpp>

namespace odori {

struct App;

// The frame of a dialog that writes a file. It asks before it is closed on work that is under way.
class WorkDialog {
 public:
  enum class Question : uint8_t { kBeforeClosing, kBeforeQuitting };

  bool is_open() const { return is_open_; }
  void ask_whether_to_stop(std::optional<Question> question) { question_ = question; }

 protected:
  void set_open(bool is_open);

  // Begins it as begin_dialog() does. While it `is_busy`, its cross asks instead of closing it.
  bool begin(const char* title, glm::vec2 size, bool is_busy);
  // At its foot. Returns whether it is asking, in place of the usual buttons.
  bool draw_question(App& app);

 private:
  bool is_open_ = false;
  std::optional<Question> question_;
};

}  // namespace odori
