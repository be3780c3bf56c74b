odori_library(formats
  SOURCES
    archive/archive.cpp
    archive/archive_reader.cpp
    archive/archive_stream.cpp
    archive/name_guess.cpp
    archive/pack.cpp
    archive/readmes.cpp
    asset.cpp
    format_table.cpp
    mmd/emm_reader.cpp
    mmd/physics_records.cpp
    mmd/pmd_reader.cpp
    mmd/pmd_writer.cpp
    mmd/pmm_counts.cpp
    mmd/pmm_reader.cpp
    mmd/pmx_reader.cpp
    mmd/pmx_writer.cpp
    mmd/vac_reader.cpp
    mmd/vmd_reader.cpp
    mmd/vmd_writer.cpp
    mmd/vpd_reader.cpp
    mmd/vpd_writer.cpp
    model/bone_map.cpp
    model/bone_order.cpp
    model/deform_order.cpp
    model/human_body.cpp
    model/model_repair.cpp
    model/motion.cpp
    model/motion_repair.cpp
    model/repair_mesh.cpp
    model/repair_morphs.cpp
    model/repair_physics.cpp
    model/repair_skeleton.cpp
    model/settings_text.cpp
    model/shared_toon.cpp
    model/springs.cpp
    model/standard_bones.cpp
    model/standard_names.cpp
    model/texture_field.cpp
    settings_path.cpp
    sound_format.cpp
    x/mszip.cpp
    x/x_reader.cpp
    x/x_tokens.cpp
  PUBLIC odori_base
  PRIVATE third_party::archive third_party::zlib)

# On Windows libarchive includes <windows.h>, whose macros would reach the files after it.
set_source_files_properties(archive/archive_stream.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# The importers are compiled by themselves, so that both halves of the library build at once.
add_library(odori_importers OBJECT
  bvh/bvh_reader.cpp
  fbx/fbx_clips.cpp
  fbx/fbx_materials.cpp
  fbx/fbx_meshes.cpp
  fbx/fbx_objects.cpp
  fbx/fbx_reader.cpp
  fbx/fbx_records.cpp
  gltf/gltf_clips.cpp
  gltf/gltf_file.cpp
  gltf/gltf_materials.cpp
  gltf/gltf_meshes.cpp
  gltf/gltf_reader.cpp
  gltf/vrm0_materials.cpp
  gltf/vrm_constraints.cpp
  gltf/vrm_face.cpp
  gltf/vrm_humanoid.cpp
  gltf/vrm_springs.cpp
  gltf/vrm_terms.cpp
  import/body_finder.cpp
  import/body_pose.cpp
  import/capture.cpp
  import/faces.cpp
  import/import_asset.cpp
  import/import_mesh.cpp
  import/import_model.cpp
  import/import_motion.cpp
  import/imported_file.cpp
  import/inferred_t_pose.cpp
  import/mmd_stance.cpp
  import/node_names.cpp
  import/nodes.cpp
  import/spring_bodies.cpp
  import/standard_rig.cpp)
target_link_libraries(odori_importers PRIVATE odori_base third_party::meshopt third_party::zlib)
odori_configure(odori_importers)
target_link_libraries(odori_formats PRIVATE odori_importers third_party::meshopt)
