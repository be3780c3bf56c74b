odori_library(media
  SOURCES
    dds.cpp
    image.cpp
    lettering.cpp
    sequence_name.cpp
    textures.cpp
    toons.cpp
  PUBLIC odori_formats
  PRIVATE PkgConfig::stb SDL2::SDL2 Threads::Threads)
