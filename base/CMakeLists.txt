add_subdirectory(os)

odori_library(base
  SOURCES
    base64.cpp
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
    json/lenient_json.cpp
    limits.cpp
    problems.cpp
    text.cpp
    thread_pool.cpp
    transform.cpp
    translation.cpp
  PUBLIC odori_os third_party::glm third_party::fmt third_party::json Threads::Threads)

# The strings of a .po file are C string literals, so its entries become a C++ table with hardly a change.
set(catalogue_file ${PROJECT_SOURCE_DIR}/translations/ja.po)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${catalogue_file})
file(READ ${catalogue_file} entries)
string(REGEX REPLACE "\n#[^\n]*" "" entries "\n${entries}")
string(REGEX REPLACE "^\n*msgid " "" entries "${entries}")
string(REPLACE "\nmsgid " "},\n{" entries "${entries}")
string(REPLACE "\nmsgstr " ", " entries "${entries}")
file(CONFIGURE OUTPUT embedded/catalogues.h @ONLY CONTENT [[
#include "base/translation.h"
namespace odori::catalogues {
inline constexpr Translation kJapanese[] = {{@entries@}};
}
]])
target_include_directories(odori_base SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded)
