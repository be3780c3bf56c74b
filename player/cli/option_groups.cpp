#include "player/cli/option_groups.h"

#include <ranges>

#include <fmt/format.h>

#include "base/text.h"
#include "player/animation/camera/camera.h"
#include "player/cli/console.h"
#include "player/cli/option_values.h"
#include "player/cli/request.h"
#include "player/cli/setting_options.h"
#include "player/demo/demo.h"
#include "player/look/look_settings.h"
#include "player/look/presets.h"
#include "player/project/saving/look_file.h"

namespace odori {
namespace {

// For an option that may be given several times. `take` gets all its values.
void add_values(CLI::App& command, const char* name, const char* form, const char* description,
                const std::function<void(const std::vector<std::string>&)>& take) {
  command.add_option_function<std::vector<std::string>>(name, take, description)
      ->type_name(form)
      ->allow_extra_args(false);
}

void add_choice(CLI::App& command, const char* name, const std::vector<std::string>& choices,
                const char* description, const OptionGroups::TakeValue& take) {
  OptionGroups::add_value(command, name, "", description, take)->check(CLI::IsMember(choices));
}

}  // namespace

CLI::Option* OptionGroups::add_value(CLI::App& command, const std::string& name, const std::string& form,
                                     const char* description, const TakeValue& take) {
  const auto take_or_blame = [name, take](const std::string& text) {
    try {
      take(text);
    } catch (const UsageError& error) {
      throw UsageError(fmt::format("{}: {}", name.substr(0, name.find(',')), error.what()));
    }
  };
  return command.add_option_function<std::string>(name, take_or_blame, description)->type_name(form);
}

void OptionGroups::add_files(CLI::App& command) {
  const auto take = [this](const std::vector<std::string>& names) {
    files_.clear();
    std::ranges::transform(names, std::back_inserter(files_), path_from_text);
  };
  command
      .add_option_function<std::vector<std::string>>("FILE", take,
                                                     "Models, motions, poses, sounds, archives, folders, and "
                                                     "a scene or an MMD project. A motion goes to the model "
                                                     "before it. None: the built-in demo")
      ->type_name("");
  add_values(command, "--search", "DIR", "One more folder in which to look for lost files",
             [this](const auto& names) {
               options_.hints.folders.clear();
               for (const std::string& name : names) {
                 std::error_code absent;
                 if (!std::filesystem::is_directory(options_.hints.folders.emplace_back(path_from_text(name)),
                                                    absent))
                   throw UsageError(fmt::format("--search: there is no folder {}", printable(name)));
               }
             });
  if (command.get_name() == "info") return;
  add_values(command, "--swap", "MODEL=FILE",
             "Put another model in the place of one, given by its number or name", [this](const auto& pairs) {
               options_.swaps.clear();
               for (const std::string& pair : pairs) {
                 const size_t equals = pair.find('=');
                 if (equals == std::string::npos)
                   throw UsageError("--swap: give MODEL=FILE, as in 1=miku.pmx");
                 options_.swaps.emplace_back(pair.substr(0, equals), path_from_text(pair.substr(equals + 1)));
               }
             });
}

void OptionGroups::add_model_choice(CLI::App& command) {
  add_value(command, "--model", "N|NAME", "Which model, where there are several",
            [this](const auto& text) { options_.model = text; });
}

CLI::Option* OptionGroups::add_output(CLI::App& command, const char* form, const char* description,
                                      const char* name) {
  return add_value(command, name, form, description,
                   [this](const auto& text) { options_.output = path_from_text(text); });
}

void OptionGroups::add_json(CLI::App& command) {
  command.add_flag("--json", options_.json, "Print the report as JSON");
}

void OptionGroups::add_subject(CLI::App& command, const std::vector<std::string>& subjects,
                               const char* description) {
  add_choice(command, "--of", subjects, description, [this](const auto& text) {
    options_.of_camera = text == "camera";
    options_.of_morphs = text == "morphs";
  });
}

void OptionGroups::add_range(CLI::App& command, const char* description) {
  add_value(command, "--frames", "A:B", description, [this](const auto& text) { options_.frames = text; });
}

void OptionGroups::add_frames(CLI::App& command) {
  add_value(command, "--frames", "A:B|A,B,C", "Frames at 30 a second, both ends included; may be fractional",
            [this](const auto& text) { options_.frames = text; });
}

void OptionGroups::add_physics(CLI::App& command, const std::vector<std::string>& words,
                               const char* description) {
  add_choice(command, "--physics", words, description, [this](const auto& word) {
    options_.names_physics = true;
    options_.scene.compares = word == "both";
    if (!options_.scene.compares) options_.scene.physics = parse_physics(word);
  });
}

void OptionGroups::add_one_solver(CLI::App& command, const char* description) {
  add_physics(command, {kPhysicsWords.begin(), kPhysicsWords.end()}, description);
}

void OptionGroups::add_motion_options(CLI::App& command) {
  add_value(command, "--jiggle", "FILE", "Swing settings; default: the model's own .jiggle, if it has one",
            [this](const auto& text) { options_.swing_settings = path_from_text(text); });
  add_toggle(command, "fit", "Fit the motion, and its camera, to this body",
             [this](bool is_on) { options_.fits = is_on; });
  add_value(command, "--made-for", "MODEL", "Fit exactly, from the model that the motion was made for",
            [this](const auto& text) { options_.made_for = path_from_text(text); });
  add_toggle(command, "foot-lock", "Keep planted feet from sliding",
             [this](bool is_on) { options_.locks_feet = is_on; });
  add_setting_options(command, kIkModeSettings, options_.scene.ik);
}

void OptionGroups::add_comparison_options(CLI::App& command) {
  add_value(command, "--sides", "A,B", "Compare these two of auto, bullet, verlet and off",
            [this](const auto& text) { sides_ = parse_sides(text); });
  add_value(command, "--jiggle-before", "FILE",
            "Compare these swing settings, on the first side, with the usual ones",
            [this](const auto& text) { options_.earlier_swing_settings = path_from_text(text); });
}

void OptionGroups::add_scene_options(CLI::App& command) {
  SceneSettings& scene = options_.scene;
  add_physics(command, {"auto", "bullet", "verlet", "off", "both"},
              "What swings hair and skirts. auto: Bullet where there are rigid bodies, else Verlet");
  add_comparison_options(command);
  add_motion_options(command);
  add_toggle(command, "line-up", "Move dancers apart who would stand inside each other",
             [this](bool is_on) { options_.lines_up = is_on; });
  add_toggle(command, "strict-cuts", "Never blend camera keys on neighbouring frames",
             [&scene](bool is_on) { scene.cuts = is_on ? Cuts::kAlways : Cuts::kDetect; });
}

void OptionGroups::add_msaa(CLI::App& command) {
  add_value(command, "--msaa", "N", "Samples a pixel, as far as the driver goes; default 4",
            [this](const auto& text) {
              options_.samples = std::max(static_cast<int>(parse_bounded(text, 0, 64)), 1);
            });
}

void OptionGroups::add_look_options(CLI::App& command) {
  Look& look = options_.picture.look;
  const size_t first = command.get_options().size();
  add_value(command, "--look", "NAME|FILE.look",
            "plain, soft, stage, night or anime, or a saved look. The options below change it",
            [this, &look, &command](const std::string& text) {
              options_.names_look = true;
              Warnings warnings;
              look = is_look_file(path_from_text(text))
                         ? load_look(path_from_text(text), warnings)
                         : look_of(static_cast<Preset>(parse_word(text, kPresetWords)), look);
              look_warnings_ = std::move(warnings);
              // Whoever names a background wants to see it.
              if (command.count("--background") > 0) look.studio.on = look.picture.on = false;
            });
  const auto add_file = [&](const char* name, const char* description, auto& effect) {
    add_value(command, name, "FILE", description,
              [&effect](const std::string& text) { effect.show(attach_file(path_from_text(text))); });
  };
  add_file("--picture-file", "A picture to put behind the scene", look.picture);
  add_file("--lut-file", "A colour filter, as a .cube file or a PNG", look.lut);
  for_each_effect(look, [&](const auto& effect, auto& group) {
    // Setting anything of an effect switches it on, unless its own switch says otherwise.
    const size_t first_setting = command.get_options().size();
    add_setting_options(command, effect.settings, group);
    const std::vector<CLI::Option*> options = command.get_options();
    for (size_t index = first_setting; index < options.size(); ++index)
      options[index]->each([&group](const std::string& /*value*/) { group.on = true; });
    add_setting_options(command, std::tuple(effect.toggle), group);
  });
  const std::vector<CLI::Option*> options = command.get_options();
  for (CLI::Option* option : std::span(options).subspan(first)) option->group("Look");
}

void OptionGroups::add_picture_options(CLI::App& command) {
  RenderSettings& picture = options_.picture;

  // Options take effect in the order that they are added here, so --grid and --ground-shadow win over this.
  add_toggle(command, "floor", "Both the grid and the ground shadow",
             [&picture](bool is_on) { picture.grid = picture.ground_shadow = is_on; });
  add_setting_options(command, std::tuple_cat(kPictureSettings, kLayoutSettings), picture);
  command.get_option("--wipe")->each(
      [&picture](const std::string& /*share*/) { picture.layout = Layout::kWipe; });
  command.get_option("--background")->each([&look = picture.look](const std::string& /*colour*/) {
    look.studio.on = look.picture.on = false;
  });
  add_look_options(command);
  add_value(command, "--light-colour,--light-color", "RRGGBB", "In place of the light keys; MMD's is 9a9a9a",
            [this](const auto& text) { options_.light_colour = parse_colour(text); });
  add_value(command, "--light-direction", "X,Y,Z", "The way it travels; MMD's is -0.5,-1,0.5",
            [this](const auto& text) { options_.light_direction = parse_point(text); });
  add_value(command, "--audio-offset", "SECONDS", "Positive delays the sound", [this](const auto& text) {
    options_.audio_offset = parse_bounded(text, -kLongestDelay, kLongestDelay);
  });
  add_value(command, "--trails", "NAME,...", "Show where these parts' tips, or bones, have been",
            [this](const auto& text) { options_.trails = split(text, ','); });
  add_value(command, "--eye", "X,Y,Z", "Fix the camera here",
            [this](const auto& text) { eye_ = parse_point(text); });
  add_value(command, "--target", "X,Y,Z", "Fix the camera on this point",
            [this](const auto& text) { target_ = parse_point(text); });
  add_value(command, "--fov", "DEGREES", "Vertical field of view", [this](const auto& text) {
    options_.fov_degrees = static_cast<float>(parse_bounded(text, 1, 170));
  });
}

void OptionGroups::add_direction_options(CLI::App& command) {
  Direction& direction = options_.direction;
  directed_commands_.push_back(&command);
  add_choice(command, "--camera", {"motion", "auto", "follow", "keys"},
             "The camera motion, the automatic camera, one that follows the dancers, or a scene's own keys",
             [&direction](const auto& word) {
               direction.camera = static_cast<CameraMode>(parse_word(word, kCameraWords));
             });
  add_value(command, "--camera-style", form_of(kCameraStyleSetting.kind), kCameraStyleSetting.help,
            [&direction](const auto& word) {
              direction.style = static_cast<CameraStyle>(parse_word(word, kCameraStyleWords));
            });
  add_value(command, "--seed", "N", "Another number gives the automatic camera other shots; default 1",
            [&direction](const auto& text) {
              direction.seed = static_cast<uint32_t>(parse_bounded(text, 0, kLargestSeed));
            });
  add_toggle(command, kReframeSetting.flag, kReframeSetting.help,
             [&direction](bool is_on) { direction.reframes = is_on; });
  const auto take_voices = [&direction](const std::vector<std::string>& names) {
    direction.voices.clear();
    for (const std::string& name : names) direction.voices.push_back({0, path_from_text(name)});
  };
  add_values(command, "--lip-sync", "FILE",
             "Move the mouth of the model before it, from a voice or timed labels", take_voices);
  const auto& [blink, look] = kFaceSettings;
  add_toggle(command, blink.flag, blink.help, [&direction](bool is_on) { direction.blinks = is_on; });
  add_toggle(command, look.flag, look.help, [&direction](bool is_on) { direction.looks_at_camera = is_on; });
  add_value(command, "--start", "FRAME",
            "Where the dance begins, so that the song keeps its intro. Negative skips its beginning",
            [&direction](const auto& text) {
              direction.start = static_cast<int32_t>(parse_bounded(text, -kFurthestStart, kFurthestStart));
            });
}

// Counts the files, other than a scene, that were named before each voice. It goes backwards, as CLI11's list
// also holds any earlier reading.
void OptionGroups::place_voices() {
  auto voice = options_.direction.voices.rbegin();
  auto named = files_.end();
  for (const CLI::App* command : directed_commands_) {
    for (const CLI::Option* option : command->parse_order() | std::views::reverse) {
      if (voice == options_.direction.voices.rend()) return;
      if (option->get_name() == "FILE") --named;
      if (option->get_name() == "--lip-sync")
        voice++->files_before = std::count_if(files_.begin(), named, [&](const auto& path) {
          return !options_.saved || path != options_.saved->path;
        });
    }
  }
}

bool OptionGroups::start_from_saved_files() {
  if (std::ranges::count_if(files_, is_scene_file) > 1) throw UsageError("name only one scene or project");
  const auto file = std::ranges::find_if(files_, is_scene_file);
  if (file != files_.end()) {
    const SavedScene& scene =
        options_.saved.emplace(read_scene(*file, demo::make_assets, with_mmd_folder(options_.hints))).scene;
    options_.scene = scene.project.settings;
    options_.picture = scene.project.picture;
    options_.exporting = scene.project.exporting;
    options_.camera = scene.view.camera;
  }
  const auto look = std::ranges::find_if(files_, is_look_file);
  if (look != files_.end()) options_.picture.look = load_look(*look, look_warnings_);
  return file != files_.end() || look != files_.end();
}

void OptionGroups::finish() {
  options_.files = files_;
  print_warnings(look_warnings_);
  if (options_.saved) std::erase(options_.files, options_.saved->path);
  place_voices();
  Direction& direction = options_.direction;
  if (!direction.camera && (direction.seed || direction.style)) direction.camera = CameraMode::kAuto;
  if (direction.camera && (eye_ || target_))
    throw UsageError("--eye and --target fix the camera, so they cannot go with --camera");
  if (direction.camera) options_.camera = {*direction.camera};
  set_fixed_camera();
  set_sides();
}

// Either option asks for a comparison by itself. Two sets of settings are compared under one solver.
void OptionGroups::set_sides() {
  SceneSettings& scene = options_.scene;
  if (options_.earlier_swing_settings && !sides_) {
    const Physics physics = scene.physics == Physics::kAuto ? Physics::kVerlet : scene.physics;
    sides_ = {physics, physics};
  }
  if (!sides_) return;
  scene.compares = true;
  scene.sides = {{{sides_->front(), options_.earlier_swing_settings.has_value()}, {sides_->back()}}};
}

// Whichever of the two points is not given comes from MMD's default camera.
void OptionGroups::set_fixed_camera() {
  if (options_.fov_degrees) options_.camera.free_camera.fov_degrees = *options_.fov_degrees;
  if (!eye_ && !target_) return;
  const Camera usual;
  const glm::vec3 target = target_.value_or(usual.target);
  const glm::vec3 eye = eye_.value_or(target + usual.distance * kAxisZ);
  if (glm::distance(eye, target) < 1e-4f) throw UsageError("--eye and --target are the same point");
  options_.camera = {CameraMode::kFree,
                     camera_looking_at(eye, target, options_.fov_degrees.value_or(usual.fov_degrees))};
}

}  // namespace odori
