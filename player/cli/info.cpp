#include <algorithm>
#include <deque>

#include <fmt/format.h>

#include "formats/pack.h"
#include "formats/text.h"
#include "player/cli/console.h"
#include "player/cli/json.h"
#include "player/cli/request.h"
#include "player/demo/demo.h"
#include "player/media/sound.h"
#include "player/media/textures.h"
#include "player/scene/scene_file.h"
#include "player/scene/swing_warnings.h"

namespace odori {
namespace {

void describe(const ModelAsset& asset, Json& facts) {
  const Model& model = asset.model;
  Warnings warnings = asset.warnings;
  std::ranges::move(decode_textures(asset).warnings, std::back_inserter(warnings));
  facts.update({{"kind", "model"},
                {"format", asset.format},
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
}

void describe(const MotionAsset& asset, Json& facts) {
  const Motion& motion = asset.motion;
  facts.update({{"kind", asset.format == "VPD" ? "pose" : "motion"},
                {"format", asset.format},
                {"model_name", motion.model_name},
                {"bone_keys", key_count(motion.bones)},
                {"morph_keys", key_count(motion.morphs)},
                {"camera_keys", motion.camera.size()},
                {"light_keys", motion.light.size()},
                {"self_shadow_keys", motion.self_shadow.size()},
                {"ik_keys", key_count(motion.ik_switches)},
                {"last_frame", last_frame(motion)},
                {"warnings", asset.warnings}});
}

void describe(const SoundAsset& asset, Json& facts) {
  const Sound sound = decode_sound(asset);
  facts.update({{"kind", "audio"},
                {"format", asset.format},
                {"seconds", json_number(static_cast<float>(sound.length()))},
                {"sample_rate", sound.rate},
                {"warnings", Json::array()}});
}

Json describe(const SceneReading& reading) {
  Json facts{{"path", path_to_text(reading.path)},
             {"kind", "scene"},
             {"format", "odori"},
             {"models", reading.scene.cast.roles.size()},
             {"lost_files", Json::array()},
             {"warnings", reading.warnings}};
  for (const LostFile& lost : reading.lost) {
    facts["lost_files"].push_back(lost.name);
    facts["warnings"].push_back(lost.cause);
  }
  return facts;
}

Json& facts_about(const std::filesystem::path& path, Json& files) {
  return *std::ranges::find_if(files, [&](const Json& file) { return file["path"] == path_to_text(path); });
}

void describe_swing(const Role& role, Json& facts) {
  facts["swinging_bones"] = role.jiggle->bones.size();
  Json& parts = facts["swinging_parts"] = Json::array();
  for (const Part& part : role.jiggle->parts) parts.push_back(part.name);
  facts["swing_notes"] = rig_notes(role, Physics::kBullet);
  for (const SettingsNames& names : kSettingsKinds) {
    for (const std::string& warning : role.file(names.kind).warnings()) facts["warnings"].push_back(warning);
  }
}

// Adds to each model what swings on it, and to each motion what it moves that its model lacks.
void describe_roles(const Cast& cast, Json& files) {
  for (const Role& role : cast.roles) {
    describe_swing(role, facts_about(role.rig->asset->path, files));
    for (const auto& motion : role.motions) {
      Warnings warnings;
      bind_motion(role, motion->motion, warnings);
      Json& facts = facts_about(motion->path, files);
      for (const std::string& warning : warnings) facts["warnings"].push_back(warning);
    }
  }
}

std::string as_plain_text(const Json& facts) {
  const auto text_of = [](const Json& value) {
    return printable(value.is_string() ? value.get<std::string>() : value.dump());
  };
  std::string text =
      fmt::format("{}: {} {}\n", text_of(facts["path"]), text_of(facts["format"]), text_of(facts["kind"]));
  for (const auto& field : facts.items()) {
    std::string label = field.key();
    if (label == "path" || label == "kind" || label == "format" || field.value().is_array() ||
        text_of(field.value()).empty())
      continue;
    std::ranges::replace(label, '_', ' ');
    text += fmt::format("  {:<18}{}\n", label, text_of(field.value()));
  }
  for (const Json& part : facts.value("swinging_parts", Json::array()))
    text += fmt::format("  {:<18}{}\n", "swinging part", text_of(part));
  for (const Json& note : facts.value("swing_notes", Json::array()))
    text += fmt::format("  note: {}\n", text_of(note));
  for (const Json& warning : facts["warnings"]) text += fmt::format("  warning: {}\n", text_of(warning));
  return text;
}

}  // namespace

bool run_info(const Options& options) {
  Json files = Json::array();
  std::vector<Asset> assets;
  bool is_whole = true;
  const auto describe_asset = [&](const Asset& asset) {
    Json facts{{"path", path_to_text(path_of(asset))}};
    std::visit([&](const auto& loaded) { describe(*loaded, facts); }, asset);
    files.push_back(std::move(facts));
  };
  const auto add = [&](const Asset& asset) {
    describe_asset(asset);
    assets.push_back(asset);
  };
  if (options.files.empty()) std::ranges::for_each(demo::make_assets(), add);
  std::deque<std::filesystem::path> waiting(options.files.begin(), options.files.end());
  while (!waiting.empty()) {
    const std::filesystem::path path = std::move(waiting.front());
    waiting.pop_front();
    try {
      if (is_scene_file(path)) {
        const SceneReading reading = read_scene(path, demo::make_assets);
        files.push_back(describe(reading));
        std::ranges::for_each(all_assets(reading.scene.cast), describe_asset);
        describe_roles(reading.scene.cast, files);
        is_whole = is_whole && reading.lost.empty();
      } else if (is_pack(path)) {
        const std::vector<std::filesystem::path> inner = list_pack(path);
        waiting.insert(waiting.begin(), inner.begin(), inner.end());
      } else {
        add(load_asset(path));
      }
    } catch (const Error& error) {
      print_note(error.what());
      is_whole = false;
      files.push_back({{"path", path_to_text(path)},
                       {"kind", "unreadable"},
                       {"error", error.what()},
                       {"warnings", Json::array()}});
    }
  }
  describe_roles(assemble_cast(assets), files);

  if (options.json) {
    print_result(json_text(files));
  } else {
    for (const Json& facts : files) {
      if (!facts.contains("error")) print_result(as_plain_text(facts));
    }
  }
  return is_whole;
}

}  // namespace odori
