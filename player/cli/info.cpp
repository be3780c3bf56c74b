#include <algorithm>

#include <fmt/format.h>

#include "base/text.h"
#include "formats/archive/pack.h"
#include "formats/model/human_body.h"
#include "player/cli/console.h"
#include "player/cli/json.h"
#include "player/cli/request.h"
#include "player/demo/demo.h"
#include "player/look/look_settings.h"
#include "player/media/sound.h"
#include "player/media/textures.h"
#include "player/project/saving/look_file.h"
#include "player/project/saving/scene_file.h"
#include "player/runtime/swing_warnings.h"

namespace odori {
namespace {

Json names_of_clips(std::span<const std::filesystem::path> clips) {
  Json names = Json::array();
  for (const std::filesystem::path& clip : clips) names.push_back(split_at_clip(clip).second.substr(1));
  return names;
}

// From MMD's name for each part of the body to that of its node.
Json json_of(const BoneMap& map) {
  Json nodes = Json::object();
  for (const BodyPart part : humanoid_parts()) {
    if (map.chosen[part] != kNone) nodes[standard_name(part)] = map.nodes[map.chosen[part]];
  }
  return nodes;
}

void describe(const ModelAsset& asset, Json& facts) {
  const Model& model = asset.model;
  Warnings warnings = asset.warnings;
  std::ranges::move(decode_textures(asset).warnings, std::back_inserter(warnings));
  facts.update({{"kind", "model"},
                {"format", asset.format.name},
                {"name", model.name},
                {"english_name", model.english_name},
                {"vertices", model.vertices.size()},
                {"triangles", model.indices.size() / 3},
                {"materials", model.materials.size()},
                {"textures", model.textures.size()},
                {"bones", model.bones.size()},
                {"morphs", model.morphs.size()},
                {"ik_chains", model.ik_chains.size()},
                {"rigid_bodies", model.bodies.size()},
                {"joints", model.joints.size()},
                {"soft_bodies", model.soft_bodies.size()},
                {"missing_textures", missing_textures(asset)},
                {"warnings", warnings}});
  if (const auto& preset = asset.preset) {
    const auto json_of_vector = [](const glm::vec3& v) {
      return Json{json_number(v.x), json_number(v.y), json_number(v.z)};
    };
    facts["preset"] = {{"scale", json_number(preset->scale)},
                       {"position", json_of_vector(preset->position)},
                       {"degrees", json_of_vector(preset->degrees)},
                       {"bone", preset->bone}};
  }
  if (asset.bone_map)
    facts.update({{"bone_map", json_of(*asset.bone_map)},
                  {"clips", names_of_clips(asset.clips)},
                  {"terms", model.comment}});
}

void describe(const MotionAsset& asset, Json& facts) {
  const Motion& motion = asset.motion;
  facts.update({{"kind", asset.format.kind == FormatKind::kPose ? "pose" : "motion"},
                {"format", asset.format.name},
                {"model_name", motion.model_name},
                {"bone_keys", key_count(motion.bones)},
                {"morph_keys", key_count(motion.morphs)},
                {"camera_keys", motion.camera.size()},
                {"light_keys", motion.light.size()},
                {"self_shadow_keys", motion.self_shadow.size()},
                {"ik_keys", key_count(motion.ik_switches)},
                {"last_frame", last_frame(motion)},
                {"warnings", asset.warnings}});
  if (!asset.clips.empty()) facts["clips"] = names_of_clips(asset.clips);
}

void describe(const SoundAsset& asset, Json& facts) {
  const Sound sound = decode_sound(asset);
  facts.update({{"kind", "audio"},
                {"format", asset.format},
                {"seconds", json_number(static_cast<float>(sound.length()))},
                {"sample_rate", sound.rate},
                {"warnings", Json::array()}});
}

void describe(const MmdFacts& project, Json& facts) {
  facts.update({{"kind", "project"},
                {"format", "PMM"},
                {"version", project.version},
                {"models", project.models},
                {"accessories", project.accessories},
                {"matched_effects", Json::array()},
                {"unmatched_effects", Json::array()}});
  for (const EffectFile& effect : project.effects)
    facts[effect.kind == EffectFile::Kind::kMatched ? "matched_effects" : "unmatched_effects"].push_back(
        effect.name);
}

Json describe(const SceneReading& reading) {
  Json facts{{"path", path_to_text(reading.path)},
             {"kind", "scene"},
             {"format", "odori"},
             {"models", reading.scene.project.models.size()},
             {"lost_files", Json::array()},
             {"warnings", reading.warnings}};
  if (reading.mmd) describe(*reading.mmd, facts);
  for (const LostFile& lost : reading.lost) {
    facts["lost_files"].push_back(lost.name);
    if (lost.is_needed) facts["warnings"].push_back(lost.cause);
  }
  return facts;
}

Json describe_look(const std::filesystem::path& path) {
  Warnings warnings;
  const Look look = load_look(path, warnings);
  std::vector<std::string_view> effects;
  for_each_effect(look, [&](const auto& effect, const auto& group) {
    if (group.on) effects.emplace_back(effect.toggle.flag);
  });
  return {{"path", path_to_text(path)},
          {"kind", "look"},
          {"format", "odori"},
          {"effects", effects},
          {"warnings", warnings}};
}

// A clip that came with a model has its facts there.
Json& facts_about(const std::filesystem::path& path, Json& files) {
  const auto find = [&](const std::filesystem::path& wanted) {
    return std::ranges::find_if(files,
                                [&](const Json& file) { return file["path"] == path_to_text(wanted); });
  };
  return *find(find(path) == files.end() ? split_at_clip(path).first : path);
}

void describe_swing(const ModelEntry& entry, Json& facts) {
  facts["swinging_bones"] = entry.swing_settings->bones.size();
  Json& parts = facts["swinging_parts"] = Json::array();
  for (const Part& part : entry.swing_settings->parts) parts.push_back(part.name);
  facts["swing_notes"] = rig_notes(entry, Physics::kBullet);
  for (const SettingsNames& names : kSettingsKinds) {
    for (const std::string& warning : entry.file(names.kind).warnings()) facts["warnings"].push_back(warning);
  }
}

// Adds to each model what swings on it, and to each motion what it moves that its model lacks.
void describe_models(const Project& project, Json& files) {
  for (const ModelEntry& entry : project.models) {
    if (is_lost(entry)) continue;
    describe_swing(entry, facts_about(entry.prepared->asset->path, files));
    for (const auto& motion : entry.motions) {
      if (!motion->motion.accessory.empty()) continue;
      Warnings warnings;
      bind_motion(entry, motion->motion, warnings);
      Json& facts = facts_about(motion->path, files);
      for (const std::string& warning : warnings) facts["warnings"].push_back(warning);
    }
  }
}

// A file that cannot be read gets an entry too, and costs nothing else.
class Describer {
 public:
  explicit Describer(SearchHints hints) : hints_(std::move(hints)) {}

