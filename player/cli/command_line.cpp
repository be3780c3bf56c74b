#include "player/cli/command_line.h"

#include <sstream>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "base/os/console.h"
#include "base/text.h"
#include "player/cli/console.h"
#include "player/cli/option_groups.h"
#include "player/cli/option_values.h"
#include "player/cli/setting_options.h"
#include "player/ui/app/error_box.h"
#include "player/ui/i18n/language.h"

namespace odori {
namespace {

enum ExitStatus : uint8_t { kDone, kFailed, kBadUsage };

// Declares the commands, and runs the one that the arguments name.
class CommandLine {
 public:
  CommandLine()
      : app_("odori plays MikuMikuDance models and motions. With no command, it opens the window.", "odori") {
    app_.set_version_flag("--version", "odori " ODORI_VERSION);
    app_.require_subcommand(1);
    app_.allow_windows_style_options(false);  // A path may start with a slash there too.
    add_play();
    add_info();
    add_pose();
    add_render();
    add_compare();
    add_tune();
    add_check();
    add_mend();
    add_bake();
    add_bench();
    add_scene();
    add_demo();
  }

  ExitStatus run(std::vector<std::string> arguments) {
    const auto is_command_or_help = [&](const std::string& word) {
      return commands_.contains(word) || word == "-h" || word == "--help" || word == "--version";
    };
    if (arguments.empty() || !is_command_or_help(arguments.front()))
      arguments.insert(arguments.begin(), "play");
    const std::string command = arguments.front();
    if (command == "play") set_language_for_window();
    try {
      read(std::move(arguments));
      return commands_.at(command)(options_) ? kDone : kFailed;
    } catch (const CLI::Success& help) {
      std::ostringstream text;
      app_.exit(help, text);
      print_result(text.str());
      return kDone;
    } catch (const UsageError& error) {
      throw UsageError(fmt::format("{} (see odori {} --help)", error.what(), command));
    }
  }

  // Only for the window, as a script's job must never wait for a click.
  bool needs_error_box() const {
    return app_.got_subcommand("play") && (options_.from_desktop || !is_connected(Stream::kErrors));
  }

 private:
  void read(std::vector<std::string> arguments) {
    std::ranges::reverse(arguments);  // As CLI11 wants them.
    try {
      app_.parse(std::vector(arguments));
      // Options win over a scene file, so they are read again on top of it.
      if (!app_.got_subcommand("info") && groups_.start_from_saved_files()) app_.parse(arguments);
    } catch (const CLI::Success&) {
      throw;
    } catch (const CLI::ParseError& error) {
      throw UsageError(error.what());
    }
    groups_.finish();
  }

  // A command that returns nothing fails only by throwing.
  template <typename Result>
  CLI::App& add_command(const char* name, const char* description, Result (*run_it)(const Options&)) {
    if constexpr (std::is_void_v<Result>) {
      commands_[name] = [run_it](const Options& options) {
        run_it(options);
        return true;
      };
    } else {
      commands_[name] = run_it;
    }
    return *app_.add_subcommand(name, description);
  }

  // For the commands that draw nothing.
  void add_camera_options(CLI::App& command) {
    groups_.add_direction_options(command);
    OptionGroups::add_value(
        command, "--size", "WxH", "The shape of picture that the camera is for; default 16:9",
        [this](const auto& text) { options_.exporting.size = parse_setting(text, PixelSize{}); });
  }

  void add_play() {
    CLI::App& play = add_command("play", "Open the window", run_play);
    groups_.add_files(play);
    groups_.add_scene_options(play);
    OptionGroups::add_value(
        play, "--size", "WxH", "Of the window; default: its last size",
        [this](const auto& text) { options_.window_size = parse_setting(text, PixelSize{}); });
    groups_.add_msaa(play);
    groups_.add_picture_options(play);
    groups_.add_direction_options(play);
    play.add_flag("--paused", options_.paused, "Wait at frame 0");
    OptionGroups::add_value(
        play, "--ui-scale", "N", "Size of text and panels; default: the display's",
        [this](const auto& text) { options_.ui_scale = static_cast<float>(parse_bounded(text, 0.5, 4)); });
    play.add_flag("--from-desktop", options_.from_desktop, "If the window cannot open, say why in a box");
  }

  void add_info() {
    CLI::App& info = add_command("info", "Say what each file holds, with every warning", run_info);
    groups_.add_files(info);
    groups_.add_json(info);
  }

  void add_pose() {
    CLI::App& pose = add_command("pose", "Print every bone's model-space transform as CSV", run_pose);
    groups_.add_files(pose);
    groups_.add_output(pose, "OUT.csv", "Write to this file, rather than print it");
    groups_.add_subject(pose, {"bones", "morphs", "camera"}, "What to print");
    groups_.add_frames(pose);
    OptionGroups::add_value(
        pose, "--fps", "N", "Samples a second inside a range; default 30",
        [this](const auto& text) { options_.samples_a_second = parse_bounded(text, 0.01, 1000); });
    groups_.add_scene_options(pose);
    add_camera_options(pose);
  }

  void add_render() {
    CLI::App& render = add_command("render", "Draw pictures or a video; needs no display", run_render);
    groups_.add_files(render);
    groups_.add_output(render, "OUT", "name.png, name_%05d.png, name.mp4, name.webm or name.gif")->required();
    groups_.add_frames(render);
    groups_.add_scene_options(render);
    groups_.add_msaa(render);
    groups_.add_picture_options(render);
    groups_.add_direction_options(render);
    add_setting_options(render, kExportSettings, options_.exporting);
  }

