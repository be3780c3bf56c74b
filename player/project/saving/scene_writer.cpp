#include "base/files/private_path.h"
#include "base/os/files.h"
#include "base/text.h"
#include "player/project/saving/adjustments_file.h"
#include "player/project/saving/camerawork_file.h"
#include "player/project/saving/look_file.h"
#include "player/project/saving/scene_fields.h"
#include "player/project/saving/scene_file.h"

namespace odori {

namespace {

template <typename Settings>
void embed(FieldWriter& fields, const char* key, const Document<Settings>& document,
           const Settings& settings) {
  const std::string text = document.text_of(settings);
  fields.json(key, trim(std::string_view(text).substr(text.find("\n{"))));  // Without its comment.
}

// Settings that lie beside their model move with it. Any others go into the scene.
void write_model_settings(FieldWriter& fields, const ModelEntry& entry, const SceneSettings& scene_settings,
                          bool is_copy) {
  for (const SettingsNames& names : kSettingsKinds) {
    visit_settings(entry, names.kind, [&](const auto& document, const auto& settings) {
      const bool lies_beside =
          document.path() ==
          std::filesystem::path(entry.prepared->asset->path).replace_extension(names.extension);
      if (document.has_saved(settings) && !document.has_unsaved_leftovers() &&
          (lies_beside || *settings == document.defaults()))
        return;
      embed(fields, names.scene_key, document, *settings);
      if (is_copy) fields.text(base_key_of(names), document.version().fingerprint());
    });
  }
  if (std::ranges::any_of(scene_settings.sides, &CompareSide::uses_earlier_settings) &&
      *entry.earlier_swing_settings != *entry.swing_settings)
    embed(fields, "swingSettingsBefore", *entry.swing_document, *entry.earlier_swing_settings);
}

class SceneWriter {
 public:
  SceneWriter(const SavedScene& scene, const std::filesystem::path& path,
              std::optional<SceneOriginal> stands_in_for)
      : scene_(scene), folder_(path.parent_path()), stands_in_for_(std::move(stands_in_for)) {}

  std::string write() {
    const Project& project = scene_.project;

    FieldWriter fields;
    fields.text("format", std::string(kSceneFormat));
    fields.number("version", kSceneVersion, 1, kSceneVersion);
    std::vector<std::string> models;
    models.reserve(project.models.size());
    for (const ModelEntry& entry : project.models) models.push_back(entry_of(entry));
    fields.list("models", models);
    fields.list("waitingMotions", names_of_motions(project.waiting_motions));
    fields.list("cameraMotions", names_of_motions(project.view_motions));
    fields.list("cameraLinks",
                objects_of(project.camera_links, [&](FieldWriter& saved, const CameraLink& link) {
                  describe_camera_link(saved, link);
                  write_parent(saved, {link.parent, link.parent_bone});
                }));
    fields.list("effects", objects_of(project.effects, [&](FieldWriter& saved, const KeyedEffect& keyed) {
                  saved.word("effect", keyed.effect, kMmeEffectWords);
                  saved.text("name", keyed.name);
                  saved.json("keys", names_of_motions({keyed.keys}).front());
                }));
    if (project.sound.asset || project.sound.lost_name) {
      fields.object("sound", [&](FieldWriter& sound) {
        sound.text("file", project.sound.asset
                               ? name_of(project.sound.asset->path)
                               : std::string(kLostPrefix) + project.sound.lost_name.value_or(""));
        sound.number("delay", project.sound.offset, -kLongestDelay, kLongestDelay);
      });
    }
    if (project.lost_picture && !project.picture.look.picture.file)
      fields.text("lostPicture", *project.lost_picture);
    describe_scene(fields, scene_);
    if (project.camerawork != Camerawork{} ||
        has_leftovers_under(project.leftovers, {{JsonStep{"camerawork"}}}))
      fields.object("camerawork", [&](FieldWriter& saved) { write_camerawork(saved, project.camerawork); });
    if (project.picture.look != Look{} || has_leftovers_under(project.leftovers, {{JsonStep{"look"}}})) {
      fields.object("look", [&](FieldWriter& saved) {
        write_look(saved, project.picture.look, [this](const auto& path) { return name_of(path); });
      });
    }
    // It only helps if the scene is moved without its files, which is not worth a name.
    const std::string saved_in = without_user_name(real_path(folder_));
    if (reaches_outside_ && !may_show_a_user_name(saved_in)) fields.text("savedIn", saved_in);
    if (stands_in_for_) {
      const auto& [path, version] = *stands_in_for_;
      fields.text("standsInFor", path.empty() ? "" : without_user_name(whole_path(path)));
      fields.text("standsInForBase", version.fingerprint());
    }
    return with_leftovers(fields.finish(), scene_.project.leftovers) + '\n';
  }

