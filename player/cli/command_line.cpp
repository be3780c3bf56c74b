#include "player/cli/command_line.h"

#include <algorithm>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "player/animation/camera.h"
#include "player/cli/commands.h"
#include "player/cli/console.h"
#include "player/cli/option_values.h"
#include "player/demo/demo.h"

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
    add_size_options(play);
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

    CLI::App& render = add_command("render", "Draw pictures or a video; needs no display");
    add_value(render, "-o,--output", "OUT", "name.png, name_%05d.png, name.mp4, name.webm or name.gif",
              [this](const auto& text) { options_.output = text; })
        ->required();
    add_frame_options(render);
    add_scene_options(render);
    add_size_options(render);
    add_picture_options(render);
    add_film_options(render);

    add_swing_commands();

    CLI::App& check = add_command("check", "Find what is wrong with a rig, and with the motion on it");
    check.add_flag("--json", options_.json, "Print JSON");
    check.add_flag("--save-names", options_.saves_names,
                   "Add the suggested name map to the model's .rig file");
    add_motion_options(check);

    add_bake_command();

    CLI::App& bench = add_command("bench", "Time loading, and each frame at 60 a second on one thread");
    bench.add_flag("--json", options_.json, "Print JSON");
    add_value(bench, "--frames", "A:B", "Default: the whole motion",
              [this](const auto& text) { options_.frames = text; });
    add_scene_options(bench);

    CLI::App& scene = add_command("scene", "Save these files and options as a scene");
    add_value(scene, "-o,--output", "OUT.odori", "The scene to write", [this](const auto& text) {
      options_.output = text;
    })->required();
    add_scene_options(scene);
    add_picture_options(scene);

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
      app_.parse(std::vector(arguments));
      // Options win over a scene file, so they are read again on top of it.
      if (!app_.got_subcommand("info") && start_from_scene_file()) app_.parse(arguments);
    } catch (const CLI::Success& help) {
      return app_.exit(help);
    } catch (const CLI::ParseError& error) {
      throw UsageError(error.what());
    }
    options_.files.assign(files_.begin(), files_.end());
    if (options_.saved) std::erase(options_.files, options_.saved->path);
    set_fixed_camera();
    set_sides();

    if (app_.got_subcommand("info")) return run_info(options_) ? kDone : kFailed;
    if (app_.got_subcommand("check")) return run_check(options_) ? kDone : kFailed;
    if (app_.got_subcommand("bake")) run_bake(options_);
    if (app_.got_subcommand("bench")) run_bench(options_);
    if (app_.got_subcommand("compare")) run_compare(options_);
    if (app_.got_subcommand("tune")) run_tune(options_);
    if (app_.got_subcommand("demo")) run_demo(options_);
    if (app_.got_subcommand("play")) run_play(options_);
    if (app_.got_subcommand("pose")) run_pose(options_);
    if (app_.got_subcommand("render")) run_render(options_);
    if (app_.got_subcommand("scene")) run_scene(options_);
    return kDone;
  }

 private:
  using TakeValue = std::function<void(const std::string&)>;

  // Returns whether there is one.
  bool start_from_scene_file() {
    if (std::ranges::count_if(files_, is_scene_file) > 1) throw UsageError("name only one scene");
    const auto file = std::ranges::find_if(files_, is_scene_file);
    if (file == files_.end()) return false;
    const SavedScene& scene = options_.saved.emplace(read_scene(*file, demo::make_assets)).scene;
    options_.scene = scene.settings;
    options_.picture = scene.picture;
    options_.camera = scene.camera;
    return true;
  }

  void add_swing_commands() {
    const auto take_output = [this](const auto& text) { options_.output = text; };
    const auto take_frames = [this](const auto& text) { options_.frames = text; };
    CLI::App& compare = add_command("compare", "Measure Bullet against Verlet, part by part");
    compare.add_flag("--json", options_.json, "Print JSON");
    add_value(compare, "--report", "OUT.html", "Also write a page with plots and pictures", take_output);
    add_value(compare, "--frames", "A:B", "Default: the whole motion", take_frames);
    add_comparison_options(compare);
    add_motion_options(compare);

    CLI::App& tune = add_command("tune", "Find the Verlet settings that follow Bullet most closely");
    add_value(tune, "-o,--output", "OUT.jiggle", "Write the settings to this file, rather than print them",
              take_output);
    tune.add_flag("--json", options_.json, "Print the report as JSON");
    add_value(tune, "--frames", "A:B", "Fit to these; default: 30 seconds of the motion", take_frames);
    add_value(tune, "--seed", "N", "Another number gives another search; default 1",
              [this](const auto& text) {
                options_.seed = static_cast<uint32_t>(parse_bounded(text, 0, UINT32_MAX));
              });
    add_motion_options(tune);
  }

  void add_bake_command() {
    CLI::App& bake = add_command("bake", "Write IK, fit, foot locks and swing as keys that MMD can play");
    add_value(bake, "-o,--output", "OUT.vmd", "The motion to write", [this](const auto& text) {
      options_.output = text;
    })->required();

    add_choice(bake, "--physics", {"auto", "bullet", "verlet", "off"},
               "Whose swing is baked. off leaves it to MMD",
               [this](const auto& text) { choose_physics(text); });
    bake.add_flag("--keep-ik", options_.bake.keeps_ik, "Leave IK to MMD, and write its goals");
    add_value(bake, "--tolerance", "UNITS", "How far thinning the keys may move a bone; default 0.01",
              [this](const auto& text) {
                options_.bake.tolerance = static_cast<float>(parse_bounded(text, 0, 10));
              });
    add_value(bake, "--frames", "A:B", "Default: the whole motion",
              [this](const auto& text) { options_.frames = text; });
    add_choice(bake, "--of", {"bones", "camera"}, "camera writes the fitted camera motion",
               [this](const auto& text) { options_.of_camera = text == "camera"; });
    add_motion_options(bake);
  }

  CLI::App& add_command(const char* name, const char* description) {
    CLI::App& command = *app_.add_subcommand(name, description);
    command
        .add_option("FILE", files_,
                    "Models, motions, poses, sounds, zips, folders and a scene. A motion goes to the model "
                    "before it. None: the built-in demo")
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
    add_value(command, "--fps", "N", "Samples a second inside a range; default 30, or 60 for video",
              [this](const auto& text) { options_.fps = parse_bounded(text, 0.01, 1000); });
  }

  void choose_physics(const std::string& word) {
    options_.names_physics = true;
    options_.scene.compares = word == "both";
    if (!options_.scene.compares) options_.scene.physics = parse_physics(word);
  }

  void add_scene_options(CLI::App& command) {
    SceneSettings& scene = options_.scene;
    add_choice(command, "--physics", {"auto", "bullet", "verlet", "off", "both"},
               "What swings hair and skirts. auto: Bullet where there are rigid bodies, else Verlet",
               [this](const auto& text) { choose_physics(text); });
    add_comparison_options(command);
    add_motion_options(command);
    command.add_flag_callback(
        "--strict-cuts", [&scene] { scene.cuts = Cuts::kAlways; },
        "Never blend camera keys on neighbouring frames");
  }

  void add_comparison_options(CLI::App& command) {
    add_value(command, "--sides", "A,B", "Compare these two of auto, bullet, verlet and off",
              [this](const auto& text) { sides_ = parse_sides(text); });
    add_value(command, "--jiggle-before", "FILE",
              "Compare these swing settings, on the first side, with the usual ones",
              [this](const auto& text) { options_.earlier_jiggle = text; });
  }

  void add_motion_options(CLI::App& command) {
    SceneSettings& scene = options_.scene;
    add_value(command, "--jiggle", "FILE", "Swing settings; default: the model's own .jiggle, if it has one",
              [this](const auto& text) { options_.jiggle = text; });
    command.add_flag("--fit", options_.fits, "Fit the motion, and its camera, to this body");
    add_value(command, "--made-for", "MODEL", "Fit exactly, from the model that the motion was made for",
              [this](const auto& text) { options_.made_for = text; });
    command.add_flag("--foot-lock", options_.locks_feet, "Keep planted feet from sliding");
    command.add_flag_callback(
        "--no-ik", [&scene] { scene.ik.on = false; }, "Switch every IK chain off");
    add_choice(command, "--ik-solver", {kIkSolverWords.begin(), kIkSolverWords.end()},
               "Default: ccd, which is what MMD does",
               [&scene](const auto& text) { scene.ik.solver = parse_ik_solver(text); });
  }

  void add_size_options(CLI::App& command) {
    add_value(command, "--size", "WxH", "In pixels; default 1280x720",
              [this](const auto& text) { options_.size = parse_size(text); });
    add_value(command, "--msaa", "N", "Samples a pixel, as far as the driver goes; default 4",
              [this](const auto& text) {
                options_.samples = std::max(static_cast<int>(parse_bounded(text, 0, 64)), 1);
              });
  }

  void add_picture_options(CLI::App& command) {
    RenderSettings& picture = options_.picture;

    add_value(command, "--background", "RRGGBB|transparent", "",
              [&picture](const auto& text) { picture.background = parse_background(text); });
    command.add_flag_callback(
        "--no-floor", [&picture] { picture.grid = picture.ground_shadow = false; },
        "Leave out the grid and the ground shadow");
    command.add_flag_callback(
        "--no-self-shadow", [&picture] { picture.self_shadow = false; }, "Shade by the toon alone");
    command.add_flag("--dual-quaternions", picture.dual_quaternions, "Keep twisted limbs from thinning");
    add_value(command, "--outline-width", "N", "Times the model's own", [&picture](const auto& text) {
      picture.outline_width = static_cast<float>(parse_bounded(text, 0, 10));
    });
    add_value(command, "--light-colour", "RRGGBB", "In place of the light keys; MMD's is 9a9a9a",
              [this](const auto& text) { options_.light_colour = parse_colour(text); });
    add_value(command, "--light-direction", "X,Y,Z", "The way it travels; MMD's is -0.5,-1,0.5",
              [this](const auto& text) { options_.light_direction = parse_point(text); });
    add_choice(command, "--layout", {"split", "wipe", "ghost"},
               "How two sides share the picture; default split",
               [&picture](const auto& text) { picture.layout = parse_layout(text); });
    add_value(command, "--wipe", "SHARE", "Where the wipe is, from 0 to 1; default 0.5",
              [&picture](const auto& text) {
                picture.layout = Layout::kWipe;
                picture.wipe = static_cast<float>(parse_bounded(text, 0, 1));
              });
    add_value(command, "--audio-offset", "SECONDS", "Positive delays the sound", [this](const auto& text) {
      options_.audio_offset = parse_bounded(text, -kLongestDelay, kLongestDelay);
    });
    add_value(command, "--trails", "NAME,...", "Show where these parts' tips, or bones, have been",
              [this](const auto& text) { options_.trails = parse_names(text); });
    add_value(command, "--eye", "X,Y,Z", "Fix the camera here",
              [this](const auto& text) { eye_ = parse_point(text); });
    add_value(command, "--target", "X,Y,Z", "Fix the camera on this point",
              [this](const auto& text) { target_ = parse_point(text); });
    add_value(command, "--fov", "DEGREES", "Vertical field of view", [this](const auto& text) {
      options_.fov_degrees = static_cast<float>(parse_bounded(text, 1, 170));
    });
  }

  void add_film_options(CLI::App& command) {
    const auto add_count = [&](const char* name, const char* description, int most, int& count) {
      add_value(command, name, "N", description,
                [most, &count](const auto& text) { count = static_cast<int>(parse_bounded(text, 1, most)); });
    };
    add_count("--supersample", "Draw N times as large, and shrink", kMostSupersampling,
              options_.look.supersampling);
    add_count("--motion-blur", "Blend N moments of each picture", kMostShutterSamples,
              options_.look.shutter_samples);
    add_count("--hold", "Change the pose only every N frames, as in anime", 30, options_.look.hold);
  }

  // Either option asks for a comparison by itself. Two sets of settings are compared under one solver.
  void set_sides() {
    SceneSettings& scene = options_.scene;
    if (options_.earlier_jiggle && !sides_) {
      const Physics physics = scene.physics == Physics::kAuto ? Physics::kVerlet : scene.physics;
      sides_ = {physics, physics};
    }
    if (!sides_) return;
    scene.compares = true;
    scene.sides = {{{sides_->front(), options_.earlier_jiggle.has_value()}, {sides_->back()}}};
  }

  // Whichever of the two points is not given comes from MMD's default camera.
  void set_fixed_camera() {
    if (options_.fov_degrees) options_.camera.free_camera.fov_degrees = *options_.fov_degrees;
    if (!eye_ && !target_) return;
    const Camera usual;
    const glm::vec3 target = target_.value_or(usual.target);
    const glm::vec3 eye = eye_.value_or(target + usual.distance * kAxisZ);
    if (glm::distance(eye, target) < 1e-4f) throw UsageError("--eye and --target are the same point");
    options_.camera = {CameraMode::kFree,
                       camera_looking_at(eye, target, options_.fov_degrees.value_or(usual.fov_degrees))};
  }

  CLI::App app_;
  Options options_;
  std::vector<std::string> files_;
  std::optional<std::array<Physics, 2>> sides_;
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
