#include "base/files/file_io.h"
#include "base/files/private_path.h"
#include "base/limits.h"
#include "base/text.h"
#include "base/translation.h"
#include "player/project/line_up.h"
#include "player/project/mmd/project_keys.h"
#include "player/project/mmd/project_links.h"
#include "player/project/mmd/project_reader.h"
#include "player/project/saving/adjustments_file.h"
#include "player/project/saving/camerawork_file.h"
#include "player/project/saving/look_file.h"
#include "player/project/saving/scene_fields.h"
#include "player/project/saving/scene_file.h"
#include "player/project/saving/scene_files.h"

namespace odori {

namespace {

void read_model_settings(const JsonValue& saved, bool is_copy, ModelEntry& entry) {
  const auto read = [&](const char* key, auto& document, auto& settings) {
    const std::optional<JsonValue> found = saved.find(key);
    try {
      if (found) settings = document.adopt(found->keep());
    } catch (const Error& error) {
      const std::string_view cause = error.what();  // Its line is that of the copy.
      saved.require(key).fail(
          tr_format("cannot be used{}", cause.substr(std::min(cause.find(':'), cause.size()))));
    }
  };
  for (const SettingsNames& names : kSettingsKinds)
    visit_settings(entry, names.kind,
                   [&](auto& document, auto& settings) { read(names.scene_key, document, settings); });
  for (const SettingsNames& names : kSettingsKinds) {
    // A copy from before a crash knows which version of the file its settings were made from.
    if (!is_copy || !saved.find(names.scene_key)) continue;
    const std::optional<JsonValue> base = saved.find(base_key_of(names));
    visit_settings(entry, names.kind, [&](SettingsFile& file, const auto& /*settings*/) {
      file.take_version(FileVersion(base ? base->text() : ""));
    });
  }
  entry.earlier_swing_settings = entry.swing_settings;
  read("swingSettingsBefore", *entry.swing_document, entry.earlier_swing_settings);
}

std::vector<JsonValue> links_at(const JsonValue& saved, const char* key) {
  std::vector<JsonValue> items = saved.items_of(key);
  if (items.size() > kLinkLimit.most)
    saved.require(key).fail(tr_format("has more than {} items", kLinkLimit.most));
  return items;
}

class SceneReader {
 public:
  SceneReader(JsonValue file, const std::filesystem::path& path, MakeBuiltIns built_ins,
              const SearchHints& hints)
      : file_(std::move(file)),
        reading_{.path = path},
        files_(reading_, path_at("savedIn"), built_ins, hints) {}

  SceneReading read() {
    Project& project = reading_.scene.project;
    if (file_.find("standsInFor")) {
      const std::optional<JsonValue> base = file_.find("standsInForBase");
      reading_.stands_in_for = {path_at("standsInFor"), FileVersion(base ? base->text() : "")};
    }
    FieldReader fields(file_);
    describe_scene(fields, reading_.scene);
    if (reading_.scene.view.loop && reading_.scene.view.loop->end <= reading_.scene.view.loop->start)
      file_.require("loop").fail(tr("must end after it begins"));

    const std::vector<JsonValue> saved_entries = file_.items_of("models");
    if (saved_entries.size() > kMostSceneModels)
      file_.require("models").fail(tr_format("has more than {} items", kMostSceneModels));
    std::vector<std::optional<ModelEntry>> models;
    models.reserve(saved_entries.size());
    for (const JsonValue& saved : saved_entries) models.push_back(read_entry(saved));
    for (size_t index = 0; const std::optional<ModelEntry>& entry : models) {
      const JsonValue& saved = saved_entries[index++];
      if (entry) read_links(saved, models, project.models.emplace_back(*entry));
      Leftovers leftovers = saved.take_leftovers();
      if (entry) project.models.back().leftovers = std::move(leftovers);
    }
    if (parents_first(project).size() != project.models.size())
      file_.require("models").fail(tr("hang from each other in a circle"));
    recognise_line_up(project);
    // In MMD everybody stands where their keys put them.
    for (ModelEntry& entry : project.models) entry.is_placed_by_hand |= files_.has_project();
    project.waiting_motions = motions_at(file_, "waitingMotions");
    project.view_motions = motions_at(file_, "cameraMotions");
    read_camera_links(models);
    read_effects();
    if (const auto sound = file_.find("sound")) read_sound(*sound, project.sound);
    if (const auto camerawork = file_.find("camerawork")) project.camerawork = read_camerawork(*camerawork);
    if (const auto look = file_.find("look"))
      project.picture.look =
          read_look(*look, [this](const std::string& name) { return files_.attach(name); });
    if (const auto lost = file_.find("lostPicture")) find_lost_picture(lost->text(), project);
    for (const auto& [id, names] : bone_names_) names.report_vanished(reading_.warnings);
    reading_.scene.project.leftovers = file_.take_leftovers();
    return std::move(reading_);
  }

