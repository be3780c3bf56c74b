odori_library(physics
  SOURCES
    bullet/body.cpp
    bullet/bullet_solver.cpp
    bullet/engine.cpp
    bullet/joints.cpp
    bullet/world.cpp
  PUBLIC odori_formats
  PRIVATE PkgConfig::bullet)
