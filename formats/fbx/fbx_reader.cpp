#include "formats/fbx/fbx.h"
#include "formats/fbx/fbx_objects.h"

namespace odori {

ImportedFile read_fbx(ByteView bytes, const ReadBeside& /*read_beside*/, Warnings& /*warnings*/) {
  const auto document = std::make_shared<FbxDocument>(bytes);
  const FbxProperties settings(document->records.root()["GlobalSettings"]);
  ImportedFile file{.extension = ".fbx",
                    .metres_a_unit = std::clamp(settings.number("UnitScaleFactor", 1), 1e-3f, 1e5f) / 100,
                    .up = {}};
  file.up[static_cast<int>(std::clamp(settings.number("UpAxis", 1), 0.0f, 2.0f))] =
      settings.number("UpAxisSign", 1) < 0 ? -1 : 1;

  for (const FbxObject* model : document->models) {
    const FbxTransform transform(*model->record);
    file.nodes.push_back({.name = model->name, .parent_from_node = transform.matrix_with(transform.stored)});
  }
  for (const FbxObject* model : document->models) {
    for (const auto& [input, property] : model->inputs) {
      if (input->node != kNone && property.empty()) file.nodes[input->node].parent = model->node;
    }
  }
  nodes_in_order(file.nodes);
  read_fbx_meshes(*document, read_fbx_materials(*document, file), file);
  list_fbx_clips(document, file);
  return file;
}

}  // namespace odori
