#include "player/cli/command_line.h"

#include <algorithm>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "player/animation/camera.h"
#include "player/cli/commands.h"
#include "player/cli/console.h"
#include "player/cli/option_values.h"

namespace odori {
namespace {

enum ExitStatus : uint8_t { kDone, kFailed, kBadUsage };

// Declares the commands, and fills Options from the arguments.
class CommandLine {
 public:
  CommandLine()
      : app_("odori plays MikuMikuDance models and motions. With no command, it opens the window.", "odori") {
    app_.set_version_flag("--version", "odori " ODORI_VERSION);
    app_.require_subcommand(1);

    CLI::App& play = add_command("play", "Open the window");
    add_scene_options(play);
    add_picture_options(play);
    play.add_flag("--paused", options_.paused, "Wait at frame 0");
    add_value(
        play, "--ui-scale", "N", "Size of text and panels; default: the display's",
        [this](const auto& text) { options_.ui_scale = static_cast<float>(parse_bounded(text, 0.5, 4)); });

    CLI::App& info = add_command("info", "Say what each file holds, with every warning");

    info.add_flag("--json", options_.json, "Print JSON");

    CLI::App& pose = add_command("pose", "Print every bone's model-space transform as CSV");
    add_value(pose, "-o,--output", "OUT.csv", "Write to this file",
              [this](const auto& text) { options_.output = text; });
    add_choice(pose, "--of", {"bones", "camera"}, "What to print",
               [this](const auto& text) { options_.of_camera = text == "camera"; });
    add_frame_options(pose);
    add_scene_options(pose);

    CLI::App& render = add_command("render", "Draw frames to PNG; needs no display");
    add_value(render, "-o,--output", "OUT", "name.png for one frame, name_%05d.png for several",
              [this](const auto& text) { options_.output = text; })
        ->required();
    add_frame_options(render);
    add_scene_options(render);
    add_picture_options(render);

    CLI::App& demo = *app_.add_subcommand("demo", "Write the built-in dancer and dance as files");
    add_value(demo, "-o,--output", "DIR", "The folder, which is made if need be", [this](const auto& text) {
      options_.output = text;
    })->required();
    demo.add_flag("--force", options_.force, "Replace files of the same names that differ");
  }

  int run(std::vector<std::string> arguments) {
    const auto is_command_or_help = [&](const std::string& word) {
      const auto named =
          app_.get_subcommands([&](const CLI::App* command) { return command->check_name(word); });
      return !named.empty() || word == "-h" || word == "--help" || word == "--version";
    };
    if (arguments.empty() || !is_command_or_help(arguments.front()))
      arguments.insert(arguments.begin(), "play");
    std::ranges::reverse(arguments);  // As CLI11 wants them.
    try {
      app_.parse(arguments);
    } catch (const CLI::Success& help) {
      return app_.exit(help);
    } catch (const CLI::ParseError& error) {
      throw UsageError(error.what());
    }
    options_.files.assign(files_.begin(), files_.end());
    set_fixed_camera();

    if (app_.got_subcommand("info")) return run_info(options_) ? kDone : kFailed;
    if (app_.got_subcommand("demo")) run_demo(options_);
    if (app_.got_subcommand("play")) run_play(options_);
    if (app_.got_subcommand("pose")) run_pose(options_);
    if (app_.got_subcommand("render")) run_render(options_);
    return kDone;
  }

 private:
  using TakeValue = std::function<void(const std::string&)>;

  CLI::App& add_command(const char* name, const char* description) {
    CLI::App& command = *app_.add_subcommand(name, description);
    command
        .add_option(
            "FILE", files_,
            "Models, motions and poses. A motion goes to the model before it. None: the built-in demo")
        ->type_name("");
    return command;
  }

  static CLI::Option* add_value(CLI::App& command, const std::string& name, const std::string& form,
                                const char* description, const TakeValue& take) {
    const auto take_or_blame = [name, take](const std::string& text) {
      try {
        take(text);
      } catch (const UsageError& error) {
        throw UsageError(fmt::format("{}: {}", name, error.what()));
      }
    };
    return command.add_option_function<std::string>(name, take_or_blame, description)->type_name(form);
  }

