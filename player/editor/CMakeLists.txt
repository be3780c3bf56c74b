odori_library(editor
  SOURCES
    bake_task.cpp
    compare_task.cpp
    doctor_task.cpp
    ik_bench.cpp
    model_watch.cpp
    scene_document.cpp
    session.cpp
    session_clock.cpp
    session_files.cpp
    sound_sync.cpp
  PUBLIC odori_doctor)
