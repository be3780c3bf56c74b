#include <chrono>
#include <csignal>
#include <regex>
#include <thread>

#include <glm/gtc/type_precision.hpp>

#include "base/files/file_io.h"
#include "formats/mmd/pmx.h"
#include "formats/mmd/vmd.h"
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

// With a green square on its ankle.
Model shod_doll() {
  Model model = doll_model();
  add_square(model, model.bones[kAnkle].position, 0.9f, {0, 1, 0, 1}).two_sided = true;
  for (Vertex& vertex : std::span(model.vertices).last(4)) vertex.bones[0] = kAnkle;
  return model;
}

// The real program on an X server of its own, worked through its keyboard and mouse.
class RealWindow : public testing::Test {
 protected:
  static constexpr int kWidth = 800;
  static constexpr int kHeight = 600;

  void SetUp() override {
    ASSERT_TRUE(eventually([&] { return server_.output_so_far().ends_with('\n'); })) << "Xvfb did not start";
    display_ = "DISPLAY=:" + std::to_string(std::stoi(server_.output_so_far()));
    start({folder.write("doll.pmx", write_pmx(shod_doll())),
           folder.write("sway.vmd", write_vmd(sway_motion())), "--paused", "--ui-scale", "1",
           "--no-self-shadow", "--eye=0,10,-50"});
  }

