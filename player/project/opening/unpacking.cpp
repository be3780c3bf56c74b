#include "player/project/opening/unpacking.h"

#include <algorithm>

#include "base/text.h"
#include "base/translation.h"
#include "formats/archive/pack.h"
#include "player/project/opening/made_for.h"

namespace odori {
namespace {

// In the order in which they are delivered.
enum class PackedKind : uint8_t {
  kStage,
  kAccessory,
  kProp,
  kModel,
  kOldCopy,
  kDance,
  kPose,
  kFace,
  kSceneryMotion,
  kSpareMotion,
  kCamera,
  kSound,
  kVideo,
};
constexpr std::array kPackedTitles{N_("stages"),
                                   N_("accessories"),
                                   N_("props"),
                                   N_("models"),
                                   N_("PMD copies"),
                                   N_("dances"),
                                   N_("poses"),
                                   N_("face motions"),
                                   N_("motions for scenery"),
                                   N_("motions for other models"),
                                   N_("camera motions"),
                                   N_("sounds"),
                                   N_("videos")};

PackedKind packed_kind_of(const Asset& asset) {
  using enum PackedKind;
  if (const auto* model = std::get_if<ModelPointer>(&asset)) {
    if ((*model)->format.kind == FormatKind::kAccessory) return kAccessory;
    if (looks_like_scenery(**model)) return kStage;
    return looks_like_prop((*model)->model) ? kProp : kModel;
  }
  const auto* motion = std::get_if<MotionPointer>(&asset);
  if (!motion) return std::get<SoundPointer>(asset)->format == "MP4" ? kVideo : kSound;
  if ((*motion)->format.kind == FormatKind::kPose) return kPose;
  if (is_dance((*motion)->motion)) return kDance;
  return has_view_keys((*motion)->motion) && !has_model_keys((*motion)->motion) ? kCamera : kFace;
}

// Enough of it to tell which motions are for it.
Model outline_of(const Model& model) {
  Model outline{
      .name = model.name, .bones = model.bones, .ik_chains = model.ik_chains, .humanoid = model.humanoid};
  for (const Morph& morph : model.morphs) outline.morphs.push_back({.name = morph.name});
  return outline;
}

// Authors often give one model in both formats.
bool has_pmx_twin(const std::filesystem::path& path, const std::vector<std::filesystem::path>& paths) {
  const auto folded = [](const std::filesystem::path& name) { return fold_file_name(path_to_text(name)); };
  return has_extension(path_to_text(path), ".pmd") &&
         std::ranges::count(paths, folded(std::filesystem::path(path).replace_extension(".pmx")), folded) > 0;
}

// The accessory takes a .vac of its own name anyway.
bool repeats_its_accessory(const std::filesystem::path& path, const Asset& asset) {
  const std::filesystem::path& named = path_of(asset);
  return named.filename() != path.filename() &&
         fold_file_name(path_to_text(named.stem())) == fold_file_name(path_to_text(path.stem())) &&
         std::holds_alternative<ModelPointer>(asset) && std::get<ModelPointer>(asset)->preset;
}

struct PackedFile {
  std::filesystem::path path;
  PackedKind kind;
  std::optional<Asset> asset;  // Of models and sounds, only the first of each kind is kept in memory.
  Model outline;
  bool is_needed = false;  // It is opened whatever else there is of its kind.

  // NOLINTNEXTLINE(bugprone-unchecked-optional-access): every motion is kept.
  const Motion& motion() const { return std::get<MotionPointer>(asset.value())->motion; }
};

class PackSorter {
 public:
  using enum PackedKind;

  PackSorter(std::filesystem::path path, Unpacked& unpacked) : path_(std::move(path)), unpacked_(unpacked) {}

  void unpack(Progress& progress) {
    read(progress);
    find_motions_for_scenery();
    find_spare_motions();
    pair_dancers_with_dances();
    deliver();
  }

 private:
  std::vector<PackedFile*> all_of(std::initializer_list<PackedKind> kinds) {
    std::vector<PackedFile*> found;
    for (PackedFile& file : files_) {
      if (std::ranges::count(kinds, file.kind) > 0) found.push_back(&file);
    }
    return found;
  }
  bool has(PackedKind kind) const { return std::ranges::count(files_, kind, &PackedFile::kind) > 0; }

