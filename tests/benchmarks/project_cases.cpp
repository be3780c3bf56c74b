#include "base/files/file_io.h"
#include "formats/mmd/pmx.h"
#include "player/media/textures.h"
#include "player/project/saving/scene_file.h"
#include "player/runtime/scene.h"
#include "tests/benchmarks/cases.h"
#include "tests/support/pmm_writer.h"
#include "tests/support/samples.h"

namespace odori::test {
namespace {

// Every model is a file of its own with the whole dance, and every accessory is keyed throughout.
std::filesystem::path write_large_project(const ModelEntry& entry, const TemporaryFolder& folder) {
  constexpr int kModels = 11;
  constexpr int kAccessories = 29;
  const ModelAsset& asset = *entry.prepared->asset;
  for (size_t index = 0; index < asset.textures.size(); ++index) {
    const std::string name = "Model/" + asset.model.textures[index];
    if (const auto* path = std::get_if<std::filesystem::path>(&asset.textures[index]))
      folder.write(name, read_file(*path));
    if (const auto* bytes = std::get_if<Bytes>(&asset.textures[index])) folder.write(name, *bytes);
  }
  Show show;
  show.seed = 1;
  for (int model = 0; model < kModels; ++model) {
    folder.write(fmt::format("Model/{}.pmx", model), write_pmx(asset.model));
    PmmObject& added = show.add_model(asset.model, fmt::format(R"(C:\MMD\Model\{}.pmx)", model),
                                      entry.motions.front()->motion);
    for (BoneKey& key : added.motion.bones.front().keys)
      key.value.translation.x += 12.0f * static_cast<float>(model);
  }
  std::vector<AccessoryKey> keys(200);
  for (uint32_t frame = 0; AccessoryKey & key : keys) key.frame = 10 * frame++;
  for (int accessory = 0; accessory < kAccessories; ++accessory) {
    folder.write(fmt::format("Accessory/{}.x", accessory), binary_x());
    show.add_accessory(fmt::format(R"(C:\MMD\Accessory\{}.x)", accessory), keys).links = {
        {0, kNone, accessory % kModels, 1}};
  }
  return folder.write("show.pmm", show.written());
}

}  // namespace

// From the file to the first pose, with its textures decoded and its physics settled.
void add_project_cases(const Project& project) {
  add_case("load/project", [entry = project.models.front()](benchmark::State& state) {
    const TemporaryFolder folder;
    const std::filesystem::path path = write_large_project(entry, folder);
    while (state.KeepRunning()) {
      const Project opened = read_scene(path).scene.project;
      for (const ModelEntry& model : opened.models)
        benchmark::DoNotOptimize(decode_textures(*model.prepared->asset));
      Scene(opened).pose_at(0);
    }
  })->UseRealTime();
}

}  // namespace odori::test
