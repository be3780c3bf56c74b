#pragma once

#include "formats/import/imported_file.h"

namespace odori {

// What MMD calls one of VRM's preset expressions, such as あ for aa. Any other keeps its name.
std::string mmd_name_of_expression(const std::string& name);

// Adds the file's expressions to a model that has only the file's own morphs. Then it adds those of MMD's
// usual morphs that it can make from either, so that a VMD moves the face.
void add_face(const ImportedFile& file, Model& model);

}  // namespace odori
