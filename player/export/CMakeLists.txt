odori_library(export
  SOURCES
    darkroom.cpp
    film.cpp
    poser.cpp
  PUBLIC odori_runtime odori_render)
