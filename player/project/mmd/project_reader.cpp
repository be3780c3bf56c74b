#include "player/project/mmd/project_reader.h"

#include <algorithm>

#include "base/text.h"
#include "formats/mmd/emm.h"
#include "player/project/mmd/project_links.h"
#include "player/project/saving/look_file.h"

namespace odori {
namespace {

// People set sizes in MMD that they would never wait for, so one beyond 4K gives only its shape.
std::optional<glm::ivec2> size_to_export(glm::ivec2 saved) {
  constexpr int kLongestSide = 4096;
  constexpr double kUsualSide = 1920;
  const int longer = std::max(saved.x, saved.y);
  if (std::min(saved.x, saved.y) < 2) return std::nullopt;
  if (longer <= kLongestSide) return saved;
  return glm::max(2 * glm::ivec2(glm::round(glm::dvec2(saved) * (kUsualSide / 2 / longer))), 2);
}

bool is_solid_stage(const ModelEntry& entry, bool is_additive) {
  const std::vector<AccessoryKey>& keys = entry.motions.front()->motion.accessory;
  return looks_like_stage(entry.prepared->model()) && !is_additive &&
         std::ranges::all_of(keys, [](const AccessoryKey& key) { return key.value.opacity == 1; }) &&
         std::ranges::all_of(entry.prepared->model().materials,
                             [](const Material& material) { return material.shading.diffuse.a > 0.9f; });
}

// Some accessories come first, then the models, and then the other accessories. A solid stage at the very
// start needs no number, as that is where odori draws it anyway. It then leaves no fringes round its
// cut-outs.
void number_in_draw_order(std::span<ProjectFile> files, int32_t accessories_before_models) {
  std::multimap<std::pair<int, int32_t>, std::pair<ModelEntry*, bool>> in_order;
  for (ProjectFile& file : files) {
    const int32_t order = file.object->draw_order;
    const int group = order < accessories_before_models ? 0 : 2;
    if (file.entry)
      in_order.emplace(std::pair(file.is_accessory ? group : 1, order),
                       std::pair(&*file.entry, is_solid_stage(*file.entry, file.object->is_additive)));
  }
  for (int number = 0; const auto& [rank, drawn] : in_order) {
    const auto& [entry, is_solid] = drawn;
    Appearance& appearance = entry->adjustments.appearance;
    appearance.number = ++number;
    if (number > 1 || !is_solid) appearance.order = DrawOrder::kNumbered;
  }
}

void apply_assignments(const EmmObject& assigned, ModelEntry& entry) {
  Appearance& appearance = entry.adjustments.appearance;
  appearance.is_hidden |= assigned.hidden.contains(kNone);
  for (MaterialIndex index = 0; index < count_of(entry.prepared->model().materials); ++index) {
    auto emitter = assigned.emitters.find(index);
    if (emitter == assigned.emitters.end()) emitter = assigned.emitters.find(kNone);
    const std::string shader =
        emitter == assigned.emitters.end() ? "" : fold_file_name(last_name_in(emitter->second));
    // AL_Object is the one that AutoLuminous gives to everything by itself.
    const bool glows =
        shader.starts_with("al_") && !shader.starts_with("al_object") && !shader.starts_with("al_blackmask");
    appearance.set(index, {.is_hidden = assigned.hidden.contains(index), .glow = glows ? 1.0f : 0});
  }
}

class ProjectReader {
 public:
  ProjectReader(const std::filesystem::path& path, const SearchHints& hints)
      : keys_(path, archives_),
        search_(path, hints, archives_),
        reading_{.path = path, .warnings = keys_.warnings()} {}

  SceneReading read() {
    const Pmm& saved = keys_.project();
    facts_ = {
        .version = saved.version, .models = saved.models.size(), .accessories = saved.accessories.size()};
    std::vector<ProjectFile> files = load_project_files(keys_, search_, archives_);
    project().camera_links = link_project_files(files, saved.camera_links, reading_.warnings);
    number_in_draw_order(files, saved.accessories_before_models);
    take_assignments(files);
    for (ProjectFile& file : files) add(file);
    take_settings(saved);
    take_media(saved);

    warn_of_lost_parents();
    if (!guessed_.empty())
      reading_.warnings.push_back(
          tr_format("these were found by their names alone: {}", list_some(guessed_, 6)));
    std::ranges::move(describe_effects(facts_.effects), std::back_inserter(reading_.warnings));
    for (std::string& warning : reading_.warnings) warning = about_file(reading_.path.filename(), warning);
    reading_.mmd = std::move(facts_);
    return std::move(reading_);
  }

 private:
  Project& project() { return reading_.scene.project; }

  void note_lost(const std::string& name, const std::string& cause, bool is_needed = true) {
    if (std::ranges::count(reading_.lost, name, &LostFile::name) == 0)
      reading_.lost.push_back({name, cause, is_needed});
  }

  void note_found(const FoundFile& found) {
    const std::string name = printable(path_to_text(found.path));
    if (found.has_moved && std::ranges::count(guessed_, name) == 0) guessed_.push_back(name);
    if (facts_.mmd_folder.empty() && !place_in_archive(found.path))
      facts_.mmd_folder = mmd_folder_of(found.path);
  }

  std::vector<EmmObject> read_assignments() {
    const std::string name = path_to_text(reading_.path.stem()) + ".emm";
    try {
      const std::optional<std::filesystem::path> path = archives_.find_beside(reading_.path, name);
      return path ? read_emm(archives_.read(*path)) : std::vector<EmmObject>{};
    } catch (const Error& error) {
      reading_.warnings.push_back(about_file(path_from_text(name), error.what()));
      return {};
    }
  }

