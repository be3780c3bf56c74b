# Gives a target the project's include root and compiler options.
function(odori_configure target)
  target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Wfloat-conversion
    # clang would also warn of each float that is passed or returned as a double.
    $<$<CXX_COMPILER_ID:GNU>:-Wdouble-promotion>
    # clang finds deprecated calls inside libstdc++ 12.
    $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>
    # Aggregates have working defaults, and naming only some of their fields is the point.
    -Wno-missing-field-initializers
    # A fused multiply-add rounds differently, which would make swing depend on the processor.
    -ffp-contract=off
    -fno-math-errno
    $<$<BOOL:${ODORI_WERROR}>:-Werror>)
endfunction()

# For code that takes longer to optimise than it will ever run.
function(odori_spare_the_optimiser target)
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1> $<$<CONFIG:Sanitized>:-O0>)
endfunction()

# odori_library(NAME SOURCES file... [PUBLIC library...] [PRIVATE library...]) makes odori_NAME.
function(odori_library name)
  cmake_parse_arguments(arg "" "" "SOURCES;PUBLIC;PRIVATE" ${ARGN})
  add_library(odori_${name} STATIC ${arg_SOURCES})
  target_link_libraries(odori_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
  odori_configure(odori_${name})
endfunction()
