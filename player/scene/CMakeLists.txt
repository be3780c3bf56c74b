odori_library(scene
  SOURCES
    actor.cpp
    cast.cpp
    frame_list.cpp
    framing.cpp
    performance.cpp
    pose_csv.cpp
    safe_output.cpp
    scene.cpp
    session.cpp
    swing.cpp
    viewpoint.cpp
  PUBLIC odori_animation odori_physics)
