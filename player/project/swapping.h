// Putting one model in the place of another.
#pragma once

#include "player/project/project.h"

namespace odori {

// The newcomer takes over its keys, its links both ways, its place and its turn in the drawing. What belonged
// to the old model's own bones, morphs and materials goes with that.
void swap_model(Project& project, ModelId id, ModelEntry newcomer);

// For swap_model(). Throws an Error unless the file is a model.
ModelEntry load_entry(const std::filesystem::path& path);

// The lost models whose places a model takes when it is opened: all that have the name of its file. With
// `may_stand_in`, a dancer otherwise takes that of the first lost dancer.
std::vector<ModelId> places_waiting_for(const Project& project, const ModelEntry& newcomer,
                                        bool may_stand_in);

}  // namespace odori
