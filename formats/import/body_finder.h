#pragma once

#include "formats/import/imported_file.h"

namespace odori {

// Which nodes are the parts of a human body. The map is incomplete if it finds none.
//
// Names mislead: LeftShoulder may be a collar bone or an upper arm. So only the hands, the feet and the head
// go by name, or else by shape, and the rest is counted along the tree.
HumanoidMap find_body(const ImportedFile& file);

}  // namespace odori
