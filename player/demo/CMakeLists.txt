odori_library(demo
  SOURCES
    choreography.cpp
    dance.cpp
    dancer.cpp
    demo.cpp
    face.cpp
    figure.cpp
    hair.cpp
    head_shape.cpp
    limbs.cpp
    mesh_builder.cpp
    paints.cpp
    skirt.cpp
    swing_rig.cpp
    trunk.cpp
  PUBLIC odori_formats
  PRIVATE odori_media)
