// Telling MikuMikuEffect's effects from real objects. An effect is loaded into MMD as an accessory or a
// model, whose mesh is only a stand-in. odori cannot run its shader, so it goes by its name and the files
// beside it.
#pragma once

#include "formats/archive/archive.h"
#include "player/look/mme_effects.h"

namespace odori {

struct EffectFile {
  enum class Kind : uint8_t {
    kObject,        // No effect at all.
    kShadedObject,  // It has a shader that odori lacks. Its mesh may be real, so it is drawn.
    kStandIn,       // For an effect that odori lacks, or the controller of one.
    kMatched,
  };

  std::string name;
  Kind kind = Kind::kObject;
  MmeEffect effect = MmeEffect::kAutoLuminous;  // If it is matched.
  Attachment lut;                               // For MmeEffect::kClut.
};

// If the file is lost, `path` is the one that a project has for it, and nothing is looked for beside it.
EffectFile identify_effect(const std::filesystem::path& path, bool is_lost, ArchiveCache& archives);

// Does nothing unless it is matched.
void take_up_effect(const EffectFile& file, Look& look);

// "Diffusion7.x as Soft focus".
std::string describe_match(const EffectFile& file);

// At most three lines, which say what was matched and what was not.
Warnings describe_effects(std::span<const EffectFile> files);

}  // namespace odori
