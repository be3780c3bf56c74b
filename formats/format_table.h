// The formats of models and motions that odori reads. Opening a file, listing a pack and the file dialog all
// go by this table, so a new format needs only its reader and a row.
#pragma once

#include <variant>

#include "base/bytes.h"
#include "base/problems.h"
#include "formats/model/model.h"
#include "formats/model/motion.h"

namespace odori {

enum class FormatKind : uint8_t { kModel, kAccessory, kMotion, kPose };

// Each throws an Error if the file is of no use.
using ModelReader = Model (*)(ByteView, Warnings&);
using MotionReader = Motion (*)(ByteView, Warnings&);

struct Format {
  const char* name = "";  // As `odori info` prints it.
  FormatKind kind = FormatKind::kModel;
  const char* extension = "";
  bool (*looks_like)(ByteView start) = nullptr;
  std::variant<ModelReader, MotionReader> read;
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
