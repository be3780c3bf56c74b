// The slow half of opening files, which touches no editor, so that any thread may do it.
#pragma once

#include "player/project/opening/unpacking.h"
#include "player/project/saving/scene_file.h"

namespace odori {

struct OpenRequest {
  std::vector<std::filesystem::path> paths;
  NewDancers new_dancers = NewDancers::kReplace;
  std::vector<std::filesystem::path> rivals;  // Stages and motions that go when these come.
  MakeBuiltIns built_ins = nullptr;
  SearchHints hints;
  ModelId swapped = ModelId::kNoModel;  // The first model that is read takes the place of this one.
  bool is_open_already = false;         // The scene is only read again to ask where its lost files are.
};

// One of the candidates, in place of any other.
OpenRequest request_for(const Choice& choice, const std::filesystem::path& path);

struct Opened {
  bool changes_look() const { return look || background || lut || !loaded.effects.empty(); }

  OpenRequest request;
  std::optional<SceneReading> scene;  // It replaces all that is open, and the rest is added to it.
  LoadedAssets loaded;
  std::optional<Look> look;
  Attachment background;
  Attachment lut;
  std::vector<Choice> choices;
  Warnings unreadable;
};

// Settings files are left to the editor, as they need their model.
Opened read_files(OpenRequest request, Progress& progress);

// The few things about what has just come into the project that the user would otherwise wonder at, each with
// its file's name.
Warnings troubles_of(const LoadedAssets& loaded, const Project& project);
// Returns those for a whole project, as when it comes from the command line.
Warnings troubles_of(const Project& project);

}  // namespace odori