  void start(const Arguments& arguments) {
    program_.emplace(odori_command(arguments),
                     Arguments{display_, "LANGUAGE=", "LC_ALL=" + locale,
                               "XDG_DATA_HOME=" + (folder.path() / "data").string(),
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

  void move_to(glm::ivec2 place) const {
    xdotool({"mousemove", std::to_string(place.x), std::to_string(place.y), "sleep", "0.5"});
  }
  void drag(glm::ivec2 from, glm::ivec2 to) const {
    move_to(from);
    xdotool({"mousedown", "1", "sleep", "0.5"});
    move_to(to);
    xdotool({"mouseup", "1", "sleep", "0.5"});
  }
  void click(glm::ivec2 place) const { drag(place, place); }

  // Types into the file dialog, once it has dimmed the picture.
  void answer_dialog(const char* shortcut, const char* name) const {
    ASSERT_TRUE(eventually([&] { return red_column() > 0; }));
    xdotool({"key", shortcut});
    ASSERT_TRUE(eventually([&] { return red_column() == 0; }));
    std::this_thread::sleep_for(std::chrono::seconds(1));  // The field takes the keyboard a few frames later.
    xdotool({"type", name});
    xdotool({"key", "Return"});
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
    EXPECT_TRUE(eventually([&] { return red_column() == 0; })) << "a dialog dims the picture";
    click({290, 358});  // Don't save.
    return await_end();
  }

  void send(int signal) const {
    if (program_) program_->send(signal);
  }

  TemporaryFolder folder;
  std::string locale = "C";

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
  click({470, 70});              // The Swing tab.
  drag({215, 460}, {265, 460});  // The handle that moves the model.
  EXPECT_TRUE(eventually([&] { return red_column() > at_rest + 40; }));

  click({700, 262});  // Stiffness.
  xdotool({"key", "ctrl+q"});
  ASSERT_TRUE(eventually([&] { return red_column() == 0; })) << "a dialog dims the picture";
  xdotool({"key", "Escape", "sleep", "0.5", "key", "ctrl+s"});
  ASSERT_TRUE(eventually([&] { return std::filesystem::exists(folder.path() / "doll.jiggle"); }));
  EXPECT_THAT(std::string(as_text(read_file(folder.path() / "doll.jiggle"))),
              testing::ContainsRegex(R"("stiffness": 0\.[6-9])"));
  EXPECT_EQ(quit_without_saving().status, 0);
}

TEST_F(RealWindow, DragsAFootGoalAndKeepsThePoseThroughAReload) {
  ASSERT_TRUE(eventually([&] { return ankle().y > 0; }));
  const int with_tall_picture = ankle().y;
  click({655, 70});  // The IK tab, whose curves take some of the picture's height.
  ASSERT_TRUE(eventually([&] { return ankle().y > 0 && ankle().y < with_tall_picture; }));
  const glm::ivec2 at_rest = ankle();
  const int body = red_column();
  const auto ankle_comes_to = [&](glm::ivec2 place) {
    return eventually([&] { return glm::distance(glm::vec2(ankle()), glm::vec2(place)) <= 3; });
  };

  const glm::ivec2 wanted = at_rest + glm::ivec2(45, -30);
  drag(at_rest, wanted);
  click({20, 60});  // Puts the gizmo away.
  EXPECT_TRUE(ankle_comes_to(wanted));
  EXPECT_NEAR(red_column(), body, 1) << "the camera holds still";

  Model edited = shod_doll();
  for (Vertex& vertex : std::span(edited.vertices).first(4)) vertex.position.x -= 4;
  folder.write("doll.pmx", write_pmx(edited));
  EXPECT_TRUE(eventually([&] { return red_column() < body - 30; }));
  EXPECT_TRUE(ankle_comes_to(wanted));

  xdotool({"key", "ctrl+z"});
  EXPECT_TRUE(ankle_comes_to(at_rest));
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
  answer_dialog("F12", "shot");
  ASSERT_TRUE(eventually([&] { return std::filesystem::exists(folder.path() / "shot.png"); }));
  EXPECT_THAT(decode_image(read_file(folder.path() / "shot.png")).pixels,
              testing::Contains(Pixel{255, 0, 0}));

  answer_dialog("ctrl+o", "other.pmx");
  ASSERT_TRUE(title_becomes(R"(other.pmx\* - odori)"));
  xdotool({"key", "ctrl+z"});
  EXPECT_TRUE(title_becomes("doll.pmx - odori"));
  EXPECT_EQ(quit().status, 0);
}

TEST_F(RealWindow, SavesASceneAndBringsItsChangesBackAfterACrash) {
  answer_dialog("ctrl+s", "show");
  ASSERT_TRUE(title_becomes("show.odori - .*"));
  xdotool({"key", "c"});
  ASSERT_TRUE(title_becomes(R"(show.odori\* - .*)"));
  const auto compares = [](const std::filesystem::path& path) {
    return as_text(read_start_of_file(path, 9999)).find(R"("compare": true)") != std::string_view::npos;
  };
  ASSERT_TRUE(eventually([&] {
    std::error_code absent;
    return std::ranges::any_of(
        std::filesystem::directory_iterator(folder.path() / "data/odori/recovery", absent), compares);
  }));
  crash();

  start({"--paused", "--no-self-shadow"});
  click({330, 495});  // The offer to bring it back.
  ASSERT_TRUE(title_becomes(R"(show.odori\* - .*)"));
  EXPECT_FALSE(compares(folder.path() / "show.odori"));
  xdotool({"key", "ctrl+s"});
  ASSERT_TRUE(title_becomes("show.odori - .*"));
  EXPECT_TRUE(compares(folder.path() / "show.odori"));
  EXPECT_EQ(quit().status, 0);
  EXPECT_THAT(std::string(as_text(read_file(folder.path() / "config/odori/window.json"))),
              testing::HasSubstr("show.odori"));
}

TEST_F(RealWindow, MarksASceneThatWasNeverSavedAndAsksBeforeLosingIt) {
  ASSERT_TRUE(title_becomes("doll.pmx - .*"));
  xdotool({"key", "c"});
  ASSERT_TRUE(title_becomes(R"(doll.pmx\* - .*)"));
  xdotool({"key", "ctrl+q", "sleep", "0.5", "key", "ctrl+q", "sleep", "0.5", "key", "Escape", "sleep", "0.5",
           "key", "Right"});
  ASSERT_TRUE(title_becomes(".* at frame 1 .*")) << "it is still open";
  EXPECT_EQ(quit_without_saving().status, 0);
}

TEST_F(RealWindow, OffersUnsavedWorkAgainAfterAHangUp) {
  xdotool({"key", "c"});
  ASSERT_TRUE(title_becomes(R"(doll.pmx\* - .*)"));
  send(SIGHUP);
  await_end();
  start({"--paused", "--no-self-shadow"});
  click({330, 495});  // The offer to bring it back.
  EXPECT_TRUE(title_becomes(R"(doll.pmx\* - .*)"));
}

TEST_F(RealWindow, AsksBeforeQuittingEndsAnExport) {
  const auto is_exporting = [&] {
    return std::ranges::any_of(std::filesystem::directory_iterator(folder.path()),
                               [](const auto& file) { return file.path().extension() == ".tmp"; });
  };
  ASSERT_TRUE(eventually([&] { return red_column() > 0; }));
  click({25, 12});    // File.
  click({80, 248});   // Export a video.
  click({600, 297});  // Blur, so that it takes a long time.
  click({160, 475});  // Export.
  xdotool({"sleep", "1", "type", "long"});
  xdotool({"key", "Return"});
  ASSERT_TRUE(eventually(is_exporting));
  xdotool({"key", "ctrl+q", "sleep", "3"});
  ASSERT_TRUE(is_exporting());
  xdotool({"mousemove", "280", "475", "click", "1"});  // Stop and quit.
  EXPECT_EQ(await_end().status, 0);
  EXPECT_FALSE(is_exporting() || std::filesystem::exists(folder / "long.mp4"));
}

class JapaneseWindow : public RealWindow {
 protected:
  JapaneseWindow() { locale = "ja_JP.UTF-8"; }
};

TEST_F(JapaneseWindow, FollowsTheSystemUntilEnglishIsChosen) {
  ASSERT_TRUE(title_becomes("doll.pmx - 0フレームで停止中 - odori"));
  click({755, 45});  // The View tab.
  xdotool({"mousemove", "700", "400", "click", "--repeat", "5", "5"});
  click({490, 510});  // Language, at its foot.
  click({490, 456});  // English.
  EXPECT_TRUE(title_becomes("doll.pmx - paused at frame 0 - odori"));
  EXPECT_EQ(quit().status, 0);
}

}  // namespace
}  // namespace odori::test
