# odori_build_NAME(TARGET FOLDER) gives an interface target that library, from the source in that folder. A library's
# own CMake files are read only where it has something to find out about the system.

function(odori_compile target)
  cmake_parse_arguments(arg "" "" "SOURCES;INCLUDE;LINK" ${ARGN})
  add_library(${target}_code STATIC EXCLUDE_FROM_ALL ${arg_SOURCES})
  set_target_properties(${target}_code PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
  target_include_directories(${target}_code SYSTEM PUBLIC ${arg_INCLUDE})
  target_link_libraries(${target}_code PUBLIC ${arg_LINK})
  target_compile_options(${target}_code PRIVATE -w -ffp-contract=off)
  target_link_libraries(${target} INTERFACE ${target}_code)
endfunction()

# odori_add_project(TARGET FOLDER ITS_TARGET [OFF option...] [ON option...])
function(odori_add_project target folder its_target)
  cmake_parse_arguments(arg "" "" "OFF;ON" ${ARGN})
  foreach(value OFF ON)
    foreach(option ${arg_${value}})
      set(${option} ${value} CACHE BOOL "" FORCE)
    endforeach()
  endforeach()
  set(CMAKE_POLICY_VERSION_MINIMUM 3.5)
  add_subdirectory(${folder} ${PROJECT_BINARY_DIR}/${target} EXCLUDE_FROM_ALL SYSTEM)
  target_link_libraries(${target} INTERFACE ${its_target})
endfunction()

# It unpacks deflate, bzip2, LZMA and Zstandard only if it finds their libraries.
function(odori_build_archive target folder)
  # It refuses any type of build that it does not know.
  set(CMAKE_BUILD_TYPE Release)
  odori_add_project(${target} ${folder} archive_static
    OFF ENABLE_ACL ENABLE_CAT ENABLE_CNG ENABLE_CPIO ENABLE_EXPAT ENABLE_INSTALL ENABLE_LIBB2 ENABLE_LIBXML2 ENABLE_LZ4
        ENABLE_OPENSSL ENABLE_PCREPOSIX ENABLE_TAR ENABLE_TEST ENABLE_WERROR ENABLE_XATTR)
  target_include_directories(${target} SYSTEM INTERFACE ${folder}/libarchive)
  target_compile_definitions(${target} INTERFACE LIBARCHIVE_STATIC)
endfunction()

function(odori_build_benchmark target folder)
  odori_add_project(${target} ${folder} benchmark::benchmark OFF BENCHMARK_ENABLE_TESTING BENCHMARK_ENABLE_WERROR)
endfunction()

function(odori_build_bullet target folder)
  odori_compile(${target} INCLUDE ${folder}/src SOURCES
    ${folder}/src/btBulletCollisionAll.cpp ${folder}/src/btBulletDynamicsAll.cpp ${folder}/src/btLinearMathAll.cpp)
endfunction()

function(odori_build_cli11 target folder)
  target_include_directories(${target} SYSTEM INTERFACE ${folder}/include)
endfunction()

function(odori_build_fmt target folder)
  odori_compile(${target} SOURCES ${folder}/src/format.cc INCLUDE ${folder}/include)
endfunction()

function(odori_build_glm target folder)
  target_include_directories(${target} SYSTEM INTERFACE ${folder})
endfunction()

function(odori_build_gtest target folder)
  odori_add_project(${target} ${folder} GTest::gmock_main OFF INSTALL_GTEST)
endfunction()

function(odori_compile_imgui target backends)
  find_file(sdl_backend NAMES imgui_impl_sdl2.cpp imgui_impl_sdl.cpp PATHS ${backends}
    NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH NO_CACHE REQUIRED)
  odori_compile(${target} ${ARGN} SOURCES ${sdl_backend} ${backends}/imgui_impl_opengl3.cpp
    LINK third_party::sdl ${CMAKE_DL_LIBS})
  # Its OpenGL loader declares one element too few for an array that is in a union with all of them.
  target_compile_options(${target}_code PRIVATE $<$<CONFIG:Sanitized>:-fno-sanitize=array-bounds>)
endfunction()

function(odori_build_imgui target folder)
  odori_compile_imgui(${target} ${folder}/backends INCLUDE ${folder} ${folder}/backends SOURCES
    ${folder}/imgui.cpp ${folder}/imgui_draw.cpp ${folder}/imgui_tables.cpp ${folder}/imgui_widgets.cpp)
endfunction()

function(odori_build_json target folder)
  target_include_directories(${target} SYSTEM INTERFACE ${folder}/include)
endfunction()

# Only its C++ header is used.
function(odori_build_kissfft target folder)
  target_include_directories(${target} SYSTEM INTERFACE ${folder})
endfunction()

function(odori_build_meshopt target folder)
  odori_compile(${target} SOURCES ${folder}/src/indexcodec.cpp ${folder}/src/vertexcodec.cpp ${folder}/src/vertexfilter.cpp
    INCLUDE ${folder}/src)
endfunction()

function(odori_build_sdl target folder)
  odori_add_project(${target} ${folder} SDL2::SDL2-static ON SDL_STATIC SDL2_DISABLE_INSTALL SDL2_DISABLE_SDL2MAIN
    OFF SDL_SHARED SDL_TEST SDL_WERROR)
endfunction()

# It reads FLAC, Ogg and MP3 only if it finds their libraries.
function(odori_build_sndfile target folder)
  odori_add_project(${target} ${folder} sndfile
    OFF BUILD_EXAMPLES BUILD_PROGRAMS BUILD_TESTING ENABLE_CPACK ENABLE_PACKAGE_CONFIG)
  if(MINGW)
    # mpg123 needs the first, and the others' stack checks the second.
    target_link_libraries(${target} INTERFACE shlwapi ssp)
  endif()
endfunction()

function(odori_build_stb target folder)
  foreach(part image image_write truetype)
    string(TOUPPER ${part} capitals)
    set(source ${PROJECT_BINARY_DIR}/stb/${part}.c)
    file(CONFIGURE OUTPUT ${source} CONTENT "#define STB_${capitals}_IMPLEMENTATION\n#include <stb_${part}.h>\n")
    list(APPEND sources ${source})
  endforeach()
  odori_compile(${target} SOURCES ${sources} INCLUDE ${folder})
endfunction()

function(odori_build_webp target folder)
  file(GLOB sources ${folder}/src/dec/*.c ${folder}/src/dsp/*.c ${folder}/src/utils/*.c)
  odori_compile(${target} SOURCES ${sources} INCLUDE ${folder} ${folder}/src)
endfunction()

function(odori_build_xsimd target folder)
  target_include_directories(${target} SYSTEM INTERFACE ${folder}/include)
endfunction()

function(odori_build_zlib target folder)
  set(sources adler32 compress crc32 deflate inffast inflate inftrees trees uncompr zutil)
  list(TRANSFORM sources REPLACE ".+" "${folder}/\\0.c")
  odori_compile(${target} SOURCES ${sources} INCLUDE ${folder})
endfunction()
