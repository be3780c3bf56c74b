#include "player/ui/app/loader.h"

#include "player/demo/demo.h"

namespace odori {

namespace {

Loaded load_with_textures(OpenRequest request, Progress& progress) {
  request.built_ins = demo::make_assets;
  progress.expect(kUnpackingWork);
  Loaded loaded{read_files(std::move(request), progress)};
  const std::optional<SceneReading>& saved = loaded.opened.scene;
  if (saved) add_textures_of(saved->scene.project.models, loaded.textures, progress);
  std::vector<ModelEntry> models;
  std::ranges::transform(loaded.opened.loaded.models, std::back_inserter(models),
                         &LoadedItem<ModelEntry>::item);
  add_textures_of(models, loaded.textures, progress);
  return loaded;
}

}  // namespace

void add_textures_of(std::span<const ModelEntry> models, TexturesByModel& textures, Progress& progress) {
  for (const ModelEntry& entry : models) {
    if (!textures.contains(entry.prepared->asset))
      textures[entry.prepared->asset] = decode_textures(*entry.prepared->asset);
    progress.add(kUnpackingWork / std::ssize(models));
  }
}

void Loader::cancel() {
  requests_.clear();
  job_.reset();
}

std::optional<Loaded> Loader::collect_next() {
  if (!job_ && !requests_.empty()) {
    path_ = requests_.front().paths.front();
    job_.emplace([request = std::move(requests_.front())](Progress& progress) {
      return load_with_textures(request, progress);
    });
    requests_.pop_front();
  }
  std::string problem;
  std::optional<Loaded> loaded = collect(job_, problem);
  if (!problem.empty()) loaded.emplace().opened.unreadable = {about_file(path_, problem)};
  return loaded;
}

}  // namespace odori
