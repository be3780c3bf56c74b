#include <cstdlib>
#include <numeric>

#include <nlohmann/json.hpp>

#include "base/code_page.h"
#include "base/files/file_io.h"
#include "base/files/saved_file.h"
#include "formats/mmd/pmx.h"
#include "formats/mmd/vmd.h"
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

  std::string converted(const std::string& path, const std::string& name, Arguments options = {}) const {
    options.insert(options.begin(), {"ffmpeg", "-v", "error", "-y", "-i", path});
    options.push_back(named(name));
    EXPECT_EQ(Process(options).wait().status, 0);
    return named(name);
  }

  static Sound sound_in(const std::string& path) {
    return decode_sound(*std::get<std::shared_ptr<const SoundAsset>>(load_asset(path)));
  }

  // Makes a program of this name that comes first on the returned PATH.
  Arguments with_program(const std::string& name, const std::string& script) const {
    std::filesystem::permissions(folder.write("bin/" + name, "#!/bin/sh\n" + script),
                                 std::filesystem::perms::owner_all);
    return {"PATH=" + named("bin") + ":" + std::getenv("PATH")};
  }

  static std::vector<double> clicks_in(const std::string& path) {
    const Sound sound = sound_in(path);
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

TEST_F(Export, FadesThePictureAndTheSoundAtTheEndsOfAScenesRange) {
  ASSERT_EQ(run_odori({"scene", pack, song, "--background", "c8c8c8", "--no-grid", "--fade-in", "1",
                       "--fade-out", "1", "--fps", "2", "--size", "16x16", "-o", named("a.odori")})
                .status,
            0);
  nlohmann::json scene = nlohmann::json::parse(as_text(read_file(named("a.odori"))));
  scene["export"]["frames"] = {{"from", 147}, {"to", 326}};
  folder.write("a.odori", scene.dump());
  ASSERT_EQ(run_odori({"render", named("a.odori"), "--physics", "off", "-o", named("p%02d.png")}).errors, "");
  const auto corner = [&](const char* name) { return decode_image(read_file(named(name))).at(0, 0).r; };
  EXPECT_EQ(corner("p10.png"), 0);
  EXPECT_EQ(corner("p11.png"), 100);
  EXPECT_EQ(corner("p19.png"), 200);
  EXPECT_EQ(corner("p21.png"), 0);
  ASSERT_EQ(
      run_odori({"render", named("a.odori"), "--physics", "off", "--fps", "30", "-o", named("a.mp4")}).status,
      0);
  EXPECT_THAT(clicks_in(converted(named("a.mp4"), "heard.wav")), testing::IsEmpty());
  ASSERT_EQ(run_odori({"render", named("a.odori"), "--physics", "off", "--fps", "30", "--fade-in", "0",
                       "--fade-out", "0", "-o", named("a.mp4")})
                .status,
            0);
  EXPECT_THAT(clicks_in(converted(named("a.mp4"), "heard.wav")), are_near({0.1, 5.6}));
}

TEST_F(Export, ABetterQualityMakesALargerFile) {
  uintmax_t before = 0;
  for (const char* quality : {"small", "high", "best"}) {
    ASSERT_EQ(render({"--frames", "0:9", "--quality", quality, "-o", named("out.mp4")}).status, 0);
    EXPECT_GT(std::filesystem::file_size(named("out.mp4")), before);
    before = std::filesystem::file_size(named("out.mp4"));
  }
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

TEST_F(Export, EverySwitchThatASceneSavesHasAnInverse) {
  const auto save = [&](Arguments words) {
    words.insert(words.begin(), {"scene", "-o", named("b.odori")});
    const Outcome outcome = run_odori(words);
    EXPECT_EQ(outcome.status, 0) << outcome.errors;
    return nlohmann::json::parse(read_file(named("b.odori")));
  };
  const nlohmann::json plain = save({pack});
  for (const auto& [flag, inverse] :
       std::map<std::string, std::string>{{"--no-floor", "--floor"},
                                          {"--no-grid", "--grid"},
                                          {"--no-outlines", "--outlines"},
                                          {"--no-self-shadow", "--self-shadow"},
                                          {"--dual-quaternions", "--no-dual-quaternions"},
                                          {"--no-ik", "--ik"},
                                          {"--fit", "--no-fit"},
                                          {"--foot-lock", "--no-foot-lock"},
                                          {"--strict-cuts", "--no-strict-cuts"},
                                          {"--transparent", "--no-transparent"}}) {
    EXPECT_EQ(save({pack, flag, flag, inverse}), plain) << "the last one wins: " << flag;
    EXPECT_NE(save({pack, flag}), plain) << flag;
    std::filesystem::rename(named("b.odori"), named("a.odori"));
    EXPECT_EQ(save({named("a.odori"), inverse}), plain) << flag;
  }
}

TEST_F(Export, UsesTheSettingsThatItsSceneHasSaved) {
  ASSERT_EQ(run_odori({"scene", pack, "--size", "33x20", "--transparent", "-o", named("s.odori")}).status, 0);
  ASSERT_EQ(run_odori({"render", named("s.odori"), "-o", named("a.png")}).status, 0);
  const Image picture = decode_image(read_file(named("a.png")));
  EXPECT_EQ(picture.width, 33);
  EXPECT_EQ(picture.at(0, 0).a, 0);
  const Outcome refused = run_odori({"render", named("s.odori"), "-o", named("a.mp4")});
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.errors, HasSubstr("--size: an MP4 needs an even"));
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

TEST_F(Export, HearsAllOfAnUntidyMp3) {
  const Bytes plain =
      read_file(converted(song, "plain.mp3", {"-q:a", "4", "-write_xing", "0", "-id3v2_version", "0"}));
  const Bytes counted = read_file(converted(song, "counted.mp3"));
  const Bytes junk(5000, 'j');
  const std::vector<std::pair<std::vector<Bytes>, double>> files{
      {{plain}, 21},
      {{junk, plain, junk}, 21},
      {{plain, junk, plain}, 42},
      {{counted, counted}, 42},
      {{counted, read_file(converted(song, "slow.mp3", {"-ar", "22050", "-ac", "2"}))}, 42},
      {{read_file(converted(song, "mp3.wav", {"-c:a", "libmp3lame", "-q:a", "4"}))}, 21}};
  for (int number = 0; const auto& [pieces, seconds] : files) {
    ByteWriter whole;
    for (const Bytes& piece : pieces) whole.write_bytes(piece);
    EXPECT_NEAR(sound_in(folder.write("untidy.mp3", whole.finish())).length(), seconds, 0.2) << number++;
  }
}

TEST_F(Export, HearsAllOfAJoinedOggAndRarerContainers) {
  ByteWriter joined;
  for (const char* name : {"a.ogg", "b.ogg"})
    joined.write_bytes(read_file(converted(song, name, {"-t", "3"})));
  EXPECT_NEAR(sound_in(folder.write("joined.ogg", joined.finish())).length(), 6, 0.2);
  EXPECT_NEAR(sound_in(converted(song, "flac.ogg", {"-c:a", "flac"})).length(), 21, 0.01);
  EXPECT_NEAR(sound_in(converted(song, "long.wav", {"-rf64", "always"})).length(), 21, 0.01);
}

TEST_F(Export, MixesSurroundDown) {
  for (const char* name : {"a.flac", "a.wav", "a.ogg", "a.m4a"}) {
    const auto loudest = [&](const char* channel) {
      const Sound sound =
          sound_in(converted(song, name, {"-t", "6", "-af", std::string("pan=5.1|") + channel + "=c0"}));
      glm::ivec2 most(0);
      for (const auto& [left, right] : sound.samples) most = glm::max(most, {left, right});
      return glm::greaterThan(most, glm::ivec2(4000));
    };
    EXPECT_EQ(loudest("FC"), glm::bvec2(true, true)) << name;
    EXPECT_EQ(loudest("BR"), glm::bvec2(false, true)) << name;
  }
}

TEST_F(Export, TakesItsSongFromAnyMp4) {
  const Arguments picture{"-f", "lavfi", "-i", "color=s=16x16:r=1:d=21"};
  const std::string video = converted(song, "video.mp4", picture);
  for (const std::string& path :
       {video, converted(song, "a.m4a", {"-brand", "mp42"}), converted(song, "a.aac")})
    EXPECT_NEAR(sound_in(path).length(), 21, 0.1) << path;
  const std::string silent = converted(video, "silent.mp4", {"-an"});
  EXPECT_THAT(error_from([&] { load_asset(silent); }), HasSubstr("silent.mp4: this video has no sound"));

  // In a pack, it is the song only if there is no other.
  std::vector<Zipped> files{{"a.vmd", write_vmd(sway_motion())},
                            {"silent.mp4", read_file(silent)},
                            {"video.mp4", read_file(video)}};
  for (const char* heard : {"video.mp4", "song.wav"}) {
    ASSERT_EQ(run_odori({"scene", write_zip(named("dance.zip"), files), "-o", named("a.odori")}).status, 0);
    EXPECT_THAT(std::string(as_text(read_file(named("a.odori")))), HasSubstr(heard));
    files.push_back({"song.wav", read_file(song)});
  }
}

TEST_F(Export, PictureRangesJoin) {
  for (const char* frames : {"0:2", "3:5"})
    ASSERT_EQ(render({"--frames", frames, "--fps", "60", "-o", named("%d.png")}).status, 0);
  for (int number = 0; number <= 12; ++number)
    EXPECT_EQ(std::filesystem::exists(named(std::to_string(number) + ".png")), number < 12) << number;
}

TEST_F(Export, AGifPlaysAtTheDancesOwnSpeed) {
  ASSERT_EQ(render({"--frames", "0:29", "--fps", "60", "-o", named("a.gif")}).status, 0);
  // Every picture lasts two hundredths of a second. A browser would stretch one hundredth to ten.
  EXPECT_EQ(streams_of(named("a.gif")).at(0)["nb_read_frames"], "50");
  EXPECT_EQ(streams_of(named("a.gif"))[0]["duration"], "1.000000");
}

TEST_F(Export, TagsItsColoursAlsoWhereFfmpegGoesByThePicturesAlone) {
  // As ffmpeg 7 does, this one pays no heed to the options.
  const Arguments path = with_program("ffmpeg", R"(for word; do
      shift
      case $word in -colorspace | -color_primaries | -color_trc | bt709) ;; *) set -- "$@" "$word" ;; esac
    done
    PATH=${PATH#*:} exec ffmpeg "$@")");
  ASSERT_EQ(render({"--frames", "0:0", "-o", named("a.mp4")}, path).status, 0);
  const nlohmann::json video = streams_of(named("a.mp4")).at(0);
  for (const char* tag : {"color_space", "color_primaries", "color_transfer"})
    EXPECT_EQ(video.value(tag, ""), "bt709") << tag;
}

TEST_F(Export, FallsBackOrAdvisesWhereFfmpegLacksAnEncoder) {
  const Arguments path = with_program(
      "ffmpeg", R"(case "$*" in *libx264* | *openh264* | *libopus*) echo Unknown encoder >&2; exit 1 ;; esac
    PATH=${PATH#*:} exec ffmpeg "$@")");
  ASSERT_EQ(render({song, "--frames", "0:5", "-o", named("a.webm")}, path).status, 0);
  EXPECT_EQ(streams_of(named("a.webm")).at(1)["codec_name"], "vorbis");
  EXPECT_THAT(render({"-o", named("a.mp4")}, path).errors,
              HasSubstr("a.mp4: this ffmpeg cannot write H.264; install"));
}

TEST_F(Export, UsesAHardwareEncoderOnlyIfItWorks) {
  const Arguments command = odori_command(
      {"render", folder.write("a.pmx", write_pmx(doll_model())), "--size", "640x360", "-o", named("a.mp4")});
  const auto encoder_where = [&](const std::string& nvenc) {
    const Arguments path = with_program("ffmpeg", "echo \"$*\" >'" + named("last") + "'\n" + R"(case "$*" in
      *nvenc*) )" + nvenc + R"( ;; *qsv* | *amf* | *vaapi*) exit 1 ;; esac
      PATH=${PATH#*:} exec ffmpeg "$@")");
    EXPECT_EQ(Process(command, path).wait().status, 0);
    return std::string(as_text(read_file(named("last"))));
  };
  EXPECT_THAT(encoder_where("echo Cannot load libcuda >&2; exit 1"), HasSubstr("-c:v libx264"));
  EXPECT_THAT(encoder_where("exec cat >/dev/null"), testing::ContainsRegex("-c:v h264_nvenc.*-f mp4"));
}

// ffmpeg fails on its third part, as it might on a full disk.
TEST_F(Export, GoesOnWhereItWasInterruptedUnlessAnythingHasChanged) {
  const std::string log = named("parts");
  Arguments environment = with_program("ffmpeg", "log='" + log + R"sh('
    case "$*" in *rgba*) echo >>"$log"; test "$(wc -l <"$log")" -ne 3 || exit 1 ;; esac
    PATH=${PATH#*:} exec ffmpeg "$@")sh");
  environment.push_back("XDG_DATA_HOME=" + named("data"));
  const auto export_to = [&](const char* name, const char* background) {
    return render({song, "--frames", "0:479", "--fps", "4", "--msaa", "1", "--background", background, "-o",
                   named(name)},
                  environment);
  };
  ASSERT_EQ(export_to("a.mp4", "ffffff").status, 1);
  EXPECT_FALSE(std::filesystem::exists(named("a.mp4")));
  EXPECT_THAT(export_to("a.mp4", "ffffff").errors, HasSubstr("going on from picture 40 of 64"));
  EXPECT_EQ(read_file(log).size(), 5U);
  EXPECT_TRUE(std::filesystem::is_empty(named("data/odori/unfinished")));
  EXPECT_EQ(streams_of(named("a.mp4")).at(0)["nb_frames"], "64");

  folder.write("parts", "");
  ASSERT_EQ(export_to("b.mp4", "000000").status, 1);
  EXPECT_THAT(export_to("b.mp4", "ffffff").errors, testing::Not(HasSubstr("going on")));
  EXPECT_EQ(read_file(named("b.mp4")), read_file(named("a.mp4")));
}

TEST_F(Export, KeepsTheComputerAwake) {
  // The pictures wait for it, so that it cannot be ended before it has run.
  with_program("ffmpeg", "until test -s '" + named("asked") + "'; do sleep 0.01; done; exec cat >/dev/null");
  const Arguments path = with_program("systemd-inhibit", "echo \"$*\" >'" + named("asked") + "'");
  ASSERT_EQ(render({"--frames", "0:5", "-o", named("a.gif")}, path).status, 0);
  EXPECT_THAT(std::string(as_text(read_file(named("asked")))), HasSubstr("--what=idle:sleep"));
}

TEST_F(Export, LeavesAGoodFileAloneWhenFfmpegIsMissingOrFails) {
  const std::filesystem::path good = folder.write("out/good.mp4", "");
  ASSERT_EQ(render({"--frames", "0:0", "-o", good}).status, 0);
  const Bytes video = read_file(good);
  const Arguments only_ours{"PATH=" + named("bin")};
  EXPECT_THAT(render({"-o", good}, only_ours).errors, HasSubstr("needs the ffmpeg program"));
  std::filesystem::permissions(
      folder.write("bin/ffmpeg", "#!/bin/sh\necho No space left on device >&2\nexit 1\n"),
      std::filesystem::perms::owner_all);
  const Outcome outcome = render({"-o", good}, only_ours);
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.errors, HasSubstr("good.mp4: ffmpeg failed: No space left"));
  EXPECT_EQ(read_file(good), video);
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
  const auto finds_them = [&](const std::string& archive) {
    return Process(odori_command({"check", archive}), home).wait().status == 0;
  };
  std::filesystem::rename(zip, named("moved.zip"));
  EXPECT_TRUE(finds_them(named("moved.zip")));
  model.name = "newer";
  EXPECT_FALSE(finds_them(write_zip(named("other.zip"), {{"a.pmx", write_pmx(model)}})));
  EXPECT_TRUE(finds_them(write_zip(zip, {{"a.pmx", write_pmx(model)}})));

  // As 0.1.0 named it.
  const std::filesystem::path saved = std::filesystem::directory_iterator(named("data/odori"))->path();
  std::filesystem::rename(saved, saved.parent_path() / (fingerprint_of(zip + "/a.rig") + ".rig"));
  EXPECT_TRUE(finds_them(zip));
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
