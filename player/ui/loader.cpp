#include "player/ui/loader.h"

#include "player/demo/demo.h"

namespace odori {

namespace {

Loaded load_with_textures(OpenRequest request, Progress& progress) {
  request.built_ins = demo::make_assets;
  progress.expect(kUnpackingWork);
  Loaded loaded{read_files(std::move(request), progress)};
  std::vector<Role> roles = loaded.opened.arrivals.roles;
  if (loaded.opened.scene)
    std::ranges::copy(loaded.opened.scene->scene.cast.roles, std::back_inserter(roles));
  for (const Role& role : roles) {
    if (!loaded.textures.contains(role.rig->asset))
      loaded.textures[role.rig->asset] = decode_textures(*role.rig->asset);
    progress.add(kUnpackingWork / std::ssize(roles));
  }
  return loaded;
}

}  // namespace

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
