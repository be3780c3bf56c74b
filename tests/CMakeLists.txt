include(GoogleTest)

add_library(odori_test_support STATIC support/files.cpp support/models.cpp support/pmm_writer.cpp
  support/process.cpp support/samples.cpp support/skirt.cpp support/zips.cpp)
target_link_libraries(odori_test_support PUBLIC odori_formats third_party::gtest PRIVATE third_party::archive third_party::zlib)
target_compile_definitions(odori_test_support PRIVATE ODORI_PROGRAM="$<TARGET_FILE:odori>"
  PUBLIC $<$<CONFIG:Sanitized>:ODORI_SANITIZED>)
odori_configure(odori_test_support)
odori_spare_the_optimiser(odori_test_support)

# Files as programs outside MMD write them.
add_library(odori_foreign_files STATIC support/avatar.cpp support/bvh_writer.cpp support/fbx_writer.cpp
  support/gltf_writer.cpp support/performer.cpp)
target_link_libraries(odori_foreign_files PUBLIC odori_base third_party::json PRIVATE third_party::zlib)
odori_configure(odori_foreign_files)
target_compile_options(odori_foreign_files PRIVATE -O0)

# It replaces operator new, so only the programs that ask for it get it.
add_library(odori_allocation_counter OBJECT support/allocation_counter.cpp)
target_link_libraries(odori_allocation_counter PRIVATE third_party::bullet)
odori_configure(odori_allocation_counter)
if(CMAKE_CXX_FLAGS MATCHES sanitize=thread)
  # That has an operator new too. The sanitizer still sees malloc.
  target_link_options(odori_allocation_counter INTERFACE -fno-sanitize-link-c++-runtime)
endif()

# The tests run the fuzzers' targets too, so that those keep working without clang.
add_library(odori_fuzz_targets STATIC fuzz/numbers.cpp fuzz/playing.cpp fuzz/targets.cpp)
target_link_libraries(odori_fuzz_targets PUBLIC odori_test_support odori_foreign_files odori_editor odori_listening)
odori_configure(odori_fuzz_targets)
odori_spare_the_optimiser(odori_fuzz_targets)
add_library(odori_fuzzer_entry OBJECT fuzz/fuzzer.cpp)
target_link_libraries(odori_fuzzer_entry PUBLIC odori_fuzz_targets)
odori_configure(odori_fuzzer_entry)
if(CMAKE_CXX_FLAGS MATCHES fuzzer-no-link)
  add_executable(odori_fuzzer)
  target_link_libraries(odori_fuzzer PRIVATE odori_fuzzer_entry -fsanitize=fuzzer)
endif()

# clang-tidy could not read g++'s.
if(CMAKE_BUILD_TYPE STREQUAL Sanitized)
  target_precompile_headers(odori_test_support PRIVATE support/files.h support/models.h <fmt/format.h> <random> <thread>)
endif()

