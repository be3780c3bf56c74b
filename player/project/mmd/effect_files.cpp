#include "player/project/mmd/effect_files.h"

#include <algorithm>

#include "base/text.h"

namespace odori {
namespace {

struct KnownEffect {
  std::string_view name;  // Folded.
  std::optional<MmeEffect> equal;
  bool is_a_word = false;  // A tree may be called Sakura.x too, so such a name needs a shader beside it.
};

constexpr std::array kKnownEffects{
    KnownEffect{"autoluminous", MmeEffect::kAutoLuminous},
    KnownEffect{"diffusion", MmeEffect::kDiffusion},
    KnownEffect{"o_diffusion", MmeEffect::kBrightDiffusion},
    KnownEffect{"o_selfoverlay", MmeEffect::kSelfOverlay},
    KnownEffect{"ikclut", MmeEffect::kClut},
    KnownEffect{"powerdof", MmeEffect::kDepthOfField},
    KnownEffect{"pdof_autofocus", MmeEffect::kDepthOfField},
    KnownEffect{"ikbokeh", MmeEffect::kDepthOfField},
    KnownEffect{"hgdof", MmeEffect::kDepthOfField},
    KnownEffect{"svssao", MmeEffect::kSsao},
    KnownEffect{"ssao", MmeEffect::kSsao},
    KnownEffect{"hgsao", MmeEffect::kSao},
    KnownEffect{"excellentshadow", MmeEffect::kExcellentShadow},
    KnownEffect{"workingfloor", MmeEffect::kWorkingFloor},
    KnownEffect{"postrimlighting", MmeEffect::kRimLighting},
    KnownEffect{"worldsnow", MmeEffect::kSnow},
    KnownEffect{"sakura", MmeEffect::kPetals, true},
    KnownEffect{"kirakira", MmeEffect::kSparkles, true},
    KnownEffect{"o_vignette", MmeEffect::kVignette},
    KnownEffect{"softsmoke"},
    KnownEffect{"motionblur"},
    KnownEffect{"powershader"},
    KnownEffect{"sdpbr"},
    KnownEffect{"ray", std::nullopt, true},
};

// A word may be followed by a version, and any other name by anything.
const KnownEffect* find_known(std::string_view stem) {
  for (const KnownEffect& known : kKnownEffects) {
    if (!stem.starts_with(known.name)) continue;
    if (!known.is_a_word ||
        stem.find_first_not_of("0123456789._- v", known.name.size()) == std::string_view::npos)
      return &known;
  }
  return nullptr;
}

// ray-mmd's skies, lights and fogs are models that mean nothing without their shaders.
bool is_stand_in_model(const std::filesystem::path& path, std::string_view stem) {
  const std::string whole = fold_file_name(path_to_text(path));
  const auto lies_in = [&](const char* folder) { return whole.find(folder) != std::string::npos; };
  return stem.ends_with("controller") || stem.ends_with("コントローラー") || stem.ends_with("コントローラ") ||
         stem.starts_with("sky with ") || stem.starts_with("time of day") ||
         stem.starts_with("time of night") ||
         (lies_in("ray-mmd") && (lies_in("/lighting/") || lies_in("/skybox/") || lies_in("/fog/")));
}

// What lies beside an accessory. Whatever cannot be read counts as absent.
class Neighbourhood {
 public:
  Neighbourhood(std::filesystem::path path, ArchiveCache& archives)
      : path_(std::move(path)), archives_(archives) {}

  Attachment read(std::string_view name) const {
    try {
      const std::optional<std::filesystem::path> file = archives_.find_beside(path_, name);
      return file ? std::make_shared<AttachedFile>(AttachedFile{*file, archives_.read(*file)}) : nullptr;
    } catch (const Error&) {
      return nullptr;
    }
  }

  // Folded.
  std::optional<std::string> shader() const {
    const Attachment file = read(stem() + ".fx");
    if (!file || mebibytes(file->bytes.size()) > kSideFileLimit.most) return std::nullopt;
    return fold_file_name(decode_text_file(as_text(file->bytes)));
  }

  bool has_controller() const {
    return std::ranges::any_of(std::array{"Controller.pmx", "Controller.pmd", "_controller.pmx"},
                               [&](const char* ending) { return read(stem() + ending) != nullptr; });
  }

  // The first picture that the shader names outside a comment.
  Attachment picture_of(std::string_view shader) const {
    for (const std::string& line : lines_of(shader)) {
      for (const std::string& piece : split(line.substr(0, line.find("//")), '"')) {
        if (Attachment picture = piece.ends_with(".png") ? read(piece) : nullptr) return picture;
      }
    }
    return nullptr;
  }

 private:
  std::string stem() const { return path_to_text(path_.stem()); }

  std::filesystem::path path_;
  ArchiveCache& archives_;
};

// The annotations by which a shader tells MikuMikuEffect that it works on the whole picture.
bool is_post_effect(std::string_view shader) {
  return shader.find("\"postprocess\"") != std::string_view::npos ||
         shader.find("\"preprocess\"") != std::string_view::npos;
}

}  // namespace

EffectFile identify_effect(const std::filesystem::path& path, bool is_lost, ArchiveCache& archives) {
  using enum EffectFile::Kind;
  const std::string name = printable(path_to_text(path.filename()));
  const std::string stem = fold_file_name(path_to_text(path.stem()));
  if (has_extension(name, ".pmx") || has_extension(name, ".pmd"))
    return {name, is_stand_in_model(path, stem) ? kStandIn : kObject};
  if (!has_extension(name, ".x")) return {name};

  const Neighbourhood beside(path, archives);
  const std::optional<std::string> shader = is_lost ? std::nullopt : beside.shader();
  if (const KnownEffect* known = find_known(stem); known && (!known->is_a_word || shader)) {
    const Attachment lut = known->equal == MmeEffect::kClut && shader ? beside.picture_of(*shader) : nullptr;
    if (!known->equal || (known->equal == MmeEffect::kClut && !lut)) return {name, kStandIn};
    return {name, kMatched, *known->equal, lut};
  }
  if (shader) return {name, is_post_effect(*shader) ? kStandIn : kShadedObject};
  return {name, !is_lost && beside.has_controller() ? kStandIn : kObject};
}

void take_up_effect(const EffectFile& file, Look& look) {
  if (file.kind != EffectFile::Kind::kMatched) return;
  switch_on(file.effect, look);
  if (file.lut) look.lut.show(file.lut);
}

std::string describe_match(const EffectFile& file) {
  return tr_format("{} as {}", file.name, tr(equal_of(file.effect)));
}

Warnings describe_effects(std::span<const EffectFile> files) {
  using enum EffectFile::Kind;
  constexpr size_t kMostNamed = 10;
  std::map<EffectFile::Kind, std::vector<std::string>> names;
  for (const EffectFile& file : files) {
    const std::string name = file.kind == kMatched ? describe_match(file) : file.name;
    if (std::ranges::count(names[file.kind], name) == 0) names[file.kind].push_back(name);
  }
  Warnings lines;
  if (names.contains(kMatched))
    lines.push_back(
        tr_format("effects that odori draws in its own way: {}", list_some(names[kMatched], kMostNamed)));
  if (names.contains(kStandIn))
    lines.push_back(
        tr_format("effects that odori lacks, and leaves out: {}", list_some(names[kStandIn], kMostNamed)));
  if (names.contains(kShadedObject))
    lines.push_back(tr_format("drawn without their own shaders, so hide any that look wrong: {}",
                              list_some(names[kShadedObject], kMostNamed)));
  return lines;
}

}  // namespace odori
