odori_library(editor
  SOURCES
    analyst.cpp
    bakery.cpp
    checkup.cpp
    ik_bench.cpp
    model_watch.cpp
    scene_document.cpp
    session.cpp
    session_clock.cpp
    session_files.cpp
    sound_sync.cpp
  PUBLIC odori_doctor)
