# Each library becomes the target third_party::NAME. It is taken from the first of these:
#   1. the source folder that FETCHCONTENT_SOURCE_DIR_NAME gives, with NAME in capitals
#   2. the system, as a CMake package or a pkg-config module
#   3. the tag that is pinned below, which is fetched with git
include(FetchContent)
include(${CMAKE_CURRENT_LIST_DIR}/from_source.cmake)
find_package(PkgConfig REQUIRED)

option(ODORI_FETCH_ALL "Build every library from source, also those that are installed" OFF)

# Sets NAME_SOURCE_DIR.
macro(odori_fetch name repository tag)
  string(REGEX MATCH "^[0-9a-f]+$" is_commit ${tag})
  string(COMPARE EQUAL "${is_commit}" "" is_shallow)
  # The subfolder does not exist, which keeps the library's own CMake files from being read.
  FetchContent_Declare(${name} GIT_REPOSITORY https://github.com/${repository}.git GIT_TAG ${tag}
    GIT_SHALLOW ${is_shallow} GIT_SUBMODULES "" SOURCE_SUBDIR none)
  FetchContent_MakeAvailable(${name})
endmacro()

function(odori_dependency name repository tag)
  cmake_parse_arguments(arg "" "TARGET;MODULE" "PACKAGE" ${ARGN})
  set(target third_party_${name})
  add_library(${target} INTERFACE)
  add_library(third_party::${name} ALIAS ${target})

  string(TOUPPER ${name} capitals)
  if(NOT ODORI_FETCH_ALL AND NOT FETCHCONTENT_SOURCE_DIR_${capitals})
    if(arg_PACKAGE)
      find_package(${arg_PACKAGE} QUIET)
      if(TARGET ${arg_TARGET})
        target_link_libraries(${target} INTERFACE ${arg_TARGET})
        return()
      endif()
    endif()
    if(arg_MODULE)
      pkg_check_modules(${name} QUIET IMPORTED_TARGET ${arg_MODULE})
      # Some systems' stb is the headers alone.
      if(${name}_LINK_LIBRARIES)
        target_link_libraries(${target} INTERFACE PkgConfig::${name})
        return()
      endif()
    endif()
  endif()

  message(STATUS "Building ${name} from source")
  odori_fetch(${name} ${repository} ${tag})
  set(CMAKE_UNITY_BUILD OFF)
  set(CMAKE_EXPORT_COMPILE_COMMANDS OFF)
  cmake_language(CALL odori_build_${name} ${target} ${${name}_SOURCE_DIR})
endfunction()

find_package(Threads REQUIRED)

odori_dependency(bullet bulletphysics/bullet3 3.24 MODULE bullet)
odori_dependency(cli11 CLIUtils/CLI11 v2.1.2 PACKAGE CLI11 TARGET CLI11::CLI11)
odori_dependency(fmt fmtlib/fmt 9.1.0 PACKAGE fmt 9 TARGET fmt::fmt)
odori_dependency(glm g-truc/glm 0.9.9.8 PACKAGE glm TARGET glm::glm)
odori_dependency(json nlohmann/json v3.11.2 PACKAGE nlohmann_json 3.11 TARGET nlohmann_json::nlohmann_json)
odori_dependency(sdl libsdl-org/SDL release-2.26.5 PACKAGE SDL2 2.24 TARGET SDL2::SDL2 MODULE sdl2>=2.24)
odori_dependency(sndfile libsndfile/libsndfile 1.2.0 MODULE sndfile)
odori_dependency(stb nothings/stb 8b5f1f3 MODULE stb)
odori_dependency(xsimd xtensor-stack/xsimd 8.1.0 PACKAGE xsimd TARGET xsimd)
odori_dependency(zlib madler/zlib v1.2.13 PACKAGE ZLIB TARGET ZLIB::ZLIB)
odori_dependency(archive libarchive/libarchive v3.6.2 MODULE libarchive)
odori_dependency(webp webmproject/libwebp v1.2.4 MODULE libwebp)
odori_dependency(meshopt zeux/meshoptimizer v0.18 PACKAGE meshoptimizer TARGET meshoptimizer::meshoptimizer)
odori_dependency(kissfft mborgerding/kissfft 131.1.0 MODULE kissfft-float)
odori_dependency(imgui ocornut/imgui v1.86 PACKAGE imgui TARGET imgui::imgui MODULE imgui)
if(ODORI_TESTS)
  odori_dependency(gtest google/googletest release-1.12.1 PACKAGE GTest TARGET GTest::gmock_main)
  odori_dependency(benchmark google/benchmark v1.7.1 PACKAGE benchmark TARGET benchmark::benchmark)
endif()

# Its makers keep no git repository to fetch it from, so it must be installed.
pkg_check_modules(mpg123 REQUIRED IMPORTED_TARGET libmpg123)
add_library(third_party::mpg123 ALIAS PkgConfig::mpg123)

target_compile_definitions(third_party_sdl INTERFACE SDL_MAIN_HANDLED)

# Debian's package names xtl, which it neither needs nor installs.
if(TARGET xsimd)
  set_target_properties(xsimd PROPERTIES INTERFACE_LINK_LIBRARIES "")
endif()

# Debian ships Dear ImGui's back ends as sources among its examples. Other systems have them in the library.
if(TARGET PkgConfig::imgui)
  find_path(IMGUI_BACKENDS imgui_impl_opengl3.cpp PATHS /usr/share/doc/libimgui-dev/examples/backends REQUIRED)
  find_path(IMGUI_BACKEND_HEADERS imgui_impl_opengl3.h PATHS ${imgui_INCLUDE_DIRS} PATH_SUFFIXES backends REQUIRED)
  odori_compile_imgui(third_party_imgui ${IMGUI_BACKENDS} INCLUDE ${IMGUI_BACKEND_HEADERS} LINK PkgConfig::imgui)
endif()

# The OpenGL loader is generated. Where glad is installed, `python3 -m glad` could fail, as another Python may shadow
# the system's.
find_program(GLAD glad)
if(GLAD AND NOT ODORI_FETCH_ALL AND NOT FETCHCONTENT_SOURCE_DIR_GLAD)
  set(glad_command ${GLAD})
else()
  find_package(Python3 REQUIRED)
  odori_fetch(glad Dav1dde/glad v2.0.2)
  set(glad_command ${CMAKE_COMMAND} -E chdir ${glad_SOURCE_DIR} ${Python3_EXECUTABLE} -B -m glad)
endif()
set(glad_output ${PROJECT_BINARY_DIR}/glad)
add_custom_command(
  OUTPUT ${glad_output}/src/gl.c ${glad_output}/include/glad/gl.h
  COMMAND ${glad_command} --quiet --reproducible --api gl:core=3.3 --extensions= --out-path ${glad_output} c
  COMMENT "Generating the OpenGL loader"
  VERBATIM)
add_library(third_party_glad STATIC ${glad_output}/src/gl.c)
add_library(third_party::glad ALIAS third_party_glad)
target_include_directories(third_party_glad SYSTEM PUBLIC ${glad_output}/include)
