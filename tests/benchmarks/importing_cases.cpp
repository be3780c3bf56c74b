#include "player/demo/demo.h"
#include "player/project/opening/loaded_assets.h"
#include "tests/benchmarks/cases.h"
#include "tests/support/avatar.h"
#include "tests/support/files.h"

namespace odori::test {
namespace {

// From the file on disk to the first pose.
void time_opening(benchmark::State& state, ByteView file, const Asset& partner) {
  const TemporaryFolder folder;
  const std::filesystem::path path = folder.write("file", file);
  while (state.KeepRunning()) {
    std::vector<Asset> assets{load_asset(path)};
    assets.insert(std::holds_alternative<ModelPointer>(partner) ? assets.begin() : assets.end(), partner);
    Scene(assemble_project(assets), {}).pose_at(0);
  }
  state.counters["file_mb"] = static_cast<double>(file.size()) / 1e6;
}

}  // namespace

void add_importing_cases() {
  add_case("import/vrm_15_mb", [](benchmark::State& state) {
    time_opening(state, avatar({.detail = 18}).as_glb(), demo::make_dance());
  })->UseRealTime();
  add_case("import/bvh_10_minutes", [](benchmark::State& state) {
    time_opening(state,
                 as_bytes(write_bvh(Performer(kMixamoNaming),
                                    {.frames = 72'000, .rate = 120, .places_every_joint = true})),
                 demo::make_dancer());
  })->UseRealTime();
}

}  // namespace odori::test
