#include <numeric>

#include <nlohmann/json.hpp>

#include "formats/code_page.h"
#include "formats/file_io.h"
#include "formats/pmx.h"
#include "formats/vmd.h"
#include "player/media/image.h"
#include "player/media/sound.h"
#include "tests/support/models.h"
#include "tests/support/process.h"
#include "tests/support/zips.h"

namespace odori::test {
namespace {

using testing::HasSubstr;

class Export : public testing::Test {
 protected:
  std::string named(const std::string& name) const { return folder.path() / name; }

  Outcome render(Arguments more, const Arguments& environment = {}) const {
    more.insert(more.begin(), {"render", pack, "--size", "64x48", "--no-self-shadow"});
    return Process(odori_command(more), environment).wait();
  }

  static nlohmann::json streams_of(const std::string& path) {
    return nlohmann::json::parse(
               Process({"ffprobe", "-v", "error", "-count_frames", "-show_streams", "-of", "json", path})
                   .wait()
                   .output)
        .at("streams");
  }

  std::string converted(const std::string& path, const std::string& name) const {
    EXPECT_EQ(Process({"ffmpeg", "-v", "error", "-y", "-i", path, named(name)}).wait().status, 0);
    return named(name);
  }

  static std::vector<double> clicks_in(const std::string& path) {
    const Sound sound = decode_sound(*std::get<std::shared_ptr<const SoundAsset>>(load_asset(path)));
    std::vector<double> clicks;
    for (size_t index = 0; index < sound.samples.size(); ++index) {
      const double time = static_cast<double>(index) / sound.rate;
      if (std::abs(sound.samples[index][0]) > 8000 && (clicks.empty() || time > clicks.back() + 0.1))
        clicks.push_back(time);
    }
    return clicks;
  }

  static auto are_near(const std::vector<double>& seconds) {
    return testing::Pointwise(testing::DoubleNear(1.0 / 60), seconds);
  }

