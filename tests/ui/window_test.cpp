#include <chrono>
#include <regex>
#include <thread>

#include "formats/file_io.h"
#include "formats/pmx.h"
#include "formats/vmd.h"
#include "player/media/image.h"
#include "tests/support/models.h"
#include "tests/support/process.h"

namespace odori::test {
namespace {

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

// The real program on an X server of its own, worked through its keyboard and mouse.
class RealWindow : public testing::Test {
 protected:
  static constexpr int kWidth = 800;
  static constexpr int kHeight = 600;

  void SetUp() override {
    ASSERT_TRUE(eventually([&] { return server_.output_so_far().ends_with('\n'); })) << "Xvfb did not start";
    display_ = "DISPLAY=:" + std::to_string(std::stoi(server_.output_so_far()));
    program_.emplace(odori_command({folder.write("doll.pmx", write_pmx(doll_model())),
                                    folder.write("sway.vmd", write_vmd(sway_motion())), "--paused",
                                    "--ui-scale", "1", "--no-self-shadow", "--eye=0,10,-50"}),
                     Arguments{display_});
    ASSERT_TRUE(eventually([&] {
      window_ = xdotool({"search", "--onlyvisible", "--name", "paused at frame 0"});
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

  // The middle of the doll's red square on the screen, in pixels from the left; 0 if there is none.
  int red_column() const {
    const Bytes dump = read_file(folder.path() / "Xvfb_screen0");
    const ByteView pixels = ByteView(dump).last(size_t{4} * kWidth * kHeight);  // Blue, green, red, unused.
    int64_t sum = 0;
    int64_t count = 0;
    for (size_t at = 0; at < pixels.size(); at += 4) {
      if (pixels[at] != 0 || pixels[at + 1] != 0 || pixels[at + 2] != 255) continue;
      sum += static_cast<int64_t>(at / 4 % kWidth);
      ++count;
    }
    return count == 0 ? 0 : static_cast<int>(sum / count);
  }

  // Types into the file dialog, once it has dimmed the picture.
  void answer_dialog(const char* shortcut, const char* name) const {
    ASSERT_TRUE(eventually([&] { return red_column() > 0; }));
    xdotool({"key", shortcut});
    ASSERT_TRUE(eventually([&] { return red_column() == 0; }));
    std::this_thread::sleep_for(std::chrono::seconds(1));  // The field takes the keyboard a few frames later.
    xdotool({"type", name});
    xdotool({"key", "Return"});
  }

  Outcome quit() {
    xdotool({"key", "ctrl+q"});
    return program_ ? program_->wait() : Outcome{};
  }

  TemporaryFolder folder;

 private:
  Process server_{{"Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "800x600x24",
                   "-fbdir", folder.path()}};
  std::optional<Process> program_;
  std::string display_;
  std::string window_;
};

TEST_F(RealWindow, PlaysSeeksAndQuits) {
  ASSERT_TRUE(eventually([&] { return red_column() > 0; }));
  const int at_rest = red_column();

  xdotool({"key", "space"});
  ASSERT_TRUE(title_becomes("doll.pmx - odori"));
  EXPECT_TRUE(eventually([&] { return red_column() > at_rest + 20; }));
  xdotool({"key", "p", "Home", "ctrl+Right", "Right"});
  ASSERT_TRUE(title_becomes(".* paused at frame 21 .*"));

  xdotool({"mousemove", "400", "550", "click", "1"});
  ASSERT_TRUE(title_becomes(".* paused at frame 45 .*"));
  EXPECT_TRUE(eventually([&] { return red_column() > 0 && red_column() < at_rest - 40; }));

  const Outcome outcome = quit();
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.errors, "");
}

TEST_F(RealWindow, EditsTheSwingAndAsksBeforeLosingIt) {
  ASSERT_TRUE(eventually([&] { return red_column() > 0; }));
  const int at_rest = red_column();
  const auto press_at = [&](const char* x, const char* y) {
    xdotool({"mousemove", x, y, "sleep", "0.5", "mousedown", "1", "sleep", "0.5"});
  };
  const auto release = [&] { xdotool({"sleep", "0.5", "mouseup", "1", "sleep", "0.5"}); };
  press_at("630", "45");  // The Swing tab.
  release();
  press_at("215", "460");  // The handle that moves the model.
  xdotool({"mousemove", "265", "460"});
  release();
  EXPECT_TRUE(eventually([&] { return red_column() > at_rest + 40; }));

  press_at("700", "240");  // Stiffness.
  release();
  xdotool({"key", "ctrl+q"});
  ASSERT_TRUE(eventually([&] { return red_column() == 0; })) << "a dialog dims the picture";
  xdotool({"key", "Escape", "sleep", "0.5", "key", "ctrl+s"});
  ASSERT_TRUE(eventually([&] { return std::filesystem::exists(folder.path() / "doll.jiggle"); }));
  EXPECT_THAT(std::string(as_text(read_file(folder.path() / "doll.jiggle"))),
              testing::ContainsRegex(R"("stiffness": 0\.[6-9])"));
  EXPECT_EQ(quit().status, 0);
}

TEST_F(RealWindow, PansWithTheMiddleButton) {
  ASSERT_TRUE(eventually([&] { return red_column() > 0; }));
  const int before = red_column();
  xdotool({"mousemove", "200", "300", "sleep", "0.5", "mousedown", "2", "mousemove", "260", "300", "mouseup",
           "2"});
  EXPECT_TRUE(eventually([&] { return std::abs(red_column() - before - 60) <= 2; }));
  EXPECT_EQ(quit().status, 0);
}

TEST_F(RealWindow, OpensFilesSurvivesABadOneAndSavesAPicture) {
  folder.write("bad.pmx", "PMX ");
  folder.write("other.pmx", write_pmx(doll_model()));
  answer_dialog("ctrl+o", "bad.pmx");
  answer_dialog("ctrl+s", "shot");
  ASSERT_TRUE(eventually([&] { return std::filesystem::exists(folder.path() / "shot.png"); }));
  EXPECT_THAT(decode_image(read_file(folder.path() / "shot.png")).pixels,
              testing::Contains(Pixel{255, 0, 0}));

  answer_dialog("ctrl+o", "other.pmx");
  ASSERT_TRUE(title_becomes("other.pmx - odori"));
  xdotool({"key", "ctrl+z"});
  EXPECT_TRUE(title_becomes("doll.pmx - odori"));
  EXPECT_EQ(quit().status, 0);
}

}  // namespace
}  // namespace odori::test
