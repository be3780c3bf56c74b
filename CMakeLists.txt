cmake_minimum_required(VERSION 3.25)
project(odori VERSION 0.2.0 DESCRIPTION "A MikuMikuDance player" LANGUAGES C CXX)

option(ODORI_TESTS "Build the tests and benchmarks" OFF)
option(ODORI_WERROR "Treat compiler warnings as errors" OFF)
option(CMAKE_UNITY_BUILD "Compile each target as one file, which reads the libraries' headers far less often" ON)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

include(cmake/targets.cmake)
include(cmake/dependencies.cmake)

add_subdirectory(base)
add_subdirectory(formats)
add_subdirectory(physics)
add_subdirectory(player)

include(cmake/packaging.cmake)

if(ODORI_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
