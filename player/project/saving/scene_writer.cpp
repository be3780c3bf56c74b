#include "base/files/private_path.h"
#include "base/os/files.h"
#include "base/text.h"
#include "player/project/saving/hand_work_file.h"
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
void write_model_settings(FieldWriter& fields, const Role& role, const SceneSettings& scene_settings,
                          bool is_copy) {
  for (const SettingsNames& names : kSettingsKinds) {
    visit_settings(role, names.kind, [&](const auto& document, const auto& settings) {
      const bool lies_beside =
          document.path() == std::filesystem::path(role.rig->asset->path).replace_extension(names.extension);
      if (document.has_saved(settings) && !document.has_unsaved_leftovers() &&
          (lies_beside || *settings == document.defaults()))
        return;
      embed(fields, names.scene_key, document, *settings);
      if (is_copy) fields.text(base_key_of(names), document.version().fingerprint());
    });
  }
  if (std::ranges::any_of(scene_settings.sides, &Contender::uses_earlier_settings) &&
      *role.earlier_jiggle != *role.jiggle)
    embed(fields, "swingSettingsBefore", *role.jiggle_document, *role.earlier_jiggle);
}

class SceneWriter {
 public:
  SceneWriter(const SavedScene& scene, const std::filesystem::path& path,
              std::optional<SceneOriginal> stands_in_for)
      : scene_(scene), folder_(path.parent_path()), stands_in_for_(std::move(stands_in_for)) {}

  std::string write() {
    const Cast& cast = scene_.cast;

    FieldWriter fields;
    fields.text("format", std::string(kSceneFormat));
    fields.number("version", kSceneVersion, 1, kSceneVersion);
    std::vector<std::string> models;
    models.reserve(cast.roles.size());
    for (const Role& role : cast.roles) models.push_back(entry_of(role));
    fields.list("models", models);
    fields.list("waitingMotions", names_of_motions(cast.waiting_motions));
    fields.list("cameraMotions", names_of_motions(cast.view_motions));
    if (cast.sound.asset) {
      fields.object("sound", [&](FieldWriter& sound) {
        sound.text("file", name_of(cast.sound.asset->path));
        sound.number("delay", cast.sound.offset, -kLongestDelay, kLongestDelay);
      });
    }
    describe_scene(fields, scene_);
    // It only helps if the scene is moved without its files, which is not worth a name.
    const std::string saved_in = without_user_name(real_path(folder_));
    if (reaches_outside_ && !may_show_a_user_name(saved_in)) fields.text("savedIn", saved_in);
    if (stands_in_for_) {
      const auto& [path, version] = *stands_in_for_;
      fields.text("standsInFor", path.empty() ? "" : without_user_name(whole_path(path)));
      fields.text("standsInForBase", version.fingerprint());
    }
    return with_leftovers(fields.finish(), scene_.leftovers) + '\n';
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
    for (const auto& motion : motions) names.push_back(json_string(name_of(motion->path)));
    return names;
  }

  void write_attachment(FieldWriter& fields, const std::shared_ptr<const Rig>& carrier,
                        const std::string& quoted_bone) const {
    const std::vector<Role>& roles = scene_.cast.roles;
    const auto found = std::ranges::find(roles, carrier, &Role::rig);
    if (found == roles.end()) return;
    fields.object("follows", [&](FieldWriter& entry) {
      entry.number("model", found - roles.begin(), 0, kMostSceneModels);
      entry.json("bone", quoted_bone);
    });
  }

  std::string entry_of(const Role& role) {
    FieldWriter fields;
    fields.text("file", name_of(role.rig->asset->path));
    fields.flag("scenery", role.rig->is_scenery);
    fields.list("motions", names_of_motions(role.motions));
    describe_role(fields, role);
    if (role.tailoring.made_for) fields.text("madeFor", name_of(role.tailoring.made_for->asset->path));
    if (const std::optional<Attachment>& attachment = role.adjustments.attachment) {
      write_attachment(fields, attachment->carrier,
                       BoneNames(attachment->carrier->model()).quoted(attachment->bone));
    } else if (role.absent_attachment) {
      write_attachment(fields, role.absent_attachment->carrier, json_string(role.absent_attachment->bone));
    }
    write_hand_work(fields, role);
    write_model_settings(fields, role, scene_.settings, stands_in_for_.has_value());
    return with_leftovers(fields.finish(), role.leftovers);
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
