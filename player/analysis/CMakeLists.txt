odori_library(analysis
  SOURCES
    bake.cpp
    chain_study.cpp
    comparison.cpp
    evolution_search.cpp
    figure_display.cpp
    markers.cpp
    report.cpp
    swing_figures.cpp
    swing_meter.cpp
    thinning.cpp
    timing.cpp
    tuning.cpp
  PUBLIC odori_runtime)
