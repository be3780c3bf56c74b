odori_library(runtime
  SOURCES
    actor.cpp
    crossfade.cpp
    frame_list.cpp
    framing.cpp
    live_feet.cpp
    part_use.cpp
    playback.cpp
    record.cpp
    scene.cpp
    swing.cpp
    swing_warnings.cpp
    trails.cpp
    viewpoint.cpp
  PUBLIC odori_project)
