odori_library(editor
  SOURCES
    editor.cpp
    file_edits.cpp
    model_watch.cpp
    navigation.cpp
    offers.cpp
    quality_governor.cpp
    scene_document.cpp
    selection.cpp
    sound_sync.cpp
    tasks/bake_task.cpp
    tasks/compare_task.cpp
    tasks/doctor_task.cpp
    tasks/ik_bench.cpp
    tasks/swing_bench.cpp
    transport.cpp
  PUBLIC odori_doctor)
