// Telling the kinds of sound file apart.
#pragma once

#include "base/bytes.h"
#include "base/problems.h"

namespace odori {

// "WAV", "MP3", "Ogg", "FLAC", "AAC", "M4A" or "MP4", or null if it is no sound. The start of a file is
// enough to tell that it is one, unless it is an MP3 that begins with junk.
const char* sound_format(ByteView bytes);

inline bool looks_like_sound(ByteView start) { return sound_format(start) != nullptr; }

// As sound_format(), for a whole file that looks like a sound. Throws an Error for a video that has none.
const char* identify_sound(ByteView bytes, Warnings& warnings);

// Whether it holds one stream, which is not FLAC. Ogg files that were joined hold one each.
bool is_plain_ogg(ByteView bytes);

// Or an M4A, which has the same layout.
bool looks_like_mp4(ByteView start);

struct Mp4Tracks {
  bool has_sound = false;
  bool has_video = false;
};

// As far as these bytes tell. The list of tracks may lie at either end of the file.
Mp4Tracks mp4_tracks(ByteView bytes);

}  // namespace odori
