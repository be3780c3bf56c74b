odori_library(cli
  SOURCES
    bake.cpp
    bench.cpp
    check.cpp
    command_line.cpp
    compare.cpp
    console.cpp
    demo.cpp
    direction.cpp
    info.cpp
    mend.cpp
    option_groups.cpp
    option_values.cpp
    play.cpp
    pose.cpp
    render.cpp
    request.cpp
    scene.cpp
    table.cpp
    tune.cpp
  PUBLIC odori_editor odori_export odori_ui odori_demo odori_listening
  PRIVATE third_party::cli11 third_party::json)
odori_spare_the_optimiser(odori_cli)
target_compile_definitions(odori_cli PRIVATE ODORI_VERSION="${PROJECT_VERSION}")

add_executable(odori WIN32 main.cpp)
target_link_libraries(odori PRIVATE odori_cli)
set_target_properties(odori PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
odori_configure(odori)
