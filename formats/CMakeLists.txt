odori_library(formats
  SOURCES
    archive/archive.cpp
    archive/archive_reader.cpp
    archive/archive_stream.cpp
    archive/name_guess.cpp
    archive/pack.cpp
    asset.cpp
    bone_order.cpp
    bytes.cpp
    code_page.cpp
    crew.cpp
    file_finder.cpp
    file_io.cpp
    json_fields.cpp
    json_leftovers.cpp
    json_text.cpp
    limits.cpp
    model_repair.cpp
    motion.cpp
    motion_repair.cpp
    mszip.cpp
    physics_records.cpp
    pmd_reader.cpp
    pmd_writer.cpp
    pmx_reader.cpp
    pmx_writer.cpp
    private_path.cpp
    problems.cpp
    repair_mesh.cpp
    repair_morphs.cpp
    repair_physics.cpp
    repair_skeleton.cpp
    saved_file.cpp
    scratch_folder.cpp
    settings_text.cpp
    shared_toon.cpp
    sound_format.cpp
    text.cpp
    texture_field.cpp
    transform.cpp
    user_folders.cpp
    vmd_reader.cpp
    vmd_writer.cpp
    vpd_reader.cpp
    vpd_writer.cpp
    x_reader.cpp
    x_tokens.cpp
  PUBLIC odori_os third_party::glm third_party::fmt third_party::json Threads::Threads
  PRIVATE third_party::archive third_party::zlib)

# On Windows libarchive includes <windows.h>, whose macros would reach the files after it.
set_source_files_properties(archive/archive_stream.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
