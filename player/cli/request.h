// What the options ask for, as the values that the rest of the program works with.
#pragma once

#include "player/analysis/comparison.h"
#include "player/cli/commands.h"
#include "player/cli/console.h"
#include "player/project/opening/unpacking.h"
#include "player/project/saved_scene.h"
#include "player/runtime/frame_list.h"
#include "player/runtime/viewpoint.h"

namespace odori {

struct OpeningNotes {
  std::vector<Choice> choices;
  Warnings troubles;  // What could not be read, or was passed over. They have been printed.
};

// The files that were named. With none, the built-in demo; with motions but no dancer, the built-in dancer
// too. Of several files of a kind in a pack, it takes the first.
Project requested_project_as_is(const Options& options, OpeningNotes& notes);

// The same, but it throws if a model's settings cannot be read, or if a pack leaves a choice. The window can
// show the defaults and say so, but nobody is watching a long job.
Project requested_project(const Options& options);

// That project, with the view that the options ask for.
SavedScene requested_scene(const Options& options, Project project);

// Those of --frames, or else of the whole motion. Throws a UsageError.
FrameList requested_frames(const Options& options, Frame last_frame, double per_second);

// The first and last of those, for a job that needs every frame between them.
FrameRange requested_range(const Options& options, Frame last_frame);

// That of --model, or else the only dancer. Throws a UsageError.
const ModelEntry& requested_model(const Options& options, const Project& project);

// With the folder of MMD's that the window remembers.
SearchHints with_mmd_folder(SearchHints hints);

// `work` takes a Progress&, which is shown as a bar.
template <typename Result, typename Work>
Result run_with_progress(Work work) {
  Job<Result> job(work);
  ProgressBar bar(100);
  while (!job.finishes_within(std::chrono::milliseconds(100)))
    bar.show(static_cast<size_t>(100 * job.share_done()));
  return job.take();
}

}  // namespace odori
