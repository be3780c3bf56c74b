#include "base/files/file_io.h"
#include "base/files/private_path.h"
#include "base/limits.h"
#include "base/text.h"
#include "base/translation.h"
#include "formats/archive/archive.h"
#include "player/project/line_up.h"
#include "player/project/saving/adjustments_file.h"
#include "player/project/saving/camerawork_file.h"
#include "player/project/saving/look_file.h"
#include "player/project/saving/scene_fields.h"
#include "player/project/saving/scene_file.h"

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

class SceneReader {
 public:
  SceneReader(JsonValue file, const std::filesystem::path& path, MakeBuiltIns built_ins,
              const SearchHints& hints)
      : file_(std::move(file)),
        search_(path.parent_path(), path_at("savedIn"), hints),
        replaced_(hints.replacements),
        make_built_ins_(built_ins),
        reading_{.path = path} {}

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
    project.waiting_motions = motions_at(file_, "waitingMotions");
    project.view_motions = motions_at(file_, "cameraMotions");
    if (const auto sound = file_.find("sound")) {
      project.sound.asset = load<SoundAsset>(sound->require("file"), N_("sound"));
      FieldReader(*sound).number("delay", project.sound.offset, -kLongestDelay, kLongestDelay);
    }
    if (const auto camerawork = file_.find("camerawork")) project.camerawork = read_camerawork(*camerawork);
    if (const auto look = file_.find("look"))
      project.picture.look =
          read_look(*look, [this](const std::string& name) { return load_attachment(name); });
    reading_.scene.project.leftovers = file_.take_leftovers();
    return std::move(reading_);
  }

 private:
  std::filesystem::path path_at(const char* key) const {
    const std::optional<JsonValue> found = file_.find(key);
    return found ? with_user_name(found->text()) : std::filesystem::path();
  }

  Asset find_asset(const std::string& name) {
    if (name.starts_with(kBuiltInPrefix) && make_built_ins_) {
      if (built_ins_.empty()) built_ins_ = make_built_ins_();
      for (const Asset& asset : built_ins_) {
        if (path_of(asset).filename() == name.substr(kBuiltInPrefix.size())) return asset;
      }
    }
    return load_asset(locate(name), archives_);
  }

  std::filesystem::path locate(const std::string& name) {
    const std::optional<FoundFile> found = search_.find(name);
    if (!found) throw Error(about_file(path_from_text(name), tr("this file is gone")));
    reading_.has_other_paths |= found->has_moved || replaced_.contains(name);
    if (found->has_moved)
      reading_.warnings.push_back(tr_format("{} is gone, so {} is used", name, path_to_text(found->path)));
    return found->path;
  }

  // Null if it is lost.
  Attachment load_attachment(const std::string& name) {
    try {
      return attach_file(locate(name));
    } catch (const Error& error) {
      reading_.lost.push_back({name, error.what()});
      return nullptr;
    }
  }

  // Null if it is lost.
  template <typename Kind>
  std::shared_ptr<const Kind> load(const JsonValue& value, const char* kind) {
    const std::string name = value.text();
    if (std::ranges::count(reading_.lost, name, &LostFile::name) > 0) return nullptr;
    try {
      if (!assets_.contains(name)) assets_.emplace(name, find_asset(name));
      if (const auto* asset = std::get_if<std::shared_ptr<const Kind>>(&assets_.at(name))) return *asset;
      throw Error(about_file(path_of(assets_.at(name)), tr_format("this is no {}", tr(kind))));
    } catch (const Error& error) {
      reading_.lost.push_back({name, error.what()});
      return nullptr;
    }
  }

  MotionList motions_at(const JsonValue& object, const char* key) {
    MotionList motions;
    for (const JsonValue& item : object.items_of(key)) {
      const std::optional<JsonValue> start = item.is_text() ? std::nullopt : item.find("start");
      const int32_t frame = start ? start->whole_number(-kFurthestStart, kFurthestStart) : 0;
      auto motion = load<MotionAsset>(item.is_text() ? item : item.require("file"), N_("motion"));
      if (!motion) continue;
      // One that starts later is a copy of its file's keys.
      if (frame != 0) copied_keys_ += key_count(motion->motion);
      require_within(kKeyLimit, copied_keys_, N_("motions that start later"));
      motions.emplace_back(std::move(motion), frame);
    }
    return motions;
  }

  std::optional<ModelEntry> read_entry(const JsonValue& saved) {
    const auto model = load<ModelAsset>(saved.require("file"), N_("model"));
    MotionList motions = motions_at(saved, "motions");
    if (!model) {
      saved.keep();
      return std::nullopt;
    }
    bool is_scenery = looks_like_scenery(*model);
    saved.read("scenery", is_scenery);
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
  std::string bone_name_at(const JsonValue& name, const ModelEntry& owner) {
    BoneNames names(owner.prepared->model());
    names.find(name.text());
    names.report_vanished(reading_.warnings);
    return name.text();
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
    const std::vector<JsonValue> items = saved.items_of("links");
    if (items.size() > kMostLinks)
      saved.require("links").fail(tr_format("has more than {} items", kMostLinks));
    for (const JsonValue& item : items) {
      ParentLink& link = entry.links.emplace_back(read_parent(item, models));
      if (const auto frame = item.find("from")) link.frame = frame->whole_number(0, kMaxFrame);
      if (const auto bone = item.find("ownBone")) link.bone = bone_name_at(*bone, entry);
    }
    std::ranges::stable_sort(entry.links, {}, &ParentLink::frame);
  }

  JsonValue file_;
  FileSearch search_;
  ArchiveCache archives_;
  std::map<std::string, std::filesystem::path> replaced_;
  MakeBuiltIns make_built_ins_;
  std::vector<Asset> built_ins_;
  std::map<std::string, Asset> assets_;
  size_t copied_keys_ = 0;
  SceneReading reading_;
};

}  // namespace

bool is_scene_file(const std::filesystem::path& path) {
  constexpr size_t kSniffed = 4096;
  const Bytes start = read_start_of_file(path, kSniffed);
  if (looks_like_asset(start)) return false;
  return has_extension(path_to_text(path), kSceneExtension) ||
         decode_text_file(as_text(start)).find(fmt::format("\"{}\"", kSceneFormat)) != std::string::npos;
}

SceneReading read_scene(const std::filesystem::path& path, MakeBuiltIns built_ins, const SearchHints& hints) {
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
