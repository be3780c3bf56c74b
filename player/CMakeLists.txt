# In the order of their dependencies: each may use only those above it.
add_subdirectory(animation)
add_subdirectory(scene)
add_subdirectory(analysis)
add_subdirectory(media)
add_subdirectory(render)
add_subdirectory(demo)
add_subdirectory(ui)
add_subdirectory(cli)
