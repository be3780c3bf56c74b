// The formats of models, motions and sounds that odori reads. Opening a file, listing a pack and the file
// dialog all go by this table, so a new format needs only its reader and a row.
#pragma once

#include <functional>
#include <variant>

#include "base/bytes.h"
#include "base/problems.h"
#include "formats/mmd/vac.h"
#include "formats/model/model.h"
#include "formats/model/motion.h"

namespace odori {

struct ImportedFile;

// Returns the contents of a file in or below the folder of the one that is being read, or nothing.
using ReadBeside = std::function<std::optional<Bytes>(std::string_view relative_path)>;

enum class FormatKind : uint8_t { kModel, kAccessory, kMotion, kPose, kSound };

// Each throws an Error if the file is of no use.
using ModelReader = Model (*)(ByteView, Warnings&);
using MotionReader = Motion (*)(ByteView, Warnings&);
// What comes from outside MMD may hold a model, motions or both.
using ImportReader = ImportedFile (*)(ByteView, const ReadBeside&, Warnings&);
// A preset only names an accessory, and places it.
using PresetReader = AccessoryPreset (*)(ByteView, Warnings&);
// A sound is decoded only when it is played, so this just returns the name of its encoding.
using SoundReader = const char* (*)(ByteView, Warnings&);

struct Format {
  const char* name = "";  // As `odori info` prints it.
  FormatKind kind = FormatKind::kModel;
  const char* extensions = "";  // With spaces between them.
  bool (*looks_like)(ByteView start) = nullptr;
  std::variant<ModelReader, MotionReader, ImportReader, PresetReader, SoundReader> read;
  // The count of its vertices or keys comes first, so its start alone shows whether it is over a limit.
  bool begins_with_count = false;
  // An author can set neither the deform order nor the IK limits: MMD goes by the bones' kinds and names.
  bool has_implied_rig = false;
};

std::span<const Format> all_formats();

// Each returns null if there is none.
const Format* format_by_content(ByteView start);
const Format* format_by_extension(std::string_view file_name);

}  // namespace odori
