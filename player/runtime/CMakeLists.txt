odori_library(runtime
  SOURCES
    actor.cpp
    camera_crew.cpp
    crossfade.cpp
    frame_list.cpp
    framing.cpp
    live_feet.cpp
    part_use.cpp
    scene.cpp
    surroundings.cpp
    swing_cache.cpp
    swing_player.cpp
    swing_simulation.cpp
    swing_warnings.cpp
    trails.cpp
    viewpoint.cpp
  PUBLIC odori_project)
