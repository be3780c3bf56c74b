#include "player/cli/request.h"

#include <algorithm>
#include <functional>

#include <fmt/format.h>

#include "base/text.h"
#include "player/demo/demo.h"
#include "player/project/line_up.h"
#include "player/runtime/trails.h"

namespace odori {
namespace {

void use_settings(const std::filesystem::path& path, SettingsKind kind, Role& role) {
  visit_settings(role, kind, [&](auto& document, auto& settings) {
    document.open(path);
    settings = document.saved();
  });
  role.earlier_jiggle = role.jiggle;
}

bool is_only_sound(const Delivery& delivery) {
  return std::ranges::all_of(delivery.assets,
                             [](const Asset& asset) { return std::holds_alternative<SoundPointer>(asset); });
}

// Settings that are named among the files go to the model before them, like motions.
Cast cast_of_files(const Options& options, OpeningNotes& notes) {
  Unpacked whole;
  std::vector<std::tuple<size_t, std::filesystem::path, SettingsKind>> settings;
  Cast cast = options.saved ? options.saved->scene.cast : Cast{};
  size_t models = cast.roles.size();
  for (const std::filesystem::path& path : options.files) {
    if (const auto kind = settings_kind_of(path)) {
      settings.emplace_back(std::max<size_t>(models, 1) - 1, path, *kind);
      continue;
    }
    Progress unseen;
    unpack(path, whole, unseen);
    for (const Asset& asset : whole.deliveries.back().assets)
      models += std::holds_alternative<ModelPointer>(asset);
  }
  if (!options.saved && std::ranges::all_of(whole.deliveries, is_only_sound))
    std::ranges::move(one_by_one(demo::make_assets()), std::back_inserter(whole.deliveries));
  notes.troubles = whole.unreadable;
  std::ranges::move(add_to_cast(cast, Arrivals(whole.deliveries, NewDancers::kJoin, FileOrder::kAsNamed), 0),
                    std::back_inserter(notes.troubles));
  print_warnings(notes.troubles);
  if (lacks_dancer(cast)) add_to_cast(cast, {{demo::make_dancer()}}, 0, NewDancers::kJoin);
  notes.choices = open_choices(whole.choices, cast);
  for (Role& role : cast.roles) role.is_placed_by_hand |= !options.lines_up;
  line_up(cast);
  for (const auto& [role, path, kind] : settings) {
    if (role >= cast.roles.size()) throw Error(about_file(path, "there is no model for these settings"));
    use_settings(path, kind, cast.roles[role]);
  }
  return cast;
}

std::string describe_extras(const Choice& choice) {
  std::vector<std::string> names;
  names.reserve(choice.candidates.size());
  for (const std::filesystem::path& path : choice.candidates)
    names.push_back(path_to_text(path.lexically_relative(choice.pack)));
  return about_file(choice.pack, fmt::format("these {} in it are passed over unless you name them: {}",
                                             choice.kind, list_some(names, 8)));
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

Cast requested_cast_as_is(const Options& options, OpeningNotes& notes) {
  if (options.saved) print_warnings(options.saved->warnings);
  Cast cast = cast_of_files(options, notes);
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
  OpeningNotes notes;
  Cast cast = requested_cast_as_is(options, notes);
  std::vector<Choice>& choices = notes.choices;
  for (const Choice& choice : choices) {
    if (choice.are_extras) print_note(describe_extras(choice));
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
    scene.leftovers = options.saved->scene.leftovers;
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
  if (std::ranges::count_if(cast.roles, is_dancer) != 1)
    throw UsageError("name one dancer, with its motions");
  return *std::ranges::find_if(cast.roles, is_dancer);
}

}  // namespace odori