  void read(Progress& progress) {
    const auto [paths, projects, unreadable, warnings] = list_pack(path_, archives_);
    if (!projects.empty()) unpacked_.choices.push_back({path_, N_("MMD projects"), projects, true});
    Warnings failures;
    for (int64_t index = 0; const std::filesystem::path& path : paths) {
      progress.add((kUnpackingWork + index++) / std::ssize(paths));  // These add up to the whole.
      try {
        const Asset asset = load_asset(path, archives_);
        if (!repeats_its_accessory(path, asset)) add(path, asset);
      } catch (const Error& error) {
        failures.emplace_back(error.what());
      }
    }
    if (files_.empty()) throw Error(failures.front());
    std::vector<std::filesystem::path> readable;
    std::ranges::transform(files_, std::back_inserter(readable), &PackedFile::path);
    for (PackedFile& file : files_) {
      if (has_pmx_twin(file.path, readable)) file.kind = kOldCopy;
    }
    for (const UnreadableFile& file : unreadable) failures.push_back(file.cause);
    for (const Warnings* lines : {&std::as_const(failures), &warnings})
      std::ranges::copy(*lines, std::back_inserter(unpacked_.unreadable));
  }

  void add(const std::filesystem::path& path, const Asset& asset) {
    PackedFile file{path, packed_kind_of(asset)};
    if (!has(file.kind) || std::holds_alternative<MotionPointer>(asset)) file.asset = asset;
    if (const auto* model = std::get_if<ModelPointer>(&asset)) file.outline = outline_of((*model)->model);
    files_.push_back(std::move(file));
  }

  bool has_whole_dance() {
    return std::ranges::any_of(all_of({kDance}),
                               [](const PackedFile* file) { return keys_a_body(file->motion()); });
  }

  // A prop that has a motion is part of the show.
  void find_motions_for_scenery() {
    std::vector<const Model*> dancers;
    for (const PackedFile* file : all_of({kModel})) {
      if (has_body(file->outline)) dancers.push_back(&file->outline);
    }
    for (PackedFile* file : all_of({kDance, kFace})) {
      const Motion& motion = file->motion();
      const bool is_surplus = !keys_a_body(motion) && has_whole_dance();
      PackedFile* owner = nullptr;
      for (PackedFile* model : all_of({kStage, kProp, kModel})) {
        const bool may_be_scenery = model->kind != kModel || (!dancers.empty() && !has_body(model->outline) &&
                                                              is_named_for(motion, model->outline));
        if (may_be_scenery && is_for_scenery(motion, model->outline, dancers, is_surplus) &&
            (!owner || suitability(motion, model->outline) > suitability(motion, owner->outline)))
          owner = model;
      }
      if (!owner) continue;
      // That of a stage which is not opened must not go to a dancer.
      file->kind = owner->kind != kStage || owner == all_of({kStage}).front() ? kSceneryMotion : kSpareMotion;
      file->is_needed = true;
      if (owner->kind == kModel) owner->kind = kProp;
      owner->is_needed = owner->kind == kProp;
    }
  }

  void find_spare_motions() {
    if (!has_whole_dance()) return;
    for (PackedFile* file : all_of({kDance})) {
      if (!keys_a_body(file->motion())) file->kind = kSpareMotion;
    }
  }

  // If each dancer has a dance of its own, they dance together. Otherwise the first gets the one that is
  // named for it.
  void pair_dancers_with_dances() {
    const std::vector<PackedFile*> models = all_of({kModel});
    const std::vector<PackedFile*> dances = all_of({kDance});
    std::set<const PackedFile*> paired;
    for (const PackedFile* model : models) {
      const auto own = std::ranges::find_if(
          dances, [&](const PackedFile* dance) { return is_named_for(dance->motion(), model->outline); });
      if (own == dances.end()) break;
      paired.insert(*own);
      if (model == models.front()) first_dance_ = *own;
    }
    if (models.size() < 2 || paired.size() != models.size() || paired.size() != dances.size()) return;
    for (PackedFile* file : all_of({kModel, kDance, kFace})) file->is_needed = true;
  }

