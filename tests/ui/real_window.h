#pragma once

#include <chrono>
#include <csignal>
#include <fstream>
#include <regex>
#include <sstream>
#include <thread>

#include <glm/gtc/type_precision.hpp>

#include "base/files/file_io.h"
#include "formats/mmd/pmx.h"
#include "formats/mmd/vmd.h"
#include "player/media/image.h"
#include "player/ui/viewport/pixel_grid.h"
#include "tests/support/models.h"
#include "tests/support/process.h"

namespace odori::test {

// Waits for something that another process brings about. The limit only ends a test that has failed.
template <typename Condition>
bool eventually(Condition condition) {
  const auto limit = std::chrono::steady_clock::now() + std::chrono::seconds(60);
  while (!condition()) {
    if (std::chrono::steady_clock::now() > limit) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
  }
  return true;
}

// With a green square on its ankle.
inline Model shod_doll() {
  Model model = doll_model();
  add_square(model, model.bones[kAnkle].position, 0.9f, {0, 1, 0, 1}).two_sided = true;
  for (Vertex& vertex : std::span(model.vertices).last(4)) vertex.bones[0] = kAnkle;
  return model;
}

// The real program on an X server of its own, worked through its keyboard and mouse. Widgets are found by
// their names, in the file that the program's WidgetMap writes.
class RealWindow : public testing::Test {
 protected:
  static constexpr int kWidth = 800;
  static constexpr int kHeight = 720;

  void SetUp() override {
    ASSERT_TRUE(eventually([&] { return server_.output_so_far().ends_with('\n'); })) << "Xvfb did not start";
    display_ = "DISPLAY=:" + std::to_string(std::stoi(server_.output_so_far()));
    folder.write("doll.pmx", write_pmx(shod_doll()));
    folder.write("sway.vmd", write_vmd(sway_motion()));
    Arguments arguments = files_to_open();
    arguments.insert(arguments.end(), {"--paused", "--ui-scale", "1", "--no-self-shadow", "--eye=0,10,-50"});
    start(arguments);
  }

  virtual Arguments files_to_open() const { return {folder / "doll.pmx", folder / "sway.vmd"}; }

  void start(const Arguments& arguments) {
    program_.emplace(
        odori_command(arguments),
        Arguments{display_, "LANGUAGE=", "ODORI_WIDGET_MAP=" + (folder / "data.widgets").string(),
                  "LC_ALL=" + locale, "XDG_DATA_HOME=" + (folder.path() / "data").string(),
                  "XDG_CONFIG_HOME=" + (folder.path() / "config").string()});
    ASSERT_TRUE(eventually([&] {
      window_ = xdotool({"search", "--onlyvisible", "--name", " - odori"});
      return !window_.empty();
    }));
    xdotool({"windowfocus", "--sync", window_});
  }

  std::string xdotool(Arguments arguments) const {
    arguments.insert(arguments.begin(), "xdotool");
    const std::string output = Process(arguments, {display_}).wait().output;
    return output.substr(0, output.find('\n'));
  }

  bool title_becomes(const char* pattern) const {
    return eventually([&] {
      return std::regex_match(xdotool({"getwindowname", window_}), std::regex(pattern));
    });
  }

  // The middle of all that has this colour on the screen; zero if there is none.
  glm::ivec2 place_of(const glm::u8vec3& colour) const {
    const Bytes dump = read_file(folder.path() / "Xvfb_screen0");
    const ByteView pixels = ByteView(dump).last(size_t{4} * kWidth * kHeight);  // Blue, green, red, unused.
    glm::ivec2 sum(0);
    int count = 0;
    for (size_t at = 0; at < pixels.size(); at += 4) {
      if (pixels[at] != colour.b || pixels[at + 1] != colour.g || pixels[at + 2] != colour.r) continue;
      sum += glm::ivec2(at / 4 % kWidth, at / 4 / kWidth);
      ++count;
    }
    return sum / std::max(count, 1);
  }
  int red_column() const { return place_of({255, 0, 0}).x; }
  glm::ivec2 ankle() const { return place_of({0, 255, 0}); }

  // Waits until the program has dealt with all input so far. Events arrive in order, so it has once its map
  // shows the pointer at a new place. That place is on the empty end of the menu bar.
  void settle() const {
    const std::string x = std::to_string(kWidth - 10 - ++parkings_ % 200);
    xdotool({"mousemove", x, "5"});
    if (!eventually([&] { return widget_map().starts_with(x + " 5\n"); }))
      throw std::runtime_error("the window does not answer");
  }

