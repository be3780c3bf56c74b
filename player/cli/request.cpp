#include "player/cli/request.h"

#include <algorithm>
#include <functional>

#include <fmt/format.h>

#include "base/files/user_folders.h"
#include "base/text.h"
#include "player/cli/direction.h"
#include "player/demo/demo.h"
#include "player/project/line_up.h"
#include "player/project/saving/look_file.h"
#include "player/project/swapping.h"
#include "player/project/timing.h"
#include "player/runtime/trails.h"
#include "player/ui/app/preferences.h"

namespace odori {
namespace {

void use_settings(const std::filesystem::path& path, SettingsKind kind, ModelEntry& entry) {
  visit_settings(entry, kind, [&](auto& document, auto& settings) {
    document.open(path);
    settings = document.saved();
  });
  entry.earlier_swing_settings = entry.swing_settings;
}

std::string list_models(const Project& project) {
  std::vector<std::string> names;
  names.reserve(project.models.size());
  for (const ModelEntry& entry : project.models)
    names.push_back(
        fmt::format("{} is {}", names.size() + 1, path_to_text(entry.prepared->asset->path.filename())));
  return printable(list_some(names, 20));
}

// By its number from 1, the name of its file with or without the extension, or its own name.
const ModelEntry& model_called(const std::string& name, const Project& project, const char* option) {
  std::vector<const ModelEntry*> found;
  for (int number = 0; const ModelEntry& entry : project.models) {
    if (name == std::to_string(++number)) return entry;
    const std::filesystem::path& path = entry.prepared->asset->path;
    const std::array names{path_to_text(path.filename()), path_to_text(path.stem()),
                           entry.prepared->model().name};
    if (std::ranges::count(names, fold_file_name(name), fold_file_name) > 0) found.push_back(&entry);
  }
  if (found.size() == 1) return *found.front();
  throw UsageError(fmt::format("{}: {} called \"{}\"; {}", option,
                               found.empty() ? "no model is" : "several models are", printable(name),
                               list_models(project)));
}

// A project plays without what it has lost, unless that has been supplied since.
void warn_of_lost_files(const SceneReading& reading, const Project& project) {
  const auto is_supplied = [&](const LostFile& lost) {
    const auto has_its_place = [&](const Project& scene) {
      return std::ranges::any_of(scene.models, [&](const ModelEntry& entry) {
        return is_lost(entry) && entry.prepared->asset->path == lost_model(lost.name)->path;
      });
    };
    return has_its_place(reading.scene.project) && !has_its_place(project);
  };
  Warnings causes;
  for (const LostFile& lost : reading.lost) {
    if (lost.is_needed && !is_supplied(lost)) causes.push_back(lost.cause);
  }
  if (!causes.empty())
    causes.push_back(about_file(reading.path.filename(),
                                "it plays without those; --search DIR looks for them in one more folder"));
  print_warnings(causes);
}

bool is_only_sound(const Delivery& delivery) {
  return std::ranges::all_of(delivery.assets,
                             [](const Asset& asset) { return std::holds_alternative<SoundPointer>(asset); });
}

// By file, and once more for the end: how many of the project's models there are up to the one that was named
// last before it. Not every model that is named joins the list: it may be taken for a dance, or fill a lost
// one's place.
std::vector<size_t> count_models_before(const std::vector<std::vector<std::filesystem::path>>& named,
                                        const Project& saved, const Project& project) {
  std::vector<size_t> counts{saved.models.size()};
  std::set<ModelId> claimed;
  for (const std::vector<std::filesystem::path>& of_one_file : named) {
    size_t count = counts.back();
    for (const std::filesystem::path& path : of_one_file) {
      const auto found = std::ranges::find_if(project.models, [&](const ModelEntry& entry) {
        return entry.prepared->asset->path == path && !find_model(saved, entry.id) &&
               !claimed.contains(entry.id);
      });
      if (found == project.models.end()) continue;
      claimed.insert(found->id);
      count = found - project.models.begin() + 1;
    }
    counts.push_back(count);
  }
  return counts;
}

// Settings that are named among the files go to the model before them, like motions.
Project project_of_files(const Options& options, OpeningNotes& notes, std::vector<size_t>& models_before) {
  Unpacked whole;
  std::vector<std::tuple<size_t, std::filesystem::path, SettingsKind>> settings;
  Project project = options.saved ? options.saved->scene.project : Project{};
  project.picture = options.picture;
  for (const auto& [name, path] : options.swaps) {
    if (!options.saved) throw UsageError("--swap: name a scene or a project whose model is to be swapped");
    swap_model(project, model_called(name, project, "--swap").id, load_entry(path));
  }
  const Project saved = project;
  std::vector<std::vector<std::filesystem::path>> named_models;
  for (const std::filesystem::path& path : options.files) {
    named_models.emplace_back();
    if (const auto kind = settings_kind_of(path)) {
      settings.emplace_back(named_models.size() - 1, path, *kind);
      continue;
    }
    if (is_look_file(path)) continue;
    Progress unseen;
    unpack(path, whole, unseen);
    for (const Asset& asset : whole.deliveries.back().assets) {
      if (std::holds_alternative<ModelPointer>(asset)) named_models.back().push_back(path_of(asset));
    }
  }
  if (!options.saved && std::ranges::all_of(whole.deliveries, is_only_sound))
    std::ranges::move(one_by_one(demo::make_assets()), std::back_inserter(whole.deliveries));
  notes.troubles = whole.unreadable;
  std::ranges::move(
      add_to_project(project, LoadedAssets(whole.deliveries, NewDancers::kJoin, FileOrder::kAsNamed), 0),
      std::back_inserter(notes.troubles));
  print_warnings(notes.troubles);
  const bool is_just_a_project = options.saved && options.saved->mmd && whole.deliveries.empty();
  if (lacks_dancer(project) && !is_just_a_project)
    add_to_project(project, {{demo::make_dancer()}}, 0, NewDancers::kJoin);
  notes.choices = open_choices(whole.choices, project);
  for (ModelEntry& entry : project.models) entry.is_placed_by_hand |= !options.lines_up;
  line_up(project);
  models_before = count_models_before(named_models, saved, project);
  for (const auto& [file, path, kind] : settings) {
    const size_t entry = std::max<size_t>(models_before[file], 1) - 1;
    if (entry >= project.models.size()) throw Error(about_file(path, "there is no model for these settings"));
    use_settings(path, kind, project.models[entry]);
  }
  return project;
}

std::string describe_extras(const Choice& choice) {
  std::vector<std::string> names;
  names.reserve(choice.candidates.size());
  for (const std::filesystem::path& path : choice.candidates)
    names.push_back(path_to_text(split_at_clip(path).second.empty() ? path.lexically_relative(choice.pack)
                                                                    : path.filename()));
  return about_file(choice.pack, fmt::format("these {} in it are passed over unless you name them: {}",
                                             choice.kind, list_some(names, 8)));
}

bool has_other_dance(const Project& project, const Choice& choice) {
  return std::ranges::any_of(all_motions(project), [&](const MotionSource& motion) {
    return is_dance(motion) && std::ranges::count(choice.candidates, motion->path) == 0;
  });
}

// A name is that of a bone, or of a part for all of its tips. Returns whether the model has it.
bool add_trail(const std::string& name, ModelEntry& entry) {
  std::set<BoneIndex>& trails = entry.adjustments.trails;
  const PartIndex part = index_of(entry.swing_settings->parts, name);
  const BoneIndex bone = index_of(entry.prepared->model().bones, name);
  if (part != kNone) {
    std::ranges::copy(tips_of_part(entry, part), std::inserter(trails, trails.end()));
  } else if (bone != kNone) {
    trails.insert(bone);
  }
  return part != kNone || bone != kNone;
}

}  // namespace

Project requested_project_as_is(const Options& options, OpeningNotes& notes) {
  if (options.saved) print_warnings(options.saved->warnings);
  std::vector<size_t> models_before;
  Project project = project_of_files(options, notes, models_before);
  if (options.saved && options.saved->mmd) warn_of_lost_files(*options.saved, project);
  project.settings = options.scene;
  project.exporting = options.exporting;
  set_delay(project, options.audio_offset.value_or(project.sound.offset));
  if (options.light_colour || options.light_direction) {
    const Light light = project.light.value_or(Light{});
    project.light = {options.light_colour.value_or(light.colour),
                     options.light_direction.value_or(light.direction)};
  }
  const std::shared_ptr<const PreparedModel> made_for =
      options.made_for ? load_source_body(*options.made_for) : nullptr;
  for (ModelEntry& entry : project.models) {
    if (options.names_physics) entry.physics.reset();
    if (entry.prepared->is_scenery) continue;
    RetargetSettings& retarget = entry.retarget;
    retarget.fits = options.fits.value_or(retarget.fits || made_for);
    retarget.locks_feet = options.locks_feet.value_or(retarget.locks_feet);
    if (made_for) retarget.made_for = made_for;
    if (options.fits == true && !retarget.made_for && !has_retargeted_dance(entry.motions))
      print_note(about_file(entry.prepared->asset->path.filename(),
                            "the fit is an estimate, from a standard body; --made-for MODEL makes it exact"));
    if (options.swing_settings) use_settings(*options.swing_settings, SettingsKind::kSwing, entry);
    if (options.earlier_swing_settings)
      entry.earlier_swing_settings = entry.swing_document->borrow(*options.earlier_swing_settings);
  }
  for (const std::string& name : options.trails) {
    if (std::ranges::count_if(project.models, [&](ModelEntry& entry) { return add_trail(name, entry); }) == 0)
      throw Error(fmt::format("--trails: no model has a part or a bone named \"{}\"", name));
  }
  direct_project(options, models_before, project);
  return project;
}

Project requested_project(const Options& options) {
  if (options.saved && !options.saved->mmd && options.saved->lacks_files()) {
    for (const LostFile& lost : options.saved->lost) print_note(lost.cause);
    throw Error(about_file(options.saved->path,
                           "some of its files are lost; put them anywhere in its folder, name their folder "
                           "with --search, or open it in the "
                           "window and show where they are"));
  }
  OpeningNotes notes;
  Project project = requested_project_as_is(options, notes);
  std::vector<Choice>& choices = notes.choices;
  for (const Choice& choice : choices) {
    const bool are_clips = !split_at_clip(choice.candidates.front()).second.empty();
    if (choice.are_extras && !(are_clips && has_other_dance(project, choice)))
      print_note(describe_extras(choice));
  }
  std::erase_if(choices, std::mem_fn(&Choice::are_extras));
  for (const Choice& choice : choices) {
    print_note(about_file(choice.pack,
                          fmt::format("there are {} {} in it:", choice.candidates.size(), choice.kind)));
    for (const std::filesystem::path& candidate : choice.candidates)
      print_note("  " + path_to_text(candidate));
  }
  if (!choices.empty()) throw Error(about_file(choices.front().pack, "name the files in it that you mean"));
  const bool swings = options.scene.compares || options.scene.physics != Physics::kOff;
  for (const ModelEntry& entry : project.models) {
    if (swings && !entry.swing_document->problem().empty()) throw Error(entry.swing_document->problem());
    if (!entry.ik_document->problem().empty()) throw Error(entry.ik_document->problem());
  }
  return project;
}

SavedScene requested_scene(const Options& options, Project project) {
  SavedScene scene{std::move(project), options.saved ? options.saved->scene.view : SceneView{}};
  scene.view.camera = options.camera;
  return scene;
}

FrameList requested_frames(const Options& options, Frame last_frame, double per_second) {
  try {
    return FrameList::parse(options.frames.value_or(":"), last_frame, per_second);
  } catch (const Error& error) {
    throw UsageError(std::string("--frames: ") + error.what());
  }
}

FrameRange requested_range(const Options& options, Frame last_frame) {
  const FrameList frames = requested_frames(options, last_frame, kFramesPerSecond);
  if (options.frames && options.frames->find(':') == std::string::npos)
    throw UsageError("--frames: give a range, as in 300:1200");
  return {static_cast<int64_t>(frames[0]), static_cast<int64_t>(frames[frames.size() - 1])};
}

const ModelEntry& requested_model(const Options& options, const Project& project) {
  if (options.model) return model_called(*options.model, project, "--model");
  if (std::ranges::count_if(project.models, is_dancer) == 1)
    return *std::ranges::find_if(project.models, is_dancer);
  throw UsageError(options.saved ? "choose a model with --model: " + list_models(project)
                                 : "name one dancer, with its motions");
}

SearchHints with_mmd_folder(SearchHints hints) {
  hints.mmd_folder = PreferencesFile(own_preferences_folder()).saved().mmd_folder;
  return hints;
}

}  // namespace odori
