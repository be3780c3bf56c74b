add_subdirectory(os)

odori_library(base
  SOURCES
    bytes.cpp
    code_page.cpp
    files/file_finder.cpp
    files/file_io.cpp
    files/private_path.cpp
    files/saved_file.cpp
    files/scratch_folder.cpp
    files/user_folders.cpp
    json/json_fields.cpp
    json/json_leftovers.cpp
    json/json_text.cpp
    limits.cpp
    problems.cpp
    text.cpp
    thread_pool.cpp
    transform.cpp
  PUBLIC odori_os third_party::glm third_party::fmt third_party::json Threads::Threads)