  TemporaryFolder folder;
  std::string pack = write_zip(folder.path() / "pack.zip",
                               {{encode("表/人形.pmx", CodePage::kCp932), write_pmx(doll_model())},
                                {encode("表/踊り.vmd", CodePage::kCp932), write_vmd(sway_motion())}});
  std::string song = folder.write("song.wav", click_track(44100, 21, {5, 10.5, 15, 19.5}));
};

TEST_F(Export, MakesAnMp4OfARangeFromAZipInTimeWithTheSound) {
  const Outcome outcome =
      render({song, "--frames", "300:599", "-o", named("out.mp4"), "--audio-offset", "0.25"});
  ASSERT_EQ(outcome.status, 0) << outcome.errors;
  const nlohmann::json streams = streams_of(named("out.mp4"));
  EXPECT_EQ(streams.at(0)["codec_name"], "h264");
  EXPECT_EQ(streams[0]["pix_fmt"], "yuv420p");
  EXPECT_EQ(streams[0]["nb_read_frames"], "600");
  EXPECT_EQ(streams.at(1)["codec_name"], "aac");
  EXPECT_THAT(clicks_in(converted(named("out.mp4"), "heard.wav")), are_near({0.75, 5.25, 9.75}));
}

TEST_F(Export, ASongThatStartsLateIsStillOnTheBeatAfterFiveMinutes) {
  for (const int rate : {44100, 48000}) {
    const std::string wav = folder.write("late.wav", click_track(rate, 300, {299.35}));
    for (const std::string& late : {wav, converted(wav, "late.mp3")}) {
      ASSERT_EQ(render({late, "--audio-offset=-0.35", "--physics", "off", "--frames", "8955:8984", "--fps",
                        "10", "-o", named("end.mp4")})
                    .status,
                0);
      EXPECT_THAT(clicks_in(converted(named("end.mp4"), "heard.wav")), are_near({0.5})) << late << rate;
    }
  }
}

TEST_F(Export, RangesHaveThePicturesOfTheWhole) {
  const auto shoot = [&](const char* frames, const char* name) {
    return render({"--frames", frames, "--fps", "3", "--motion-blur", "2", "--trails",
                   doll_model().bones.back().name, "-o", named(name)})
        .status;
  };
  ASSERT_EQ(shoot("0:400", "whole_%d.png"), 0);
  ASSERT_EQ(shoot("20:30", "part_%d.png") + shoot("390:400", "part_%d.png"), 0);
  for (const std::string number : {"2", "3", "39", "40"})
    EXPECT_EQ(read_file(named("part_" + number + ".png")), read_file(named("whole_" + number + ".png")))
        << number;
  EXPECT_NE(read_file(named("part_2.png")), read_file(named("part_3.png")));
}

TEST_F(Export, AFullDiskIsNamed) {
  std::filesystem::create_symlink("/dev/full", named("full.png"));
  const Outcome outcome = render({"-o", named("full.png")});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.errors, HasSubstr("full.png: cannot be written: No space left"));
}

TEST_F(Export, ASceneGivesWhatItsFilesAndOptionsDoUntilAnOptionSaysOtherwise) {
  const Arguments options{"--physics",      "verlet", "--background",   "102030",
                          "--light-colour", "ff4020", "--eye=5,12,-40", "--no-floor"};
  const auto picture = [&](Arguments words, const Arguments& more = {}) {
    words.insert(words.end(), more.begin(), more.end());
    words.insert(words.end(), {"--size", "64x48", "--frames", "20", "-o", named("a.png")});
    const Outcome outcome = run_odori(words);
    EXPECT_EQ(outcome.status, 0) << outcome.errors;
    return decode_image(read_file(named("a.png")));
  };
  Arguments save{"scene", pack, song, "-o", named("s.odori")};
  save.insert(save.end(), options.begin(), options.end());
  ASSERT_EQ(run_odori(save).status, 0);
  EXPECT_EQ(picture({"render", named("s.odori")}), picture({"render", pack}, options));
  EXPECT_EQ(picture({"render", named("s.odori"), "--background", "ffffff"}).at(0, 0), (Pixel{255, 255, 255}));
  EXPECT_EQ(nlohmann::json::parse(run_odori({"info", "--json", named("s.odori")}).output).size(), 4U);
  EXPECT_THAT(run_odori({"scene", pack, "-o", song}).errors, HasSubstr("no scene"));

  std::filesystem::remove(song);
  const Outcome outcome = run_odori({"pose", named("s.odori")});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.errors, HasSubstr("song.wav: this file is gone"));
}

TEST_F(RealFiles, AStageLooksAlikeAsPmxAndAsX) {
  const TemporaryFolder folder;
  const auto picture = [&](const char* name) {
    EXPECT_EQ(run_odori({"render", corpus / "stages/nicosolid" / name, "--eye=0,25,-90", "--size", "160x90",
                         "--no-floor", "-o", folder.path() / "a.png"})
                  .status,
              0);
    return decode_image(read_file(folder.path() / "a.png"));
  };
  const Image pmx = picture("nicosolid_stage.pmx");
  const Image x = picture("nicosolid_stage.x");
  // MMD lights an accessory by the angle of its faces, and a model evenly, so brightness is left out.
  const auto hue_of = [](const Pixel& pixel) { return direction_of({pixel.r, pixel.g, pixel.b}); };
  int covered = 0;
  int unlike = 0;
  for (size_t at = 0; at < pmx.pixels.size(); ++at) {
    const bool is_covered = pmx.pixels[at] != pmx.pixels.front();
    covered += is_covered;
    unlike += is_covered != (x.pixels[at] != x.pixels.front()) ||
              glm::distance(hue_of(pmx.pixels[at]), hue_of(x.pixels[at])) > 0.06f;
  }
  EXPECT_GT(covered, 1000);
  EXPECT_LT(unlike, covered / 20);
}