  // Of several with that name, the one that is drawn last. A name that ends in * may go on.
  std::optional<Rect> find(std::string_view name) const {
    std::optional<Rect> found;
    std::istringstream lines(widget_map());
    std::string title;
    std::getline(lines, title);
    for (Rect place; lines >> place.corner.x >> place.corner.y >> place.size.x >> place.size.y &&
                     std::getline(lines.ignore(), title);) {
      if (name.ends_with('*') ? title.starts_with(name.substr(0, name.size() - 1)) : title == name)
        found = place;
    }
    return found;
  }

  testing::AssertionResult shows(std::string_view name) const {
    settle();
    if (eventually([&] { return find(name).has_value(); })) return testing::AssertionSuccess();
    return testing::AssertionFailure() << name << " is not among\n" << widget_map();
  }

  bool lacks(std::string_view name) const {
    settle();
    return eventually([&] { return !find(name); });
  }

  // `across` is a share of its width. It throws if there is no such widget, as nothing after that would make
  // sense.
  glm::ivec2 place_of_widget(std::string_view name, float across = 0.5f) const {
    if (const testing::AssertionResult result = shows(name); !result)
      throw std::runtime_error(result.message());
    const Rect place = find(name).value_or(Rect{});
    return place.corner + place.size * glm::vec2(across, 0.5f);
  }

  void move_to(glm::ivec2 place) const {
    xdotool({"mousemove", std::to_string(place.x), std::to_string(place.y)});
  }
  void click_at(glm::ivec2 place) const {
    xdotool({"mousemove", std::to_string(place.x), std::to_string(place.y), "click", "1"});
  }
  void click(std::string_view name, float across = 0.5f) const { click_at(place_of_widget(name, across)); }
  void click_each(std::initializer_list<const char*> names) const {
    for (const char* name : names) click(name);
  }

  void drag(glm::ivec2 from, glm::ivec2 to) const {
    const auto rest_at = [&](glm::ivec2 place) {
      move_to(place);
      EXPECT_TRUE(
          eventually([&] { return widget_map().starts_with(fmt::format("{} {}\n", place.x, place.y)); }));
    };
    rest_at(from + 1);
    xdotool({"mousemove", std::to_string(from.x), std::to_string(from.y), "mousedown", "1"});
    rest_at(from + glm::ivec2(glm::sign(to - from)));
    rest_at(to);
    xdotool({"mouseup", "1"});
  }

  // Turns the wheel over the side panel's scroll bar until that widget comes into sight.
  void scroll_to(std::string_view name) const {
    settle();
    for (int turn = 0; turn < 20 && !find(name); ++turn) {
      xdotool({"mousemove", std::to_string(kWidth - 18), "200", "sleep", "0.1", "click", "5"});
      settle();
    }
  }

  // Replaces what a field holds.
  void type_into(std::string_view name, const char* text, float across = 0.5f) const {
    click(name, across);
    settle();
    xdotool({"key", "ctrl+a"});
    settle();
    xdotool({"type", text});
    xdotool({"key", "Return"});
  }

  // Types into the file dialog.
  void name_the_file(const std::string& name) const {
    ASSERT_TRUE(shows("Show all files"));
    settle();
    xdotool({"type", name});
    xdotool({"key", "Return"});
  }

  void answer_dialog(const char* shortcut, const char* name) const {
    settle();
    xdotool({"key", shortcut});
    name_the_file(name);
  }

  void crash() {
    if (program_) program_->crash();
  }

  Outcome await_end() { return program_ ? program_->wait() : Outcome{}; }

  Outcome quit() {
    xdotool({"key", "ctrl+q"});
    return await_end();
  }

  Outcome quit_without_saving() {
    xdotool({"key", "ctrl+q"});
    click("Don't save");
    return await_end();
  }

  void send(int signal) const {
    if (program_) program_->send(signal);
  }

  TemporaryFolder folder;
  std::string locale = "C";

 private:
  std::string widget_map() const {
    std::ostringstream text;
    text << std::ifstream(folder / "data.widgets").rdbuf();
    return text.str();
  }

  mutable int parkings_ = 0;
  Process server_{{"Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0",
                   fmt::format("{}x{}x24", kWidth, kHeight), "-fbdir", folder.path()}};
  std::optional<Process> program_;
  std::string display_;
  std::string window_;
};

}  // namespace odori::test