 private:
  std::string name_of(const std::filesystem::path& path) {
    if (is_built_in(path)) return std::string(kBuiltInPrefix) + path_to_text(path.filename());
    std::string name = relative_name(path, folder_);
    reaches_outside_ = reaches_outside_ || name.starts_with("../");
    return name;
  }

  std::vector<std::string> names_of_motions(const MotionList& motions) {
    std::vector<std::string> names;
    for (const MotionSource& motion : motions) {
      FieldWriter fields;
      fields.text("file", name_of(motion->path));
      fields.number("start", motion.start(), -kFurthestStart, kFurthestStart);
      const std::filesystem::path& model = motion->named_after;
      if (!model.empty()) fields.text("namedAfter", name_of(model));
      names.push_back(motion.start() == 0 && model.empty() ? json_string(name_of(motion->path))
                                                           : fields.finish());
    }
    return names;
  }

  void write_parent(FieldWriter& fields, const ParentLink& link) const {
    if (link.parent == ModelId::kNoModel) return;
    fields.number("model", index_of_model(scene_.project, link.parent), 0, kMostSceneModels);
    fields.text("bone", link.parent_bone);
  }

  void write_links(FieldWriter& fields, std::span<const ParentLink> links) const {
    if (!links.empty() && links.front().is_plain() && links.front().parent != ModelId::kNoModel) {
      fields.object("follows", [&](FieldWriter& saved) { write_parent(saved, links.front()); });
      links = links.subspan(1);
    }
    fields.list("links", objects_of(links, [&](FieldWriter& saved, const ParentLink& link) {
                  saved.number("from", link.frame, 0, kMaxFrame);
                  if (!link.bone.empty()) saved.text("ownBone", link.bone);
                  write_parent(saved, link);
                  if (link.is_on_ground) saved.flag("ground", true);
                  if (link.offset != Transform{}) write_offset(saved, link.offset);
                }));
  }

  std::string entry_of(const ModelEntry& entry) {
    FieldWriter fields;
    const std::filesystem::path& path = entry.prepared->asset->path;
    fields.text("file",
                is_lost(entry) ? std::string(kLostPrefix) + path_to_text(path.filename()) : name_of(path));
    fields.flag("scenery", entry.prepared->is_scenery);
    fields.list("motions", names_of_motions(entry.motions));
    describe_entry(fields, entry);
    if (entry.retarget.made_for) fields.text("madeFor", name_of(entry.retarget.made_for->asset->path));
    write_links(fields, entry.links);
    write_adjustments(fields, entry);
    write_model_settings(fields, entry, scene_.project.settings, stands_in_for_.has_value());
    return with_leftovers(fields.finish(), entry.leftovers);
  }

  const SavedScene& scene_;
  std::filesystem::path folder_;
  std::optional<SceneOriginal> stands_in_for_;
  bool reaches_outside_ = false;
};

}  // namespace

std::string write_scene(const SavedScene& scene, const std::filesystem::path& path,
                        const std::optional<SceneOriginal>& stands_in_for) {
  return SceneWriter(scene, path, stands_in_for).write();
}

}  // namespace odori
