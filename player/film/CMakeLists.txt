odori_library(film
  SOURCES
    darkroom.cpp
    film.cpp
    poser.cpp
  PUBLIC odori_scene odori_render)