  void add(const Asset& asset) {
    describe_asset(asset);
    assets_.push_back(asset);
  }

  void add(const std::filesystem::path& path) {
    attempt(path, [&] {
      if (is_scene_file(path)) {
        add_scene(path);
      } else if (is_look_file(path)) {
        files_.push_back(describe_look(path));
      } else if (is_pack(path)) {
        add_pack(path);
      } else {
        add(load_asset(path, archives_));
      }
    });
  }

  Json finish() {
    describe_models(assemble_project(assets_), files_);
    return files_;
  }

  bool is_whole() const { return is_whole_; }

 private:
  template <typename Work>
  void attempt(const std::filesystem::path& path, Work work) {
    try {
      work();
    } catch (const Error& error) {
      add_unreadable({path, error.what()});
    } catch (const std::bad_alloc&) {
      add_unreadable({path, about_file(path, "there is not enough memory")});
    }
  }

  void add_unreadable(const UnreadableFile& file) {
    print_note(file.cause);
    is_whole_ = false;
    files_.push_back({{"path", path_to_text(file.path)},
                      {"kind", "unreadable"},
                      {"error", file.cause},
                      {"warnings", Json::array()}});
  }

  void describe_asset(const Asset& asset) {
    Json facts{{"path", path_to_text(path_of(asset))}};
    std::visit([&](const auto& loaded) { describe(*loaded, facts); }, asset);
    files_.push_back(std::move(facts));
  }

