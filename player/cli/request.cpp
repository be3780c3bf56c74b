#include "player/cli/request.h"

#include <algorithm>
#include <functional>

#include <fmt/format.h>

#include "formats/text.h"
#include "player/demo/demo.h"
#include "player/scene/trails.h"

namespace odori {
namespace {

void use_settings(const std::filesystem::path& path, SettingsKind kind, Role& role) {
  visit_settings(role, kind, [&](auto& document, auto& settings) {
    document.open(path);
    settings = document.saved();
  });
  role.earlier_jiggle = role.jiggle;
}

std::vector<Asset> or_the_demo(std::vector<Asset> assets) {
  const bool is_only_sound = std::ranges::all_of(assets, [](const Asset& asset) {
    return std::holds_alternative<std::shared_ptr<const SoundAsset>>(asset);
  });
  if (is_only_sound) std::ranges::move(demo::make_assets(), std::back_inserter(assets));
  return assets;
}

// Settings that are named among the files go to the model before them, like motions.
Cast cast_of_files(const Options& options, std::vector<Choice>& choices) {
  std::vector<Unpacked> all;
  std::vector<std::tuple<size_t, std::filesystem::path, SettingsKind>> settings;
  size_t models = options.saved ? options.saved->scene.cast.roles.size() : 0;
  for (const std::filesystem::path& path : options.files) {
    if (const auto kind = settings_kind_of(path)) {
      settings.emplace_back(std::max<size_t>(models, 1) - 1, path, *kind);
      continue;
    }
    for (const Asset& asset : all.emplace_back(unpack(path)).assets)
      models += std::holds_alternative<std::shared_ptr<const ModelAsset>>(asset);
  }
  const Unpacked whole = combine(std::move(all));
  print_warnings(whole.unreadable);
  choices.insert(choices.end(), whole.choices.begin(), whole.choices.end());
  Cast cast = options.saved ? options.saved->scene.cast : assemble_cast(or_the_demo(whole.assets));
  if (options.saved) add_to_cast(cast, whole.assets, 0, NewDancers::kJoin);
  if (lacks_dancer(cast)) add_to_cast(cast, {{demo::make_dancer()}}, 0, NewDancers::kJoin);
  for (const auto& [role, path, kind] : settings) {
    if (role >= cast.roles.size()) throw Error(about_file(path, "there is no model for these settings"));
    use_settings(path, kind, cast.roles[role]);
  }
  return cast;
}

// A name is that of a bone, or of a part for all of its tips. Returns whether the model has it.
bool add_trail(const std::string& name, Role& role) {
  std::set<BoneIndex>& trails = role.adjustments.trails;
  const PartIndex part = index_of(role.jiggle->parts, name);
  const BoneIndex bone = index_of(role.rig->model().bones, name);
  if (part != kNone) {
    std::ranges::copy(tips_of_part(role, part), std::inserter(trails, trails.end()));
  } else if (bone != kNone) {
    trails.insert(bone);
  }
  return part != kNone || bone != kNone;
}

}  // namespace

Cast requested_cast_as_is(const Options& options, std::vector<Choice>& choices) {
  if (options.saved) print_warnings(options.saved->warnings);
  Cast cast = cast_of_files(options, choices);
  cast.sound.offset = options.audio_offset.value_or(cast.sound.offset);
  if (options.light_colour || options.light_direction) {
    const Light light = cast.light.value_or(Light{});
    cast.light = {options.light_colour.value_or(light.colour),
                  options.light_direction.value_or(light.direction)};
  }
  const std::shared_ptr<const Rig> made_for =
      options.made_for ? load_source_body(*options.made_for) : nullptr;
  for (Role& role : cast.roles) {
    if (options.names_physics) role.physics.reset();
    if (role.rig->is_scenery) continue;
    Tailoring& tailoring = role.tailoring;
    tailoring.fits |= options.fits || made_for;
    tailoring.locks_feet |= options.locks_feet;
    if (made_for) tailoring.made_for = made_for;
    if (options.fits && !tailoring.made_for)
      print_note(about_file(role.rig->asset->path.filename(),
                            "the fit is an estimate, from a standard body; --made-for MODEL makes it exact"));
    if (options.jiggle) use_settings(*options.jiggle, SettingsKind::kSwing, role);
    if (options.earlier_jiggle) role.earlier_jiggle = role.jiggle_document->borrow(*options.earlier_jiggle);
  }
  for (const std::string& name : options.trails) {
    if (std::ranges::count_if(cast.roles, [&](Role& role) { return add_trail(name, role); }) == 0)
      throw Error(fmt::format("--trails: no model has a part or a bone named \"{}\"", name));
  }
  return cast;
}

Cast requested_cast(const Options& options) {
  if (options.saved && !options.saved->lost.empty()) {
    for (const LostFile& lost : options.saved->lost) print_note(lost.cause);
    throw Error(about_file(options.saved->path,
                           "some of its files are lost; put them anywhere in its folder, or open it in the "
                           "window and show where they are"));
  }
  std::vector<Choice> choices;
  Cast cast = requested_cast_as_is(options, choices);
  std::erase_if(choices, std::mem_fn(&Choice::are_extras));
  for (const Choice& choice : choices) {
    print_note(about_file(choice.pack,
                          fmt::format("there are {} {} in it:", choice.candidates.size(), choice.kind)));
    for (const std::filesystem::path& candidate : choice.candidates)
      print_note("  " + path_to_text(candidate));
  }
  if (!choices.empty()) throw Error(about_file(choices.front().pack, "name the files in it that you mean"));
  const bool swings = options.scene.compares || options.scene.physics != Physics::kOff;
  for (const Role& role : cast.roles) {
    if (swings && !role.jiggle_document->problem().empty()) throw Error(role.jiggle_document->problem());
    if (!role.rigging_document->problem().empty()) throw Error(role.rigging_document->problem());
  }
  return cast;
}

SavedScene requested_scene(const Options& options, Cast cast) {
  SavedScene scene{std::move(cast), options.scene, options.picture, options.camera};
  if (options.saved) {
    scene.loop = options.saved->scene.loop;
    scene.frame = options.saved->scene.frame;
  }
  return scene;
}

FrameList requested_frames(const Options& options, Frame last_frame) {
  try {
    return FrameList::parse(options.frames.value_or(":"), last_frame, options.fps.value_or(kFramesPerSecond));
  } catch (const Error& error) {
    throw UsageError(std::string("--frames: ") + error.what());
  }
}

FrameRange requested_range(const Options& options, Frame last_frame) {
  const FrameList frames = requested_frames(options, last_frame);
  if (options.frames && options.frames->find(':') == std::string::npos)
    throw UsageError("--frames: give a range, as in 300:1200");
  return {static_cast<int64_t>(frames[0]), static_cast<int64_t>(frames[frames.size() - 1])};
}

const Role& only_dancer(const Cast& cast) {
  const auto is_dancer = [](const Role& role) { return !role.rig->is_scenery; };
  if (std::ranges::count_if(cast.roles, is_dancer) != 1)
    throw UsageError("name one dancer, with its motions");
  return *std::ranges::find_if(cast.roles, is_dancer);
}

}  // namespace odori