TEST_F(Export, MakesWebmAndGif) {
  for (const char* name : {"out.webm", "out.gif"}) {
    ASSERT_EQ(render({song, "--frames", "0:29", "--fps", "10", "-o", named(name)}).status, 0);
    EXPECT_EQ(streams_of(named(name)).at(0)["nb_read_frames"], "10");
  }
}

TEST_F(Export, HearsEveryKindOfSoundAtTheSameTime) {
  for (const char* name : {"a.mp3", "a.ogg", "a.flac", "a.m4a"})
    EXPECT_THAT(clicks_in(converted(song, name)), are_near({5, 10.5, 15, 19.5})) << name;
}

TEST_F(Export, LeavesAGoodFileAloneWhenFfmpegIsMissingOrFails) {
  const std::filesystem::path good = folder.write("out/good.mp4", "good");
  const Arguments only_ours{"PATH=" + named("bin")};
  EXPECT_THAT(render({"-o", good}, only_ours).errors, HasSubstr("needs the ffmpeg program"));
  std::filesystem::permissions(
      folder.write("bin/ffmpeg", "#!/bin/sh\necho No space left on device >&2\nexit 1\n"),
      std::filesystem::perms::owner_all);
  const Outcome outcome = render({"-o", good}, only_ours);
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.errors, HasSubstr("good.mp4: ffmpeg failed: No space left"));
  EXPECT_EQ(as_text(read_file(good)), "good");
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(named("out")), {}), 1);
}

TEST_F(Export, ListsSeveralCandidatesAndTakesOneByItsPath) {
  const std::string both =
      write_zip(named("both.zip"), {{"a.pmx", write_pmx(doll_model())}, {"b/b.pmx", write_pmx(leg_model())}});
  const Outcome outcome = run_odori({"pose", both});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.errors, HasSubstr(both + "/b/b.pmx"));
  EXPECT_EQ(std::ranges::count(run_odori({"pose", both + "/b/b.pmx"}).output, '\n'), 6);
  EXPECT_THAT(run_odori({"pose", both + "/a.pmx", "-o", both}).errors, HasSubstr("being read"));
}

TEST_F(Export, KeepsTheSettingsOfAZippedModelInOdorisOwnFolder) {
  Model model = doll_model();
  model.bones[kFootGoal].name = "左足IK";
  const std::string zip = write_zip(named("half.zip"), {{"a.pmx", write_pmx(model)}});
  const Arguments home{"XDG_DATA_HOME=" + named("data")};
  EXPECT_EQ(Process(odori_command({"check", zip}), home).wait().status, 1);
  Process(odori_command({"check", zip, "--save-names"}), home).wait();
  EXPECT_EQ(Process(odori_command({"check", zip}), home).wait().status, 0);
  EXPECT_FALSE(std::filesystem::is_empty(named("data/odori")));
}

TEST_F(Export, HoldsBlursAndSupersamples) {
  const auto picture = [&](Arguments options) {
    options.insert(options.end(), {"--eye=0,10,-50", "--msaa", "1", "--no-floor", "--background",
                                   "transparent", "--outline-width", "0", "-o", named("a.png")});
    EXPECT_EQ(render(options).status, 0);
    return decode_image(read_file(named("a.png")));
  };
  EXPECT_NE(picture({"--frames", "14"}), picture({"--frames", "10"}));
  EXPECT_EQ(picture({"--frames", "14", "--hold", "5"}), picture({"--frames", "10"}));

  const auto is_soft_red = [](const Pixel& pixel) { return pixel.a > 0 && pixel.a < 255 && pixel.r == 255; };
  EXPECT_EQ(std::ranges::count_if(picture({"--frames", "10"}).pixels, is_soft_red), 0);
  EXPECT_GT(std::ranges::count_if(picture({"--frames", "10", "--supersample", "3"}).pixels, is_soft_red), 0);
  EXPECT_GT(std::ranges::count_if(picture({"--frames", "10", "--fps", "2", "--motion-blur", "4"}).pixels,
                                  is_soft_red),
            0);
}

}  // namespace
}  // namespace odori::test