  // Either file may have a path that starts at MMD's own folder, so the longest tail in common decides.
  // Objects with the same path go in turn.
  void take_assignments(std::span<ProjectFile> files) {
    std::vector<EmmObject> assignments = read_assignments();
    std::vector<std::string> paths;
    for (const EmmObject& object : assignments) {
      const std::vector<std::string> tails = tails_of_path(object.path);
      paths.push_back(tails.empty() ? "" : '/' + fold_file_name(tails.front()));
    }
    for (ProjectFile& file : files) {
      for (const std::string& tail : tails_of_path(fold_file_name(file.name))) {
        const auto path = std::ranges::find_if(
            paths, [&](const std::string& other) { return other.ends_with('/' + tail); });
        if (path == paths.end()) continue;
        path->clear();
        take_assignment(assignments[path - paths.begin()], file);
        break;
      }
    }
  }

  void take_assignment(const EmmObject& assigned, ProjectFile& file) {
    using enum EffectFile::Kind;
    if (file.entry) apply_assignments(assigned, *file.entry);
    if (file.effect.kind == kObject && !assigned.shaders.empty()) file.effect.kind = kShadedObject;
    if (file.effect.kind == kMatched && assigned.hidden.contains(kNone)) switched_off_.insert(&file);
  }

  void add(ProjectFile& file) {
    using enum EffectFile::Kind;
    const EffectFile::Kind kind = file.effect.kind;
    if (!file.problem.empty()) note_lost(file.name, file.problem, kind == kObject || kind == kShadedObject);
    if (file.found && file.problem.empty()) note_found(*file.found);
    if (switched_off_.contains(&file)) return;
    if (kind != kObject) facts_.effects.push_back(file.effect);
    if (!file.entry) {
      take_up_effect(file.effect, project().picture.look);
      project().effects.push_back({file.effect.effect, file.effect.name, file.keys});
      return;
    }
    if (file.is_accessory && kind == kStandIn && !file.problem.empty()) return;
    ModelEntry& entry = project().models.emplace_back(std::move(*file.entry));
    entry.is_placed_by_hand = true;
    Appearance& appearance = entry.adjustments.appearance;
    appearance.is_hidden |= kind == kStandIn;
    appearance.is_additive = file.object->is_additive;
    appearance.has_self_shadow = file.object->has_self_shadow;
    appearance.outline_width = std::min(file.object->outline_width, 10.0f);
  }

  void warn_of_lost_parents() {
    for (const ModelEntry& parent : project().models) {
      const auto hangs_from_it = [&](const ModelEntry& entry) {
        return !is_lost(entry) && std::ranges::count(entry.links, parent.id, &ParentLink::parent) > 0;
      };
      if (is_lost(parent) && (std::ranges::any_of(project().models, hangs_from_it) ||
                              std::ranges::count(project().camera_links, parent.id, &CameraLink::parent) > 0))
        reading_.warnings.push_back(
            tr_format("whatever follows a bone of {} is out of place until that is found",
                      printable(path_to_text(parent.prepared->asset->path.filename()))));
    }
  }

  void take_settings(const Pmm& saved) {
    project().view_motions = {keys_.of_view()};
    if (!saved.has_physics) project().settings.physics = Physics::kOff;
    RenderSettings& picture = project().picture;
    picture.background = {glm::vec3(saved.has_black_background ? 0 : 1), 1};
    picture.grid = saved.shows_axes;
    picture.ground_shadow = saved.has_ground_shadow;
    const std::optional<glm::ivec2> size = project().exporting.size = size_to_export(saved.output_size);
    if (size && size != saved.output_size)
      reading_.warnings.push_back(tr_format("its size of {}x{} is very large, so exports start out at {}x{}",
                                            saved.output_size.x, saved.output_size.y, size->x, size->y));
    if (saved.loop)
      reading_.scene.view.loop = {static_cast<Frame>(saved.loop->first),
                                  static_cast<Frame>(saved.loop->last)};
  }

  template <typename Take>
  void take_file(const std::string& stored, Take take) {
    if (stored.empty()) return;
    const std::string name = decode_project_path(stored);
    try {
      const std::vector<FoundFile> found = search_.find(stored);
      if (found.empty()) throw Error(describe_loss(name));
      take(found.front().path);
      note_found(found.front());
    } catch (const Error& error) {
      note_lost(name, error.what());
    }
  }

  void take_media(const Pmm& saved) {
    take_file(saved.sound, [&](const std::filesystem::path& path) {
      const Asset asset = load_asset(path, archives_);
      if (!std::holds_alternative<SoundPointer>(asset))
        throw Error(about_file(path, tr_format("this is no {}", tr("sound"))));
      project().sound.asset = std::get<SoundPointer>(asset);
    });
    if (!project().sound.asset && !saved.sound.empty())
      project().sound.lost_name = last_name_in(decode_project_path(saved.sound));
    take_file(saved.background_picture, [&](const std::filesystem::path& path) {
      project().picture.look.picture.show(attach_file(path));
    });
    if (!project().picture.look.picture.file && !saved.background_picture.empty())
      project().lost_picture = last_name_in(decode_project_path(saved.background_picture));
    if (!saved.background_video.empty())
      reading_.warnings.emplace_back(tr("odori cannot play a video behind the scene, so that is left out"));
  }

  ArchiveCache archives_;
  ProjectKeys keys_;
  ProjectSearch search_;
  SceneReading reading_;
  MmdFacts facts_;
  std::vector<std::string> guessed_;
  std::set<const ProjectFile*> switched_off_;
};

}  // namespace

SceneReading read_project(const std::filesystem::path& path, const SearchHints& hints) {
  return ProjectReader(path, hints).read();
}

}  // namespace odori
