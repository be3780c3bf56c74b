odori_library(export
  SOURCES
    exporter.cpp
    frame_encoder.cpp
    pose_worker.cpp
  PUBLIC odori_runtime odori_render)