  static void add_choice(CLI::App& command, const char* name, const std::vector<std::string>& choices,
                         const char* description, const TakeValue& take) {
    add_value(command, name, "", description, take)->check(CLI::IsMember(choices));
  }

  void add_frame_options(CLI::App& command) {
    add_value(command, "--frames", "A:B|A,B,C",
              "Frames at 30 a second, both ends included; may be fractional",
              [this](const auto& text) { options_.frames = text; });
    add_value(command, "--fps", "N", "Samples a second inside a range; default 30",
              [this](const auto& text) { options_.fps = parse_bounded(text, 0.01, 1000); });
  }

  void add_scene_options(CLI::App& command) {
    SceneSettings& scene = options_.scene;
    add_choice(
        command, "--physics", {"auto", "bullet", "off"}, "What swings hair and skirts; auto is Bullet",
        [&scene](const auto& text) { scene.physics = text == "off" ? Physics::kOff : Physics::kBullet; });
    command.add_flag_callback(
        "--no-ik", [&scene] { scene.ik = false; }, "Switch every IK chain off");
    add_choice(command, "--ik-solver", {"ccd"}, "CCD is what MMD does", [](const auto& /*only_choice*/) {});
    command.add_flag_callback(
        "--strict-cuts", [&scene] { scene.cuts = Cuts::kAlways; },
        "Never blend camera keys on neighbouring frames");
  }

  void add_picture_options(CLI::App& command) {
    RenderSettings& picture = options_.picture;
    add_value(command, "--size", "WxH", "In pixels; default 1280x720",
              [this](const auto& text) { options_.size = parse_size(text); });
    add_value(command, "--msaa", "N", "Samples a pixel, as far as the driver goes; default 4",
              [this](const auto& text) {
                options_.samples = std::max(static_cast<int>(parse_bounded(text, 0, 64)), 1);
              });
    add_value(command, "--background", "RRGGBB|transparent", "",
              [&picture](const auto& text) { picture.background = parse_background(text); });
    command.add_flag_callback(
        "--no-floor", [&picture] { picture.grid = picture.ground_shadow = false; },
        "Leave out the grid and the ground shadow");
    command.add_flag_callback(
        "--no-self-shadow", [&picture] { picture.self_shadow = false; }, "Shade by the toon alone");
    add_value(command, "--eye", "X,Y,Z", "Fix the camera here",
              [this](const auto& text) { eye_ = parse_point(text); });
    add_value(command, "--target", "X,Y,Z", "Fix the camera on this point",
              [this](const auto& text) { target_ = parse_point(text); });
    add_value(command, "--fov", "DEGREES", "Vertical field of view", [this](const auto& text) {
      options_.fov_degrees = static_cast<float>(parse_bounded(text, 1, 170));
    });
  }

  // Whichever of the two points is not given comes from MMD's default camera.
  void set_fixed_camera() {
    if (!eye_ && !target_) return;
    const Camera usual;
    const glm::vec3 target = target_.value_or(usual.target);
    const glm::vec3 eye = eye_.value_or(target + usual.distance * kAxisZ);
    if (glm::distance(eye, target) < 1e-4f) throw UsageError("--eye and --target are the same point");
    options_.fixed_camera = camera_looking_at(eye, target, options_.fov_degrees.value_or(usual.fov_degrees));
  }

  CLI::App app_;
  Options options_;
  std::vector<std::string> files_;
  std::optional<glm::vec3> eye_;
  std::optional<glm::vec3> target_;
};

}  // namespace

int run_command_line(int argc, const char* const* argv) {
  try {
    return CommandLine().run({argv + 1, argv + argc});
  } catch (const UsageError& error) {
    print_error(fmt::format("{} (see odori --help)", error.what()));
    return kBadUsage;
  } catch (const std::bad_alloc&) {
    print_error("there is not enough memory");
  } catch (const std::exception& error) {
    print_error(error.what());
  }
  return kFailed;
}

}  // namespace odori
