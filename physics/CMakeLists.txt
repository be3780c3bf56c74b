odori_library(physics
  SOURCES
    bullet/body.cpp
    bullet/bullet_solver.cpp
    bullet/joints.cpp
    bullet/world.cpp
  PUBLIC odori_formats
  PRIVATE PkgConfig::bullet)
