// The parts of read_gltf(), which it runs in this order once it has the nodes.
#pragma once

#include "base/problems.h"
#include "formats/gltf/gltf_file.h"

namespace odori {

// A node's own transform, in the three parts that keys replace.
struct GltfTransform {
  explicit GltfTransform(LenientJson node);
  glm::mat4 matrix() const;

  glm::vec4 translation;
  glm::vec4 rotation;  // x, y, z, w.
  glm::vec4 scale;
};

// By mesh and by the number of its target.
using GltfMorphs = std::map<std::pair<int32_t, int32_t>, MorphIndex>;

// The index, or kNone if the list has no such item.
template <typename Item>
int32_t index_into(const std::vector<Item>& items, LenientJson index) {
  return is_index_into(items, index.index()) ? index.index() : kNone;
}

// The last material is for meshes that name none.
void read_gltf_materials(GltfFile& gltf, ImportedFile& file, Warnings& warnings);
GltfMorphs read_gltf_meshes(GltfFile& gltf, ImportedFile& file);
void list_gltf_clips(const std::shared_ptr<GltfFile>& gltf, const GltfMorphs& morphs, ImportedFile& file);

// A texture with its sampler. kNone, or an index that is out of range, gives none.
MToonMap read_gltf_map(const GltfFile& gltf, int32_t texture);
// Puts an entry of a VRM 0.x's materialProperties over a material.
void read_vrm0_material(const GltfFile& gltf, LenientJson properties, Material& material);
// The factor that one of those properties is, and the value that it means.
std::optional<std::pair<MToon::Factor, glm::vec4>> vrm0_factor(std::string_view property, LenientJson value);

// Each takes VRM 1.0 if the file has it, and otherwise 0.x.
void read_vrm_humanoid(const GltfFile& gltf, ImportedFile& file);
void read_vrm_face(const GltfFile& gltf, const GltfMorphs& morphs, ImportedFile& file);
void read_vrm_springs(const GltfFile& gltf, ImportedFile& file);
void read_vrm_constraints(const GltfFile& gltf, ImportedFile& file, Warnings& warnings);
void read_vrm_terms(const GltfFile& gltf, ImportedFile& file);

inline LenientJson vrm1_of(const GltfFile& gltf) { return gltf.extension("VRMC_vrm"); }
inline LenientJson vrm0_of(const GltfFile& gltf) {
  return vrm1_of(gltf) ? LenientJson() : gltf.extension("VRM");
}
inline LenientJson vrma_of(const GltfFile& gltf) { return gltf.extension("VRMC_vrm_animation"); }
inline bool is_vrm(const GltfFile& gltf) { return vrm1_of(gltf) || vrm0_of(gltf); }

}  // namespace odori
