#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include <glm/vec2.hpp>

#include "base/json/json_leftovers.h"
#include "base/problems.h"
#include "base/translation.h"

namespace odori {

inline constexpr int kPreferencesVersion = 1;
inline constexpr int kAutomaticSamples = 0;

enum class Tab : uint8_t {
  kScene,
  kFixes,
  kMorphs,
  kBones,
  kFit,
  kCamera,
  kLook,
  kView,
  kSwing,
  kCompare,
  kIk,
  kDoctor
};
inline constexpr std::array<std::string_view, 12> kTabWords{
    "scene", "fixes", "morphs", "bones", "fit", "camera", "look", "view", "swing", "compare", "ik", "doctor"};

// What the window remembers from one evening to the next.
struct Preferences {
  std::optional<glm::ivec2> size;  // While it is not maximised.
  bool is_maximised = false;
  std::optional<float> scale;        // Else the display's.
  std::optional<Language> language;  // Else the system's.
  Tab tab = Tab::kScene;
  int samples = kAutomaticSamples;
  float volume = 0.8f;
  std::filesystem::path folder;

  std::vector<std::filesystem::path> recent_files;  // The newest first.
  std::filesystem::path mmd_folder;                 // Where projects look for their files.

  bool operator==(const Preferences&) const = default;
};

void add_recent_file(const std::filesystem::path& path, Preferences& preferences);

// A file that cannot be read, as a later version's cannot, is left as it is.
class PreferencesFile {
 public:
  // With no folder, nothing is remembered.
  explicit PreferencesFile(const std::filesystem::path& folder);

  const Preferences& saved() const { return saved_; }
  const Warnings& warnings() const { return warnings_; }

  // Writes them if they have changed, and if it can.
  void keep(const Preferences& preferences);

 private:
  std::filesystem::path path_;
  Preferences saved_;
  Leftovers leftovers_;
  Warnings warnings_;
};

}  // namespace odori