# One program a folder.
function(odori_tests folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(${folder}_tests ${sources})
  target_link_libraries(${folder}_tests PRIVATE odori_test_support ${ARGN})
  odori_configure(${folder}_tests)
  if(CMAKE_BUILD_TYPE STREQUAL Sanitized)
    target_precompile_headers(${folder}_tests REUSE_FROM odori_test_support)
  endif()
  # Optimising GoogleTest's macros takes far longer than running them.
  target_compile_options(${folder}_tests PRIVATE -O0)
  gtest_discover_tests(${folder}_tests TEST_PREFIX ${folder}. DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 300)
endfunction()

odori_tests(base)
odori_tests(formats)
odori_tests(physics odori_physics third_party::bullet)
odori_tests(animation odori_animation)
odori_tests(runtime odori_runtime odori_demo odori_allocation_counter)
odori_tests(editor odori_editor odori_demo odori_allocation_counter)
odori_tests(analysis odori_editor odori_demo)
odori_tests(doctor odori_editor odori_mend odori_demo odori_foreign_files)
odori_tests(retarget odori_editor odori_demo)
odori_tests(directing odori_editor odori_demo odori_listening)
odori_tests(importing odori_foreign_files odori_editor odori_demo odori_media)
odori_tests(projects odori_editor odori_demo odori_media third_party::json)
odori_tests(robustness odori_fuzz_targets)
odori_tests(media odori_media third_party::stb)
odori_tests(render odori_render odori_allocation_counter)
odori_tests(demo odori_demo odori_runtime odori_media)
odori_tests(cli odori_media third_party::json)
odori_tests(ui odori_ui odori_foreign_files third_party::imgui third_party::sdl)
add_dependencies(cli_tests odori)
add_dependencies(importing_tests odori)
add_dependencies(projects_tests odori)
add_dependencies(ui_tests odori)

add_executable(odori_benchmarks benchmarks/enlarging.cpp benchmarks/frame_cases.cpp benchmarks/importing_cases.cpp
  benchmarks/loading_cases.cpp benchmarks/main.cpp benchmarks/project_cases.cpp benchmarks/scaling_cases.cpp)
add_executable(odori_soak benchmarks/soak.cpp)
target_link_libraries(odori_benchmarks PRIVATE odori_test_support odori_foreign_files odori_allocation_counter third_party::benchmark)
foreach(program odori_benchmarks odori_soak)
  target_link_libraries(${program} PRIVATE odori_editor odori_demo odori_render)
  odori_configure(${program})
  odori_spare_the_optimiser(${program})
endforeach()

function(odori_fidelity_test name script)
  add_test(NAME fidelity.${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/fidelity/${script} $<TARGET_FILE:odori> ${ARGN})
  set_tests_properties(fidelity.${name} PROPERTIES SKIP_RETURN_CODE 77)
endfunction()

foreach(check mmd-poses peer-poses camera renders)
  odori_fidelity_test(${check} check.sh ${check})
endforeach()

# Clip, stretch and shake are the worse of saba's and babylon-mmd's, or about twice our own where that is less.
# Swing is within 25% of both.
odori_fidelity_test(swing.lat-white swing.sh lat-miku/Lat式ミクVer2.31_White.pmd 0.145 19.7 0.035 2.21 3.43)
odori_fidelity_test(swing.lat-sailor swing.sh lat-miku/Lat式ミクVer2.31_Sailor冬服.pmd 0.05 37.0 0.031 1.17 1.85)
odori_fidelity_test(swing.gene swing.sh gene/Gene_light.pmx 0.035 0.01 0.049 0.40 0.60)
odori_fidelity_test(swing.kaito swing.sh hzeo-kaito/hzeoV3kaito_F.pmx 0.377 11.8 0.032 0.48 0.71)
# Single runs of this one clip on both sides of the bound.
odori_fidelity_test(swing.mokou swing.sh mokou/mokou_B.pmd 2.154 100 0.1 2.20 3.66 4)

foreach(model lat-miku/Lat式ミクVer2.31_White.pmd lat-miku/Lat式ミクVer2.31_Sailor冬服.pmd gene/Gene_light.pmx
              hzeo-kaito/hzeoV3kaito_F.pmx mokou/mokou_B.pmd)
  get_filename_component(name ${model} NAME_WLE)
  odori_fidelity_test(rivals.${name}.wavefile rivals.sh ${model} wavefile/wavefile_v2.vmd)
  odori_fidelity_test(rivals.${name}.galaxias rivals.sh ${model} galaxias/galaxias_miku_v2.vmd)
endforeach()
odori_fidelity_test(agreement.lat-white agreement.sh lat-miku/Lat式ミクVer2.31_White.pmd)
odori_fidelity_test(agreement.kaito agreement.sh hzeo-kaito/hzeoV3kaito_F.pmx)

# It must hardly clip, and be about as lively and as steady as the models above.
odori_fidelity_test(swing.built-in swing.sh built-in 0.05 8 0.03 1.2 1.9)

odori_fidelity_test(pinned pinned.sh)

# Poses are the same on every system only while they use base/rounded.h in place of these.
add_test(NAME animation.LeavesTheSystemsFloatFunctionsAlone
  COMMAND ${CMAKE_NM} -u $<TARGET_FILE:odori_base> $<TARGET_FILE:odori_formats> $<TARGET_FILE:odori_animation>)
set_tests_properties(animation.LeavesTheSystemsFloatFunctionsAlone PROPERTIES
  FAIL_REGULAR_EXPRESSION " (a?sin|a?cos|sincos|atan2?|exp|log|pow|hypot)f\n")
