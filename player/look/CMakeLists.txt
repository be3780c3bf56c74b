odori_library(look
  SOURCES
    presets.cpp
  PUBLIC odori_formats)
