#include "player/demo/demo.h"
#include "player/media/textures.h"
#include "tests/benchmarks/cases.h"
#include "tests/support/roles.h"

namespace odori::test {
namespace {

template <typename Work>
void add_repeated(const char* name, const Work& work) {
  add_case(name, [work](benchmark::State& state) {
    while (state.KeepRunning()) benchmark::DoNotOptimize(work());
  })->UseRealTime();
}

}  // namespace

void add_loading_cases(const Cast& cast) {
  const Role& role = cast.roles.front();
  const std::shared_ptr<const ModelAsset> model = role.rig->asset;
  if (is_built_in(model->path)) {
    add_repeated("load/built_in", demo::make_assets);
  } else {
    add_repeated("load/model", [model] { return load_asset(model->path); });
    add_repeated("load/motion", [role] { return load_asset(role.motions.front()->path); });
  }
  add_repeated("load/rig", [model] { return make_role(model); });
  add_repeated("load/binding", [cast] { return Scene(cast, {}).last_frame(); });
  add_repeated("load/textures", [model] { return decode_textures(*model); });
  Role locked = role;
  locked.tailoring.locks_feet = true;
  add_repeated("load/foot_locks", [locked] {
    Warnings warnings;
    return bind_role(locked, warnings);
  });
}

}  // namespace odori::test
