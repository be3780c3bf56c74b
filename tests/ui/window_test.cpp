#include "tests/ui/real_window.h"

namespace odori::test {
namespace {

TEST_F(RealWindow, PlaysSeeksAndQuits) {
  ASSERT_TRUE(eventually([&] { return red_column() > 0; }));
  const int at_rest = red_column();

  xdotool({"key", "space"});
  ASSERT_TRUE(title_becomes("doll.pmx - odori"));
  EXPECT_TRUE(eventually([&] { return red_column() > at_rest + 20; }));
  xdotool({"key", "p", "Home", "ctrl+Right", "Right"});
  ASSERT_TRUE(title_becomes(".* paused at frame 21 .*"));

  click("scrubber");
  ASSERT_TRUE(title_becomes(".* paused at frame 45 .*"));
  EXPECT_TRUE(eventually([&] { return red_column() > 0 && red_column() < at_rest - 40; }));

  const Outcome outcome = quit();
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.errors, "");
}

TEST_F(RealWindow, EditsTheSwingAndAsksBeforeLosingIt) {
  ASSERT_TRUE(eventually([&] { return red_column() > 0; }));
  const int at_rest = red_column();
  click("swing");
  const glm::ivec2 handle = place_of_widget("Move");
  drag(handle, handle + glm::ivec2(50, 0));
  EXPECT_TRUE(eventually([&] { return red_column() > at_rest + 40; }));

  click("Stiffness", 0.8f);
  settle();
  xdotool({"key", "ctrl+q"});
  click("Cancel");
  ASSERT_TRUE(shows("unsaved"));
  xdotool({"key", "ctrl+s"});
  ASSERT_TRUE(eventually([&] { return std::filesystem::exists(folder.path() / "doll.jiggle"); }));
  EXPECT_THAT(std::string(as_text(read_file(folder.path() / "doll.jiggle"))),
              testing::ContainsRegex(R"("stiffness": 0\.[6-9])"));
  EXPECT_EQ(quit_without_saving().status, 0);
}

TEST_F(RealWindow, DragsAFootGoalAndKeepsThePoseThroughAReload) {
  ASSERT_TRUE(eventually([&] { return ankle().y > 0; }));
  const int with_tall_picture = ankle().y;
  click("ik");  // Its curves take some of the picture's height.
  ASSERT_TRUE(eventually([&] { return ankle().y > 0 && ankle().y < with_tall_picture; }));
  const glm::ivec2 at_rest = ankle();
  const int body = red_column();
  const auto ankle_comes_to = [&](glm::ivec2 place) {
    return eventually([&] { return glm::distance(glm::vec2(ankle()), glm::vec2(place)) <= 3; });
  };

  const glm::ivec2 wanted = at_rest + glm::ivec2(45, -30);
  drag(at_rest, wanted);
  click_at({20, 60});  // Puts the gizmo away.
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
  ASSERT_TRUE(title_becomes(R"(other.pmx\* - paused at frame 0 - odori)"));
  xdotool({"key", "ctrl+z"});
  EXPECT_TRUE(title_becomes("doll.pmx - paused at frame 0 - odori"));
  EXPECT_EQ(quit().status, 0);
}

TEST_F(RealWindow, SavesASceneAndBringsItsChangesBackAfterACrash) {
  answer_dialog("ctrl+s", "show");
  ASSERT_TRUE(title_becomes("show.odori - .*"));
  settle();  // Until the dialog's field has let go of the keyboard.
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
  click("Bring that scene back");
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
  click("Bring that scene back");
  EXPECT_TRUE(title_becomes(R"(doll.pmx\* - .*)"));
}

TEST_F(RealWindow, AsksBeforeQuittingEndsAnExport) {
  const auto is_exporting = [&] {
    return std::ranges::any_of(std::filesystem::directory_iterator(folder.path()),
                               [](const auto& file) { return file.path().extension() == ".tmp"; });
  };
  click_each({"File", "Export a video..."});
  click("Motion blur", 0.95f);  // So that it takes a long time.
  click("Export...");
  name_the_file("long");
  ASSERT_TRUE(eventually(is_exporting));
  xdotool({"key", "ctrl+q"});
  click("Keep going");
  ASSERT_TRUE(shows("Cancel"));
  ASSERT_TRUE(is_exporting());
  xdotool({"key", "ctrl+q"});
  click_each({"Stop and quit", "Don't save"});
  EXPECT_EQ(await_end().status, 0);
  EXPECT_FALSE(is_exporting() || std::filesystem::exists(folder / "long.mp4"));
}

class JapaneseWindow : public RealWindow {
 protected:
  JapaneseWindow() { locale = "ja_JP.UTF-8"; }
};

TEST_F(JapaneseWindow, FollowsTheSystemUntilEnglishIsChosen) {
  ASSERT_TRUE(title_becomes("doll.pmx - 0フレームで停止中 - odori"));
  click_each({"look", "view"});
  scroll_to("Language");
  click_each({"Language", "English"});
  EXPECT_TRUE(title_becomes("doll.pmx - paused at frame 0 - odori"));
  EXPECT_EQ(quit().status, 0);
}

}  // namespace
}  // namespace odori::test
