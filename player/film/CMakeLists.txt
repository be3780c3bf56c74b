odori_library(film
  SOURCES
    film.cpp
  PUBLIC odori_render odori_scene)