  // Whether those of this kind are only offered.
  bool are_extras(PackedKind kind) {
    const auto has_any_but = [&](std::initializer_list<PackedKind> kinds) {
      return all_of(kinds).size() < files_.size();
    };
    switch (kind) {
      case kAccessory: return has_any_but({kAccessory, kVideo});
      case kProp:
        return has(kModel) || has(kStage) || std::ranges::any_of(all_of({kProp}), &PackedFile::is_needed);
      case kOldCopy: return true;
      case kPose: return has_any_but({kPose, kAccessory, kVideo});
      // A video beside a dance shows that dance, with its song. Beside anything else it is a preview.
      case kVideo: return has_any_but({kVideo}) && (!has(kDance) || all_of({kVideo}).size() > 1);
      default: return false;
    }
  }

  void deliver() {
    Delivery delivery{.is_pack = true};
    for (size_t number = 0; number < kPackedTitles.size(); ++number) {
      const auto kind = static_cast<PackedKind>(number);
      std::vector<PackedFile*> files = all_of({kind});
      std::ranges::stable_partition(files, [&](const PackedFile* file) { return file == first_dance_; });
      Choice choice{path_, kPackedTitles[number], {}, are_extras(kind)};
      for (const PackedFile* file : files) {
        if (kind == kSpareMotion) {
          delivery.spare_motions.emplace_back(std::get<MotionPointer>(load(*file)));
          continue;
        }
        if (file->is_needed || (choice.candidates.empty() && !choice.are_extras))
          delivery.assets.push_back(load(*file));
        if (!file->is_needed) choice.candidates.push_back(file->path);
      }
      if (choice.candidates.size() > (choice.are_extras ? 0 : 1))
        unpacked_.choices.push_back(std::move(choice));
    }
    std::ranges::stable_sort(unpacked_.choices, {}, &Choice::are_extras);
    unpacked_.deliveries.push_back(std::move(delivery));
  }

  Asset load(const PackedFile& file) { return file.asset ? *file.asset : load_asset(file.path, archives_); }

  std::filesystem::path path_;
  Unpacked& unpacked_;
  ArchiveCache archives_;
  std::vector<PackedFile> files_;
  const PackedFile* first_dance_ = nullptr;
};

// A model that is opened by itself is wanted, even if it is only an effect's controller.
void set_effects_apart(Delivery& delivery) {
  ArchiveCache archives;
  std::erase_if(delivery.assets, [&](const Asset& asset) {
    const auto* model = std::get_if<ModelPointer>(&asset);
    if (!model || (*model)->format.kind != FormatKind::kAccessory) return false;
    const EffectFile effect = identify_effect((*model)->path, false, archives);
    if (effect.kind != EffectFile::Kind::kObject) delivery.effects.push_back(effect);
    return effect.kind >= EffectFile::Kind::kStandIn;
  });
}

void offer_clips(const Asset& asset, std::vector<Choice>& choices) {
  Choice choice{split_at_clip(path_of(asset)).first, N_("clips"), {}, true};
  if (const auto* model = std::get_if<ModelPointer>(&asset)) choice.candidates = (*model)->clips;
  if (const auto* motion = std::get_if<MotionPointer>(&asset)) choice.candidates = (*motion)->clips;
  if (!choice.candidates.empty()) choices.push_back(std::move(choice));
}

}  // namespace

void unpack(const std::filesystem::path& path, Unpacked& unpacked, Progress& progress) {
  if (is_pack(path)) {
    PackSorter(path, unpacked).unpack(progress);
  } else {
    progress.add(kUnpackingWork);
    unpacked.deliveries.push_back({{load_asset(path)}});
  }
  set_effects_apart(unpacked.deliveries.back());

  for (const Asset& asset : unpacked.deliveries.back().assets) offer_clips(asset, unpacked.choices);
}

std::vector<Choice> open_choices(std::vector<Choice> choices, const Project& project) {
  const std::vector<Asset> assets = all_assets(project);
  std::erase_if(choices, [&](const Choice& choice) {
    const bool is_open = std::ranges::count(assets, choice.candidates.front(), path_of) > 0;
    return choice.are_extras ? is_open && choice.candidates.size() == 1 : !is_open;
  });
  return choices;
}

}  // namespace odori
