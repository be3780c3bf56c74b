#include "player/project/mmd/project_files.h"

#include <algorithm>

#include "base/text.h"
#include "base/thread_pool.h"
#include "player/animation/binding.h"

namespace odori {
namespace {

struct ModelReading {
  ModelPointer model;
  std::string problem;
};

ModelReading try_to_read(const std::filesystem::path& path, ArchiveCache& archives) {
  try {
    const Asset asset = load_asset(path, archives);
    if (const auto* model = std::get_if<ModelPointer>(&asset)) return {*model};
    return {nullptr, about_file(path, tr_format("this is no {}", tr("model")))};
  } catch (const Error& error) {
    return {nullptr, error.what()};
  }
}

// More is better.
int64_t agreement(const ModelReading& reading, const Motion& keys) {
  if (!reading.model) return INT64_MIN;
  const Model& model = reading.model->model;
  const int64_t surplus = std::abs(std::ssize(model.bones) - std::ssize(keys.bones));
  if (lacks_track_names(keys)) return -surplus;
  Warnings unheard;
  return -2 * std::ranges::count(bind_tracks(model, keys, unheard).bones, kNone) - surplus;
}

class FileLoader {
 public:
  FileLoader(ProjectSearch& search, ArchiveCache& archives) : search_(search), archives_(archives) {}

  void add(const PmmObject& object, bool is_accessory, MotionPointer keys) {
    constexpr size_t kMostNamesakes = 16;
    ProjectFile& file = files_.emplace_back(
        ProjectFile{&object, is_accessory, decode_project_path(object.path), std::move(keys)});
    std::vector<FoundFile>& found = candidates_.emplace_back(search_.find(object.path));
    // Only a model can be told from its namesakes, by its bones.
    found.resize(std::min(found.size(), is_accessory ? 1 : kMostNamesakes));
    file.effect = identify_effect(found.empty() ? path_from_text(file.name) : found.front().path,
                                  found.empty(), archives_);
    if (!found.empty()) file.found = found.front();
    if (file.effect.kind == EffectFile::Kind::kMatched) return;
    for (const FoundFile& candidate : found) readings_[candidate.path];
  }

  std::vector<ProjectFile> finish() {
    // An archive is quickest to read through one cache, which one thread must have to itself.
    std::vector<std::pair<const std::filesystem::path, ModelReading>*> on_disk;
    for (auto& entry : readings_) {
      place_in_archive(entry.first) ? void(entry.second = try_to_read(entry.first, archives_))
                                    : on_disk.push_back(&entry);
    }
    for_each_in_parallel(on_disk.size(), [&](size_t index) {
      ArchiveCache unused;
      on_disk[index]->second = try_to_read(on_disk[index]->first, unused);
    });
    for_each_in_parallel(files_.size(), [&](size_t index) { make_entry(candidates_[index], files_[index]); });
    return std::move(files_);
  }

 private:
  void make_entry(const std::vector<FoundFile>& candidates, ProjectFile& file) const {
    if (candidates.empty()) file.problem = describe_loss(file.name);
    if (file.effect.kind == EffectFile::Kind::kMatched) return;
    ModelPointer model = lost_model(file.name);
    if (!candidates.empty()) {
      file.found = *std::ranges::max_element(candidates, {}, [&](const FoundFile& candidate) {
        return agreement(readings_.at(candidate.path), file.keys->motion);
      });
      const ModelReading& reading = readings_.at(file.found->path);
      file.problem = reading.problem;
      if (reading.model) model = reading.model;
    }
    const bool is_a_dancer =
        !file.is_accessory && has_body(model->model) && file.effect.kind == EffectFile::Kind::kObject;
    file.entry = make_entry_as(model, !is_a_dancer);
    file.entry->motions = {named_after(*model, file.keys)};
  }

  ProjectSearch& search_;
  ArchiveCache& archives_;
  std::vector<ProjectFile> files_;
  std::vector<std::vector<FoundFile>> candidates_;  // Parallel to files_.
  std::map<std::filesystem::path, ModelReading> readings_;
};

}  // namespace

std::string describe_loss(const std::string& name) {
  return printable(tr_format("{} was not found. The project has it at {}", last_name_in(name), name));
}

std::vector<ProjectFile> load_project_files(const ProjectKeys& keys, ProjectSearch& search,
                                            ArchiveCache& archives) {
  FileLoader loader(search, archives);
  for (const PmmObject& model : keys.project().models) loader.add(model, false, keys.of_model(model));
  for (const PmmObject& accessory : keys.project().accessories)
    loader.add(accessory, true, keys.of_accessory(accessory));
  return loader.finish();
}

}  // namespace odori
