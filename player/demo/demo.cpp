#include "player/demo/demo.h"

#include "formats/mmd/pmd.h"
#include "formats/mmd/pmx.h"
#include "formats/mmd/vmd.h"

namespace odori::demo {

std::vector<Asset> make_assets() { return {make_dancer(), make_dance(), make_camera()}; }

std::vector<File> make_files() {
  const auto dancer = make_dancer();
  Warnings known_losses;  // In PMD her outlines are black, and her skirt blends two bones rather than four.
  std::vector<File> files{{"dancer.pmx", write_pmx(dancer->model)},
                          {"dancer.pmd", write_pmd(dancer->model, known_losses)},
                          {"dance.vmd", write_vmd(make_dance()->motion)},
                          {"camera.vmd", write_vmd(make_camera()->motion)}};
  for (size_t texture = 0; texture < dancer->textures.size(); ++texture) {
    files.push_back({dancer->model.textures[texture], std::get<Bytes>(dancer->textures[texture])});
  }
  return files;
}

}  // namespace odori::demo
