# In the order of their dependencies: each may use only those above it.
add_subdirectory(animation)
add_subdirectory(project)
add_subdirectory(runtime)
add_subdirectory(analysis)
add_subdirectory(doctor)
add_subdirectory(editor)
add_subdirectory(media)
add_subdirectory(mend)
add_subdirectory(render)
add_subdirectory(export)
add_subdirectory(demo)
add_subdirectory(ui)
add_subdirectory(cli)

# A sanitizer finds as much without the optimiser, and then they compile in half the time.
foreach(target odori_analysis odori_doctor odori_editor odori_export odori_project odori_render odori_runtime)
  target_compile_options(${target} PRIVATE $<$<CONFIG:Sanitized>:-O0>)
endforeach()
