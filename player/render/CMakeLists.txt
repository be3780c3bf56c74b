odori_library(render
  SOURCES
    gl/filters.cpp
    gl/gl_context.cpp
    gl/program.cpp
    gl/read_back.cpp
    gl/render_target.cpp
    gl/screen_pass.cpp
    gpu_actor.cpp
    gpu_actors.cpp
    look_textures.cpp
    model_textures.cpp
    passes/backdrop_pass.cpp
    passes/casters.cpp
    passes/dancer_shadow_pass.cpp
    passes/grid_pass.cpp
    passes/ground_shadow_pass.cpp
    passes/mirror_pass.cpp
    passes/model_pass.cpp
    passes/mtoon_pass.cpp
    passes/occlusion_pass.cpp
    passes/outline_pass.cpp
    passes/particle_pass.cpp
    passes/pass_input.cpp
    passes/stage_shadow_pass.cpp
    passes/surface_effects.cpp
    passes/surface_pass.cpp
    passes/trail_pass.cpp
    picture.cpp
    post/comparison_pass.cpp
    post/depth_of_field_pass.cpp
    post/finish_pass.cpp
    post/glow_pass.cpp
    renderer.cpp
    skinned_mesh.cpp
    skinning_programs.cpp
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