  void add_compare() {
    CLI::App& compare = add_command("compare", "Measure Bullet against Verlet, part by part", run_compare);
    groups_.add_files(compare);
    groups_.add_model_choice(compare);
    groups_.add_output(compare, "OUT.html", "Also write a page with plots and pictures", "--report");
    groups_.add_json(compare);
    groups_.add_range(compare);
    groups_.add_comparison_options(compare);
    groups_.add_motion_options(compare);
  }

  void add_tune() {
    CLI::App& tune = add_command("tune", "Find the Verlet settings that look best on a model", run_tune);
    groups_.add_files(tune);
    groups_.add_model_choice(tune);
    groups_.add_output(tune, "OUT.jiggle", "Write the settings to this file, rather than print them");
    groups_.add_json(tune);
    groups_.add_range(tune, "Fit to these; default: up to a minute of the motion");
    OptionGroups::add_value(tune, "--goal", "looks|bullet",
                            "The fewest visible faults, which is the default, or to move as Bullet does",
                            [this](const auto& text) {
                              options_.goal = static_cast<TuningGoal>(parse_word(text, kTuningGoalWords));
                            });
    OptionGroups::add_value(tune, "--seed", "N", "Another number gives another search; default 1",
                            [this](const auto& text) {
                              options_.seed = static_cast<uint32_t>(parse_bounded(text, 0, UINT32_MAX));
                            });
    groups_.add_motion_options(tune);
  }

  void add_check() {
    CLI::App& check =
        add_command("check", "Find what is wrong with a rig, and with the motion on it", run_check);
    groups_.add_files(check);
    groups_.add_json(check);
    check.add_flag("--save-names", options_.saves_names,
                   "Add the suggested name map to the model's .rig file");
    groups_.add_motion_options(check);
  }

  void add_mend() {
    CLI::App& mend = add_command(
        "mend", "Write a model as a PMX, with the doctor's fixes and your settings in it", run_mend);
    groups_.add_files(mend);
    groups_.add_model_choice(mend);
    groups_.add_output(mend, "OUT.pmx", "The model to write")->required();
    groups_.add_json(mend);
    mend.add_flag("--swing", options_.mend.mends_swing,
                  "Also mend its rigid bodies and joints. That takes about a minute");
    OptionGroups::add_value(
        mend, "--only", "CODE,...", "Cure just these findings of odori check, notes included",
        [this](const auto& text) {
          options_.mend.cures_others = false;
          for (const std::string& code : split(text, ',')) {
            const std::optional<Fault> fault = fault_with_code(code);
            if (!fault) throw UsageError(fmt::format("\"{}\" is not the code of a finding", printable(code)));
            options_.mend.choices[*fault] = true;
          }
        });
  }

  void add_bake() {
    CLI::App& bake =
        add_command("bake", "Write IK, fit, foot locks and swing as keys that MMD can play", run_bake);
    groups_.add_files(bake);
    groups_.add_model_choice(bake);
    groups_.add_output(bake, "OUT.vmd", "The motion to write")->required();
    groups_.add_subject(bake, {"bones", "camera"}, "camera writes the camera's keys instead");
    groups_.add_range(bake);
    groups_.add_one_solver(bake, "Whose swing is baked. off leaves it to MMD");
    bake.add_flag("--keep-ik", options_.bake.keeps_ik, "Leave IK to MMD, and write its goals");
    OptionGroups::add_value(bake, "--parts", "NAME,...",
                            "Bake the swing of these parts, and leave the others to MMD",
                            [this](const auto& text) {
                              const std::vector<std::string> names = split(text, ',');
                              options_.bake.parts.emplace(names.begin(), names.end());
                            });
    add_setting_options(bake, kBakeSettings, options_.bake);
    groups_.add_motion_options(bake);
    add_camera_options(bake);
  }

  void add_bench() {
    CLI::App& bench =
        add_command("bench", "Time loading, and each frame at 60 a second on one thread", run_bench);
    groups_.add_files(bench);
    groups_.add_json(bench);
    groups_.add_range(bench);
    groups_.add_scene_options(bench);
  }

  void add_scene() {
    CLI::App& scene = add_command("scene", "Save these files and options as a scene", run_scene);
    groups_.add_files(scene);
    groups_.add_output(scene, "OUT.odori", "The scene to write")->required();
    groups_.add_scene_options(scene);
    groups_.add_picture_options(scene);
    groups_.add_direction_options(scene);
    add_setting_options(scene, kExportSettings, options_.exporting);
  }

  void add_demo() {
    CLI::App& demo = add_command("demo", "Write the built-in dancer and dance as files", run_demo);
    groups_.add_output(demo, "DIR", "The folder, which is made if need be")->required();
    demo.add_flag("--force", options_.force, "Replace files of the same names that differ");
  }

  CLI::App app_;
  Options options_;
  OptionGroups groups_{options_};
  std::map<std::string, std::function<bool(const Options&)>> commands_;
};

}  // namespace

int run_command_line(const std::vector<std::string>& arguments) {
  CommandLine command_line;
  const auto fail = [&](std::string_view message, ExitStatus status) {
    print_note(message);
    if (command_line.needs_error_box()) show_error_box(message);
    return status;
  };
  try {
    return command_line.run(arguments);
  } catch (const UsageError& error) {
    return fail(error.what(), kBadUsage);
  } catch (const std::exception& error) {
    return fail(describe_failure(error), kFailed);
  }
}

}  // namespace odori
