odori_library(mend
  SOURCES
    body_search.cpp
    conversion.cpp
    ik_into_model.cpp
    mend.cpp
    toon_conversion.cpp
    writing.cpp
  PUBLIC odori_doctor odori_media)
odori_spare_the_optimiser(odori_mend)
