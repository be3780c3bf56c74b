#include "formats/text.h"
#include "os/files.h"
#include "player/scene/scene_fields.h"
#include "player/scene/scene_file.h"

namespace odori {

namespace {

template <typename Items, typename Write>
std::vector<std::string> objects_of(const Items& items, Write write) {
  std::vector<std::string> objects;
  for (const auto& item : items) {
    FieldWriter fields;
    write(fields, item);
    objects.push_back(fields.finish());
  }
  return objects;
}

void write_hand_work(FieldWriter& fields, const Role& role) {
  const Model& model = role.rig->model();
  const BoneNames names(model);
  const Adjustments& adjustments = role.adjustments;
  const HandPose& pose = adjustments.pose_before_test ? *adjustments.pose_before_test : adjustments.pose;
  fields.list("contacts",
              objects_of(role.tailoring.contact_edits,
                         [](FieldWriter& entry, const ContactEdit& edit) { describe_contact(entry, edit); }));
  fields.list("morphs", objects_of(adjustments.morphs, [&](FieldWriter& entry, const auto& morph) {
                entry.text("name", model.morphs[morph.first].name);
                entry.number("weight", morph.second, -100, 100);
              }));
  fields.list("pose", objects_of(pose.bones, [&](FieldWriter& entry, const auto& bone) {
                const auto& [rotation, translation] = bone.second;
                entry.json("bone", names.quoted(bone.first));
                entry.numbers("move", translation, -kFurthestSaved, kFurthestSaved);
                entry.numbers("quaternion", glm::vec4(rotation.x, rotation.y, rotation.z, rotation.w), -1, 1);
              }));
  fields.list("pins", objects_of(pose.pins, [&](FieldWriter& entry, const auto& pin) {
                entry.json("bone", names.quoted(pin.first));
                entry.numbers("at", pin.second, -kFurthestSaved, kFurthestSaved);
              }));
  if (pose.ignores_motion) fields.flag("ignoreMotion", true);
  std::vector<std::string> trails;
  trails.reserve(adjustments.trails.size());
  for (const BoneIndex bone : adjustments.trails) trails.push_back(names.quoted(bone));
  fields.list("trails", trails);
}

template <typename Settings>
void embed(FieldWriter& fields, const char* key, const Document<Settings>& document,
           const Settings& settings) {
  const std::string text = document.text_of(settings);
  fields.json(key, trim(std::string_view(text).substr(text.find("\n{"))));  // Without its comment.
}

// Settings that lie beside their model move with it. Any others go into the scene.
void write_model_settings(FieldWriter& fields, const Role& role, const SceneSettings& scene_settings) {
  for (const SettingsNames& names : kSettingsKinds) {
    visit_settings(role, names.kind, [&](const auto& document, const auto& settings) {
      const bool lies_beside =
          document.path() == std::filesystem::path(role.rig->asset->path).replace_extension(names.extension);
      if (!document.has_saved(settings) || (!lies_beside && *settings != document.defaults()))
        embed(fields, names.scene_key, document, *settings);
    });
  }
  if (std::ranges::any_of(scene_settings.sides, &Contender::uses_earlier_settings) &&
      *role.earlier_jiggle != *role.jiggle)
    embed(fields, "swingSettingsBefore", *role.jiggle_document, *role.earlier_jiggle);
}

class SceneWriter {
 public:
  SceneWriter(const SavedScene& scene, const std::filesystem::path& path)
      : scene_(scene), folder_(path.parent_path()) {}

  std::string write(const std::filesystem::path& stands_in_for) {
    const Cast& cast = scene_.cast;

    FieldWriter fields;
    fields.text("format", std::string(kSceneFormat));
    fields.number("version", kSceneVersion, 1, kSceneVersion);
    fields.list("models", objects_of(cast.roles, [this](FieldWriter& entry, const Role& role) {
                  write_role(entry, role);
                }));
    fields.list("waitingMotions", names_of_motions(cast.waiting_motions));
    fields.list("cameraMotions", names_of_motions(cast.view_motions));
    if (cast.sound.asset) {
      fields.object("sound", [&](FieldWriter& sound) {
        sound.text("file", name_of(cast.sound.asset->path));
        sound.number("delay", cast.sound.offset, -kLongestDelay, kLongestDelay);
      });
    }
    describe_scene(fields, scene_);
    if (reaches_outside_) fields.text("savedIn", path_to_text(real_path(folder_)));
    if (!stands_in_for.empty()) fields.text("standsInFor", path_to_text(whole_path(stands_in_for)));
    return fields.finish() + '\n';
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

  void write_role(FieldWriter& fields, const Role& role) {
    const std::vector<Role>& roles = scene_.cast.roles;
    fields.text("file", name_of(role.rig->asset->path));
    fields.flag("scenery", role.rig->is_scenery);
    fields.list("motions", names_of_motions(role.motions));
    describe_role(fields, role);
    if (role.tailoring.made_for) fields.text("madeFor", name_of(role.tailoring.made_for->asset->path));
    fields.optional(
        "follows", role.adjustments.attachment, [&](FieldWriter& entry, const Attachment& attachment) {
          entry.number("model", std::ranges::find(roles, attachment.carrier, &Role::rig) - roles.begin(), 0,
                       kMostSceneModels);
          entry.json("bone", BoneNames(attachment.carrier->model()).quoted(attachment.bone));
        });
    write_hand_work(fields, role);
    write_model_settings(fields, role, scene_.settings);
  }

  const SavedScene& scene_;
  std::filesystem::path folder_;
  bool reaches_outside_ = false;
};

}  // namespace

std::string write_scene(const SavedScene& scene, const std::filesystem::path& path,
                        const std::filesystem::path& stands_in_for) {
  return SceneWriter(scene, path).write(stands_in_for);
}

}  // namespace odori
