#include "player/demo/demo.h"
#include "player/media/textures.h"
#include "tests/benchmarks/cases.h"
#include "tests/support/model_entries.h"

namespace odori::test {
namespace {

template <typename Work>
void add_repeated(const char* name, const Work& work) {
  add_case(name, [work](benchmark::State& state) {
    while (state.KeepRunning()) benchmark::DoNotOptimize(work());
  })->UseRealTime();
}

}  // namespace

void add_loading_cases(const Project& project) {
  const ModelEntry& entry = project.models.front();
  const std::shared_ptr<const ModelAsset> model = entry.prepared->asset;
  if (is_built_in(model->path)) {
    add_repeated("load/built_in", demo::make_assets);
  } else {
    add_repeated("load/model", [model] { return load_asset(model->path); });
    add_repeated("load/motion", [entry] { return load_asset(entry.motions.front()->path); });
  }
  add_repeated("load/rig", [model] { return make_entry(model); });
  add_repeated("load/binding", [project] { return Scene(project, {}).last_frame(); });
  add_repeated("load/textures", [model] { return decode_textures(*model); });
  ModelEntry locked = entry;
  locked.retarget.locks_feet = true;
  add_repeated("load/foot_locks", [locked] {
    Warnings warnings;
    return bind_model(locked, warnings);
  });
}

}  // namespace odori::test
