odori_library(media
  SOURCES
    bptc.cpp
    colour_sequence.cpp
    dds.cpp
    encoders.cpp
    exposure.cpp
    fade.cpp
    ffmpeg.cpp
    image.cpp
    lettering.cpp
    lut.cpp
    sequence_name.cpp
    sound.cpp
    textures.cpp
    toons.cpp
    video.cpp
    video_parts.cpp
  PUBLIC odori_formats
  PRIVATE third_party::mpg123 third_party::sndfile third_party::stb third_party::webp third_party::sdl Threads::Threads)
