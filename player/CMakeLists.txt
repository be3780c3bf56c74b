# In the order of their dependencies: each may use only those above it.
add_subdirectory(animation)
add_subdirectory(scene)
add_subdirectory(analysis)
add_subdirectory(doctor)
add_subdirectory(media)
add_subdirectory(render)
add_subdirectory(film)
add_subdirectory(demo)
add_subdirectory(ui)
add_subdirectory(cli)

# A sanitizer finds as much without the optimiser, and then they compile in half the time.
foreach(target odori_analysis odori_doctor odori_film odori_render odori_scene)
  target_compile_options(${target} PRIVATE $<$<CONFIG:Sanitized>:-O0>)
endforeach()
