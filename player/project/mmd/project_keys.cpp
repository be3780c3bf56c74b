#include "player/project/mmd/project_keys.h"

#include <fmt/format.h>

#include "base/files/file_io.h"
#include "base/text.h"

namespace odori {
namespace {

constexpr const char* kViewName = "#camera";
std::string model_name(const PmmObject& model) { return fmt::format("#model{}", model.slot + 1); }
std::string accessory_name(const PmmObject& accessory) {
  return fmt::format("#accessory{}", accessory.slot + 1);
}

// A new project has this as 0.602, where a scene without keys has 154/255. MMD shows both as 154.
bool is_usual_light(const std::vector<LightKey>& keys) {
  return keys.size() == 1 && keys.front().value.direction == Light{}.direction &&
         glm::distance(keys.front().value.colour, Light{}.colour) < 0.005f;
}

}  // namespace

bool is_project_file(const std::filesystem::path& path) {
  const Bytes start = read_start_of_file(path, kSniffedBytes);
  return looks_like_pmm(start) ||
         (has_extension(path_to_text(path), kProjectExtension) && !looks_like_asset(start));
}

ProjectKeys::ProjectKeys(const std::filesystem::path& path, ArchiveCache& archives) : path_(path) {
  const Bytes bytes = archives.read(path);
  try {
    project_ = read_pmm(bytes, warnings_);
  } catch (const Error& error) {
    throw Error(about_file(path, error.what()));
  }
  if (is_usual_light(project_.view.light)) project_.view.light.clear();
  add(kViewName, std::move(project_.view));
  for (PmmObject& model : project_.models) add(model_name(model), std::move(model.motion));
  for (PmmObject& accessory : project_.accessories)
    add(accessory_name(accessory), std::move(accessory.motion));
}

void ProjectKeys::add(const std::string& name, Motion motion) {
  motions_[name] =
      std::make_shared<MotionAsset>(MotionAsset{.path = std::filesystem::path(path_) += name,
                                                .format = {.name = "PMM", .kind = FormatKind::kMotion},
                                                .motion = std::move(motion)});
}

MotionPointer ProjectKeys::of_model(const PmmObject& model) const { return named(model_name(model)); }
MotionPointer ProjectKeys::of_accessory(const PmmObject& accessory) const {
  return named(accessory_name(accessory));
}
MotionPointer ProjectKeys::of_view() const { return named(kViewName); }

MotionPointer ProjectKeys::named(const std::string& name) const {
  const auto found = motions_.find(name);
  return found == motions_.end() ? nullptr : found->second;
}

MotionPointer named_after(const ModelAsset& model, MotionPointer keys) {
  if (model.is_lost || !lacks_track_names(keys->motion)) return keys;
  const auto named = std::make_shared<MotionAsset>(*keys);
  named->named_after = model.path;
  if (!name_tracks(model.model, named->motion))
    named->warnings.push_back(
        tr_format("{} is not the model that these keys were made for. A project this old does not name its "
                  "bones, so the wrong ones may move until you supply that model",
                  printable(path_to_text(model.path.filename()))));
  return named;
}

}  // namespace odori
