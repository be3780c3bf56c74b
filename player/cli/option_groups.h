#pragma once

#include <CLI/CLI.hpp>

#include "player/cli/commands.h"

namespace odori {

// Declares options on a command, most of them in groups that several commands share, and reads them into
// Options.
class OptionGroups {
 public:
  using TakeValue = std::function<void(const std::string&)>;

  explicit OptionGroups(Options& options) : options_(options) {}

  // `take` may throw a UsageError, which then gets the option's name.
  static CLI::Option* add_value(CLI::App& command, const std::string& name, const std::string& form,
                                const char* description, const TakeValue& take);

  void add_files(CLI::App& command);
  CLI::Option* add_output(CLI::App& command, const char* form, const char* description,
                          const char* name = "-o,--output");
  void add_json(CLI::App& command);
  void add_model_choice(CLI::App& command);
  void add_subject(CLI::App& command, const std::vector<std::string>& subjects,
                   const char* description);  // --of
  void add_range(CLI::App& command, const char* description = "Default: the whole motion");
  void add_frames(CLI::App& command);
  void add_one_solver(CLI::App& command, const char* description);
  void add_motion_options(CLI::App& command);
  void add_comparison_options(CLI::App& command);
  void add_scene_options(CLI::App& command);  // With the two above.
  void add_msaa(CLI::App& command);
  void add_picture_options(CLI::App& command);
  // The camera, the faces and the start of the dance.
  void add_direction_options(CLI::App& command);

  // If the files include a scene or a look, it makes that the default of the options, and returns true. The
  // arguments must then be read again.
  bool start_from_saved_files();
  // Once the arguments are read, works out what depends on several of them.
  void finish();

 private:
  void add_physics(CLI::App& command, const std::vector<std::string>& words, const char* description);
  void add_look_options(CLI::App& command);
  void place_voices();
  void set_sides();
  void set_fixed_camera();

  Options& options_;
  std::vector<std::filesystem::path> files_;
  std::optional<std::array<Physics, 2>> sides_;
  std::vector<const CLI::App*> directed_commands_;
  Warnings look_warnings_;  // The arguments may be read twice.
  std::optional<glm::vec3> eye_;
  std::optional<glm::vec3> target_;
};

}  // namespace odori
