odori_library(directing
  SOURCES
    blocking.cpp
    camera_bake.cpp
    camera_path.cpp
    cutting.cpp
    filming.cpp
    obstacles.cpp
    reframing.cpp
    shot_planner.cpp
  PUBLIC odori_animation)
