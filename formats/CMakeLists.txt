odori_library(formats
  SOURCES
    archive/archive.cpp
    archive/archive_reader.cpp
    archive/archive_stream.cpp
    archive/name_guess.cpp
    archive/pack.cpp
    asset.cpp
    format_table.cpp
    mmd/physics_records.cpp
    mmd/pmd_reader.cpp
    mmd/pmd_writer.cpp
    mmd/pmx_reader.cpp
    mmd/pmx_writer.cpp
    mmd/vmd_reader.cpp
    mmd/vmd_writer.cpp
    mmd/vpd_reader.cpp
    mmd/vpd_writer.cpp
    model/bone_order.cpp
    model/model_repair.cpp
    model/motion.cpp
    model/motion_repair.cpp
    model/repair_mesh.cpp
    model/repair_morphs.cpp
    model/repair_physics.cpp
    model/repair_skeleton.cpp
    model/settings_text.cpp
    model/shared_toon.cpp
    model/standard_names.cpp
    model/texture_field.cpp
    sound_format.cpp
    x/mszip.cpp
    x/x_reader.cpp
    x/x_tokens.cpp
  PUBLIC odori_base
  PRIVATE third_party::archive third_party::zlib)

# On Windows libarchive includes <windows.h>, whose macros would reach the files after it.
set_source_files_properties(archive/archive_stream.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
