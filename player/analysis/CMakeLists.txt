odori_library(analysis
  SOURCES
    analyst.cpp
    bake.cpp
    chain_study.cpp
    comparison.cpp
    markers.cpp
    report.cpp
    search.cpp
    swing_figures.cpp
    swing_meter.cpp
    thinning.cpp
    timing.cpp
    tuning.cpp
  PUBLIC odori_scene)
