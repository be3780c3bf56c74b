odori_library(listening
  SOURCES
    beats.cpp
    lip_sync.cpp
    spectrum.cpp
    timed_labels.cpp
    voice.cpp
    vowels.cpp
  PUBLIC odori_animation odori_media
  PRIVATE third_party::kissfft)