 private:
  std::filesystem::path path_at(const char* key) const {
    const std::optional<JsonValue> found = file_.find(key);
    return found ? with_user_name(found->text()) : std::filesystem::path();
  }

  // It was lost already when the scene was saved, so it is no new loss if it still is.
  ModelPointer find_lost_model(const std::string& name, const JsonValue& saved) {
    for (const MotionSource& keys : motions_at(saved, "motions")) {
      if (ModelPointer model = files_.find_model_of(*keys)) return model;
    }
    return lost_model(name, {tr("it has yet to be found")});
  }

  void find_lost_picture(const std::string& name, Project& project) {
    if (Attachment picture = files_.find_projects_picture()) {
      project.picture.look.picture.show(std::move(picture));
      return;
    }
    project.lost_picture = name;
    reading_.warnings.push_back(about_file(path_from_text(name), tr("it has yet to be found")));
  }

  void read_sound(const JsonValue& saved, Soundtrack& sound) {
    FieldReader(saved).number("delay", sound.offset, -kLongestDelay, kLongestDelay);
    const JsonValue file = saved.require("file");
    if (!file.text().starts_with(kLostPrefix)) {
      sound.asset = load<SoundAsset>(file, N_("sound"));
      return;
    }
    sound.asset = files_.find_projects_sound();
    if (sound.asset) return;
    sound.lost_name = file.text().substr(kLostPrefix.size());
    reading_.warnings.push_back(about_file(path_from_text(*sound.lost_name), tr("it has yet to be found")));
  }

  // Null if it is lost.
  template <typename Kind>
  std::shared_ptr<const Kind> load(const JsonValue& name, const char* kind) {
    return files_.load<Kind>(name.text(), kind);
  }

  // Nothing if it is lost. `model` is the one that plays it, if there is one.
  std::optional<MotionSource> motion_of(const JsonValue& item, ModelPointer model) {
    const auto find = [&](const char* key) { return item.is_text() ? std::nullopt : item.find(key); };
    const std::optional<JsonValue> start = find("start");
    const int32_t frame = start ? start->whole_number(-kFurthestStart, kFurthestStart) : 0;
    if (const auto name = find("namedAfter")) model = load<ModelAsset>(*name, N_("model"));
    const auto file = load<MotionAsset>(item.is_text() ? item : item.require("file"), N_("motion"));
    if (!file) return std::nullopt;
    // One that starts later, or has yet to be named, is a copy of its file's keys.
    if (frame != 0 || lacks_track_names(file->motion)) copied_keys_ += key_count(file->motion);
    require_within(kKeyLimit, copied_keys_, N_("motions that start later"));
    return MotionSource(model ? named_after(*model, file) : file, frame);
  }

  MotionList motions_at(const JsonValue& object, const char* key, const ModelPointer& model = nullptr) {
    MotionList motions;
    for (const JsonValue& item : object.items_of(key)) {
      if (std::optional<MotionSource> motion = motion_of(item, model)) motions.push_back(std::move(*motion));
    }
    return motions;
  }

  void read_effects() {
    for (const JsonValue& item : file_.items_of("effects")) {
      const auto effect = static_cast<MmeEffect>(item.require("effect").choice(kMmeEffectWords));
      const std::string name = item.require("name").text();
      if (const auto keys = motion_of(item.require("keys"), nullptr))
        reading_.scene.project.effects.push_back({effect, name, *keys});
    }
    if (reading_.scene.project.effects.size() > kMostSceneModels)
      file_.require("effects").fail(tr_format("has more than {} items", kMostSceneModels));
  }