  void add_scene(const std::filesystem::path& path) {
    const SceneReading reading = read_scene(path, demo::make_assets, with_mmd_folder(hints_));
    files_.push_back(describe(reading));
    for (const Asset& asset : all_assets(reading.scene.project)) {
      const auto* motion = std::get_if<MotionPointer>(&asset);
      if (!motion || (*motion)->motion.accessory.empty())
        attempt(path_of(asset), [&] { describe_asset(asset); });
    }
    describe_models(reading.scene.project, files_);
    is_whole_ = is_whole_ && (reading.mmd || reading.lost.empty());
  }

  // The pack has no entry of its own, so its warnings go to the first file in it.
  void add_pack(const std::filesystem::path& path) {
    const PackContents contents = list_pack(path, archives_);
    const size_t first = files_.size();
    for (const std::filesystem::path& inner : contents.assets)
      attempt(inner, [&] { add(load_asset(inner, archives_)); });
    for (const std::filesystem::path& project : contents.projects)
      files_[first]["warnings"].push_back(about_file(project, "name this MMD project to have it described"));
    for (const std::string& warning : contents.warnings) files_[first]["warnings"].push_back(warning);
    for (const UnreadableFile& file : contents.unreadable) add_unreadable(file);
  }

  SearchHints hints_;
  ArchiveCache archives_;
  Json files_ = Json::array();
  std::vector<Asset> assets_;
  bool is_whole_ = true;
};

std::string as_plain_text(const Json& facts) {
  const auto text_of = [](const Json& value) {
    return printable(value.is_string() ? value.get<std::string>() : value.dump());
  };
  std::string text =
      fmt::format("{}: {} {}\n", text_of(facts["path"]), text_of(facts["format"]), text_of(facts["kind"]));
  for (const auto& field : facts.items()) {
    std::string label = field.key();
    if (label == "path" || label == "kind" || label == "format" || label == "terms" ||
        field.value().is_structured() || text_of(field.value()).empty())
      continue;
    std::ranges::replace(label, '_', ' ');
    text += fmt::format("  {:<18}{}\n", label, text_of(field.value()));
  }
  for (const Json& part : facts.value("swinging_parts", Json::array()))
    text += fmt::format("  {:<18}{}\n", "swinging part", text_of(part));
  for (const Json& effect : facts.value("effects", Json::array()))
    text += fmt::format("  {:<18}{}\n", "effect", text_of(effect));
  for (const Json& clip : facts.value("clips", Json::array()))
    text += fmt::format("  {:<18}{}\n", "clip", text_of(clip));
  for (const std::string& line : split(facts.value("terms", ""), '\n')) {
    if (!line.empty()) text += fmt::format("  {:<18}{}\n", "terms", printable(line));
  }
  for (const Json& note : facts.value("swing_notes", Json::array()))
    text += fmt::format("  note: {}\n", text_of(note));
  for (const Json& warning : facts["warnings"]) text += fmt::format("  warning: {}\n", text_of(warning));
  return text;
}

}  // namespace

bool run_info(const Options& options) {
  Describer describer(options.hints);
  if (options.files.empty()) {
    for (const Asset& asset : demo::make_assets()) describer.add(asset);
  }
  for (const std::filesystem::path& path : options.files) describer.add(path);
  const Json files = describer.finish();
  if (options.json) {
    print_result(json_text(files));
  } else {
    for (const Json& facts : files) {
      if (!facts.contains("error")) print_result(as_plain_text(facts));
    }
  }
  return describer.is_whole();
}

}  // namespace odori
