odori_library(export
  SOURCES
    export_plan.cpp
    export_task.cpp
    exporter.cpp
    frame_encoder.cpp
    pose_worker.cpp
  PUBLIC odori_runtime odori_render)
