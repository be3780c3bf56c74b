// Names as the panels show them, worked out once a scene and language so that drawing them does not allocate.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "player/project/project.h"

namespace odori {

struct Label {
  std::string name;
  std::string
      gloss;  // In English; empty if there is none, it would say the same, or the window is in Japanese.
};

struct ModelLabels {
  Label model;
  std::string file;
  std::vector<Label> bones;
  std::vector<Label> morphs;
  std::vector<Label> bodies;
  std::vector<Label> materials;
};

struct SceneLabels {
  std::vector<ModelLabels> models;
  std::map<const MotionAsset*, Label> motions;
};

std::string file_label(const std::filesystem::path& path);

SceneLabels label_project(const Project& project);

// English for a name that is made of the usual words, such as 左人指１. Empty for any other.
std::string translate_name(std::string_view name);

}  // namespace odori
