#include <csignal>
#include <thread>

#include <nlohmann/json.hpp>

#include "base/files/file_io.h"
#include "formats/mmd/pmx.h"
#include "formats/mmd/vmd.h"
#include "tests/support/models.h"
#include "tests/support/process.h"
#include "tests/support/samples.h"
#include "tests/support/zips.h"

namespace odori::test {
namespace {

using testing::HasSubstr;

struct Safety : testing::Test {
  static Outcome write_with(Arguments command, const std::string& output) {
    command.push_back(output);
    return run_odori(command);
  }

  TemporaryFolder folder;
  std::string model = folder.write("doll.pmx", write_pmx(doll_model()));
  std::string dance = folder.write("dance.vmd", write_vmd(sway_motion()));
};

TEST_F(Safety, AnOutputReplacesOnlyAFileOfItsOwnKind) {
  const std::map<std::string, Arguments> commands{
      {"csv", {"pose", "--frames", "0", "-o"}},
      {"vmd", {"bake", "--frames", "0:1", "-o"}},
      {"html", {"compare", "--frames", "0:3", "--report"}},
      {"odori", {"scene", "-o"}},
      {"png", {"render", "--size", "16x16", "-o"}},
      {"mp4", {"render", "--size", "16x16", "--frames", "0:0", "-o"}},
      {"webm", {"render", "--size", "16x16", "--frames", "0:0", "-o"}},
      {"gif", {"render", "--size", "16x16", "--frames", "0:0", "-o"}}};
  std::map<std::string, Bytes> files{{"zip", zip_of({{"a.vmd", write_vmd({})}})},
                                     {"wav", click_track(8000, 1, {})},
                                     {"txt", bytes_of("name,price\nleek,100\n")},
                                     {"jiggle", bytes_of(R"({"version": 1, "bones": []})")},
                                     {"newer", bytes_of(R"({"format": "odori scene", "version": 2})")}};
  for (const auto& [kind, command] : commands) {
    const std::string path = folder.path() / ("own." + kind);
    for (int round = 0; round < 2; ++round) ASSERT_EQ(write_with(command, path).errors, "") << kind;
    files[kind] = read_file(path);
  }
  for (const auto& [kind, command] : commands) {
    for (const auto& [other, contents] : files) {
      // `render` is slow to start, and shares its check with the others.
      if (other == kind || (command[0] == "render" && other != "wav")) continue;
      const std::string path = folder.write("theirs." + kind, contents);
      const Outcome outcome = write_with(command, path);
      EXPECT_EQ(outcome.status, 1) << kind << " over " << other;
      EXPECT_THAT(outcome.errors, HasSubstr("theirs."));
      EXPECT_EQ(read_file(path), contents) << kind << " over " << other;
    }
  }
  for (const std::string& path : {std::string(folder / "own.odori"),
                                  std::string(folder.write("a.jiggle", R"({"version": 1, "chains": []})"))})
    EXPECT_THAT(write_with({"tune", "-o"}, path).errors, HasSubstr("no file of swing settings"));
  EXPECT_THAT(run_odori({"bake", model, "-o", dance}).errors, HasSubstr("no motion to bake"));
}

TEST_F(Safety, ABakeReplacesNoCameraOrLipMotion) {
  for (const Motion& motion :
       {Motion{.camera = {{0}}}, Motion{.morphs = {{.name = "あ", .keys = {{0, 0}, {9, 1}}}}}}) {
    const std::string path = folder.write("theirs.vmd", write_vmd(motion));
    EXPECT_EQ(run_odori({"bake", model, dance, "-o", path}).status, 1);
    EXPECT_EQ(read_file(path), write_vmd(motion));
  }
}

TEST_F(Safety, ACameraBakeReplacesACameraMotionButNoDance) {
  const Arguments command{"bake", "--of", "camera", "-o"};
  for (int round = 0; round < 2; ++round) EXPECT_EQ(write_with(command, folder / "camera.vmd").status, 0);
  EXPECT_THAT(write_with(command, dance).errors, HasSubstr("no camera motion"));
  EXPECT_EQ(read_file(dance), write_vmd(sway_motion()));
}

TEST_F(Safety, NoTemporaryFileOutlivesASignal) {
  const auto count_in = [&](const char* name) {
    return std::distance(std::filesystem::directory_iterator(folder / name), {});
  };
  for (const char* name : {"out", "scratch"}) std::filesystem::create_directory(folder / name);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    for (const auto& [command, name] : {std::pair("pose", "out/a.csv"), {"render", "out/a.mp4"}}) {
      Process process(odori_command({command, model, dance, "--frames", "0:900000", "-o", folder / name}),
                      {"TMPDIR=" + (folder / "scratch").string()});
      while (count_in("out") == 0) std::this_thread::sleep_for(std::chrono::milliseconds(5));
      process.send(signal);
      EXPECT_NE(process.wait().status, 0);
      EXPECT_EQ(count_in("out") + count_in("scratch"), 0) << command << " and signal " << signal;
    }
  }
}

TEST_F(Safety, RenderGivesTheRightPictureOrNoneHoweverLittleMemoryThereIs) {
#ifdef ODORI_SANITIZED
  GTEST_SKIP() << "a sanitizer cannot start under a limit of address space";
#endif
  Model textured = scenery_model(1);
  Bytes texture = dds_file("DXT1", Bytes(size_t{4096} * 4096 / 2, 0x0F));
  for (const size_t place : {12, 16}) std::ranges::copy(std::array<uint8_t, 4>{0, 16, 0, 0}, &texture[place]);
  for (int index = 0; index < 4; ++index) {
    textured.textures.push_back(folder.write(std::to_string(index) + ".dds", texture).filename());
    add_square(textured, {3 * index - 4, 10, 0}, 1).texture = index;
  }
  folder.write("doll.pmx", write_pmx(textured));
  const auto picture_within = [&](const std::string& kibibytes) {
    const std::filesystem::path path = folder.path() / (kibibytes + ".png");
    Arguments command = odori_command({"render", model, "--size", "64x64", "-o", path});
    command.insert(command.begin(), {"sh", "-c", "ulimit -v " + kibibytes + " && exec \"$@\"", "sh"});
    const bool succeeds = Process(command).wait().status == 0;
    EXPECT_EQ(std::filesystem::exists(path), succeeds) << kibibytes;
    return succeeds ? read_file(path) : Bytes{};
  };
  const Bytes right = picture_within("unlimited");
  ASSERT_FALSE(right.empty());
  for (const char* limit : {"800000", "1000000", "1200000", "1400000"})
    EXPECT_THAT(picture_within(limit), testing::AnyOf(testing::IsEmpty(), testing::Eq(right))) << limit;
}

TEST_F(Safety, InfoGivesAnEntryForEachArchiveThatFails) {
  folder.write("in/doll.pmx", write_pmx(doll_model()));
  const std::string bad = folder.write("in/bad.7z", "7z\xBC\xAF\x27\x1C and no more");
  const std::string locked = write_zip(
      folder / "locked.zip", {{"a.pmx", write_pmx(doll_model())}, {"b.txt", bytes_of("text"), true}});
  const Outcome outcome = run_odori({"info", "--json", bad, folder / "in", locked});
  EXPECT_EQ(outcome.status, 1);
  const nlohmann::json files = nlohmann::json::parse(outcome.output);
  ASSERT_EQ(files.size(), 4U);
  for (const int index : {0, 2})
    EXPECT_TRUE(files[index]["kind"] == "unreadable" && files[index]["path"] == bad) << index;
  EXPECT_THAT(files[3]["warnings"].dump(), HasSubstr("b.txt: it needs a password"));
  EXPECT_EQ(run_odori({"info", locked}).status, 0);
}

TEST_F(Safety, CommandsLineDancersUpUnlessToldNotTo) {
  const Arguments both{"pose", dance, model, model, "--frames", "0"};
  EXPECT_THAT(run_odori(both).output,
              testing::AllOf(HasSubstr("0,センター,-6.500000,"), HasSubstr("0,センター,6.500000,")));
  Arguments apart = both;
  apart.emplace_back("--no-line-up");
  EXPECT_THAT(run_odori(apart).output, testing::Not(HasSubstr("6.500000,8")));
}

}  // namespace
}  // namespace odori::test
