// DirectX .x files, text or binary, as one tree of blocks.
#pragma once

#include "base/bytes.h"
#include "base/problems.h"

namespace odori {

// Exporters disagree about commas and semicolons, so only the order of the numbers counts.
struct XBlock {
  std::string kind;  // In lower case. Empty for a reference to the block with this name.
  std::string name;
  std::vector<double> numbers;
  std::vector<std::string> strings;
  std::vector<XBlock> children;
};

// Its children are the file's blocks. Throws an Error.
XBlock parse_x(ByteView bytes, Warnings& warnings);

}  // namespace odori
