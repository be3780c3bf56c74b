odori_library(render
  SOURCES
    gl_context.cpp
    model_textures.cpp
    picture.cpp
    program.cpp
    read_back.cpp
    render_target.cpp
    renderer.cpp
    shadow_map.cpp
    skinned_mesh.cpp
    skinning_programs.cpp
    surface_pass.cpp
    trail_pass.cpp
  PUBLIC odori_animation odori_media third_party::glad
  PRIVATE third_party::sdl)

set(embedded ${CMAKE_CURRENT_BINARY_DIR}/embedded)
file(GLOB shaders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shaders/*)
add_custom_command(
  OUTPUT ${embedded}/shaders.h
  COMMAND ${CMAKE_COMMAND} -DFOLDER=${PROJECT_SOURCE_DIR}/shaders -DOUTPUT=${embedded}/shaders.h
          -P ${PROJECT_SOURCE_DIR}/cmake/embed_shaders.cmake
  DEPENDS ${shaders} ${PROJECT_SOURCE_DIR}/cmake/embed_shaders.cmake
  COMMENT "Embedding the shaders"
  VERBATIM)
target_sources(odori_render PRIVATE ${embedded}/shaders.h)
target_include_directories(odori_render SYSTEM PRIVATE ${embedded})
