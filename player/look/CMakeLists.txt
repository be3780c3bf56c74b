odori_library(look
  SOURCES
    mme_effects.cpp presets.cpp
  PUBLIC odori_formats)
