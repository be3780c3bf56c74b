odori_library(export
  SOURCES
    export_fingerprint.cpp
    export_plan.cpp
    export_task.cpp
    exporter.cpp
    frame_encoder.cpp
    pose_worker.cpp
  PUBLIC odori_runtime odori_render)
target_compile_definitions(odori_export PRIVATE ODORI_VERSION="${PROJECT_VERSION}")