  std::optional<ModelEntry> read_entry(const JsonValue& saved) {
    const JsonValue file = saved.require("file");
    const bool was_lost = file.text().starts_with(kLostPrefix);
    const ModelPointer model = was_lost ? find_lost_model(file.text().substr(kLostPrefix.size()), saved)
                                        : load<ModelAsset>(file, N_("model"));
    MotionList motions = motions_at(saved, "motions", model);
    if (!model) {
      saved.keep();
      return std::nullopt;
    }
    bool is_scenery = looks_like_scenery(*model);
    saved.read("scenery", is_scenery);
    if (was_lost) is_scenery = !has_body(model->model);
    ModelEntry entry = make_entry_as(model, is_scenery);
    entry.motions = std::move(motions);
    FieldReader fields(saved);
    describe_entry(fields, entry);
    if (const auto name = saved.find("madeFor")) {
      if (auto source = load<ModelAsset>(*name, N_("model")))
        entry.retarget.made_for = source_body_of(std::move(source));
    }
    Warnings warnings;
    read_adjustments(saved, entry, warnings);
    for (const std::string& warning : warnings)
      reading_.warnings.push_back(tr_format("on {}", about_file(model->path.filename(), warning)));
    read_model_settings(saved, reading_.stands_in_for.has_value(), entry);
    return entry;
  }

  // A bone that a model lacks is only warned of, as its link is kept in case the bone returns.
  std::string bone_name_at(const JsonValue& saved, const ModelEntry& owner) {
    std::string name = saved.text();
    if (is_lost(owner)) return name;
    name_numbered_bone(owner.prepared->model(), name);
    bone_names_.try_emplace(owner.id, owner.prepared->model()).first->second.find(name);
    return name;
  }

  // The link lets go if it names no model, or one whose file is lost.
  ParentLink read_parent(const JsonValue& saved, const std::vector<std::optional<ModelEntry>>& models) {
    const std::optional<JsonValue> number = saved.find("model");
    if (!number) return {};
    const std::optional<ModelEntry>& parent = models[number->whole_number(0, count_of(models) - 1)];
    const JsonValue bone = saved.require("bone");
    return parent ? ParentLink{parent->id, bone_name_at(bone, *parent)} : ParentLink{};
  }

  void read_links(const JsonValue& saved, const std::vector<std::optional<ModelEntry>>& models,
                  ModelEntry& entry) {
    if (const std::optional<JsonValue> follows = saved.find("follows")) {
      follows->require("model");
      if (ParentLink link = read_parent(*follows, models); link.parent != ModelId::kNoModel)
        entry.links.push_back(std::move(link));
    }
    for (const JsonValue& item : links_at(saved, "links")) {
      ParentLink& link = entry.links.emplace_back(read_parent(item, models));
      if (const auto frame = item.find("from")) link.frame = frame->whole_number(0, kMaxFrame);
      if (const auto bone = item.find("ownBone")) link.bone = bone_name_at(*bone, entry);
      item.read("ground", link.is_on_ground);
      link.offset = read_offset(item);
    }
    std::ranges::stable_sort(entry.links, {}, &ParentLink::frame);
  }

  void read_camera_links(const std::vector<std::optional<ModelEntry>>& models) {
    std::vector<CameraLink>& links = reading_.scene.project.camera_links;
    for (const JsonValue& item : links_at(file_, "cameraLinks")) {
      const ParentLink parent = read_parent(item, models);
      CameraLink& link = links.emplace_back(CameraLink{parent.parent, parent.parent_bone});
      FieldReader fields(item);
      describe_camera_link(fields, link);
    }
    std::ranges::stable_sort(links, {}, &CameraLink::frame);
  }

  JsonValue file_;
  SceneReading reading_;
  SceneFiles files_;
  std::map<ModelId, BoneNames> bone_names_;
  size_t copied_keys_ = 0;
};

}  // namespace

bool is_scene_file(const std::filesystem::path& path) {
  constexpr size_t kSniffed = 4096;
  const Bytes start = read_start_of_file(path, kSniffed);
  if (looks_like_asset(start)) return false;
  if (is_project_file(path)) return true;
  return has_extension(path_to_text(path), kSceneExtension) ||
         decode_text_file(as_text(start)).find(fmt::format("\"{}\"", kSceneFormat)) != std::string::npos;
}

SceneReading read_scene(const std::filesystem::path& path, MakeBuiltIns built_ins, const SearchHints& hints) {
  if (is_project_file(path)) return read_project(path, hints);
  const Bytes bytes = read_file(path);
  try {
    JsonText json(as_text(bytes));
    const JsonValue file = json.root();
    file.require("format").choice({&kSceneFormat, 1});
    file.require("version").require_version_up_to(kSceneVersion);
    SceneReading reading = SceneReader(file, path, built_ins, hints).read();
    std::ranges::move(json.unread_keys(), std::back_inserter(reading.warnings));
    for (std::string& warning : reading.warnings) warning = about_file(path.filename(), warning);
    return reading;
  } catch (const Error& error) {
    throw Error(about_file(path, error.what()));
  }
}

}  // namespace odori
