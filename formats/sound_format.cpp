#include "formats/sound_format.h"

#include <algorithm>
#include <array>
#include <cassert>

#include "base/text.h"
#include "base/translation.h"

namespace odori {
namespace {

// ID3 tags may come before any kind of sound, and there may be several.
ByteView after_id3_tags(ByteView bytes) {
  constexpr size_t kHeader = 10;
  while (bytes.size() >= kHeader && as_text(bytes).starts_with("ID3"))
    bytes = bytes.subspan(std::min<uint64_t>(kHeader + big_endian(bytes.subspan(6, 4), 7), bytes.size()));
  return bytes;
}

// In bytes, or 0 if no frame of MPEG audio's layer 2 or 3 starts here. UTF-16's byte order mark would pass
// for layer 1.
size_t mpeg_frame_length(ByteView bytes) {
  if (bytes.size() < 4 || bytes[0] != 0xFF || (bytes[1] & 0xE0) != 0xE0) return 0;
  const int version = bytes[1] >> 3 & 3;  // 3 is MPEG-1, 2 is MPEG-2, and 0 is MPEG-2.5.
  const int layer = 4 - (bytes[1] >> 1 & 3);
  const int rate = bytes[2] >> 2 & 3;
  if (version == 1 || (layer != 2 && layer != 3) || rate == 3) return 0;
  constexpr std::array<std::array<int, 16>, 3> kKilobits{
      {{0, 32, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 384, 0},
       {0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 0},
       {0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160, 0}}};
  const int kilobits = kKilobits[version == 3 ? layer - 2 : 2][bytes[2] >> 4];
  const int hertz = std::array{44100, 48000, 32000}[rate] >> std::array{2, 0, 1, 0}[version];
  const int samples = layer == 3 && version != 3 ? 576 : 1152;
  return kilobits == 0 ? 0 : samples / 8 * kilobits * 1000 / hertz + (bytes[2] >> 1 & 1);
}

// Several frames in a row are no accident.
bool has_mpeg_frames(ByteView bytes) {
  constexpr size_t kMostJunk = 1 << 20;
  constexpr int kFramesInARow = 6;
  for (size_t start = 0; start < std::min(bytes.size(), kMostJunk); ++start) {
    ByteView rest = bytes.subspan(start);
    int frames = 0;
    for (size_t length = 0; frames < kFramesInARow && (length = mpeg_frame_length(rest)) > 0; ++frames)
      rest = rest.subspan(std::min(length, rest.size()));
    if (frames == kFramesInARow) return true;
  }
  return false;
}

// The contents of each box of that type, among those that `bytes` is made of.
std::vector<ByteView> boxes_in(ByteView bytes, std::string_view type) {
  std::vector<ByteView> boxes;
  while (bytes.size() >= 16) {
    const uint64_t stated = big_endian(bytes.first(4));
    const size_t header = stated == 1 ? 16 : 8;
    uint64_t size = stated == 1 ? big_endian(bytes.subspan(8, 8)) : stated;
    if (size < header || size > bytes.size()) size = bytes.size();
    if (as_text(bytes.subspan(4, 4)) == type) boxes.push_back(bytes.subspan(header, size - header));
    bytes = bytes.subspan(size);
  }
  return boxes;
}

}  // namespace

bool looks_like_mp4(ByteView start) { return start.size() >= 12 && as_text(start).substr(4, 4) == "ftyp"; }

Mp4Tracks mp4_tracks(ByteView bytes) {
  std::vector<ByteView> boxes{bytes};
  for (const char* type : {"moov", "trak", "mdia", "hdlr"}) {
    std::vector<ByteView> inner;
    for (const ByteView box : boxes) std::ranges::copy(boxes_in(box, type), std::back_inserter(inner));
    boxes = std::move(inner);
  }
  Mp4Tracks tracks;
  for (const ByteView handler : boxes) {
    const std::string_view kind = as_text(handler).substr(std::min<size_t>(8, handler.size()), 4);
    tracks.has_sound |= kind == "soun";
    tracks.has_video |= kind == "vide";
  }
  return tracks;
}

const char* identify_sound(ByteView bytes, Warnings& /*warnings*/) {
  const char* format = sound_format(bytes);
  assert(format);
  if (format == std::string_view("MP4") && !mp4_tracks(bytes).has_sound)
    throw Error(tr("this video has no sound"));
  return format;
}

bool is_plain_ogg(ByteView bytes) {
  constexpr size_t kHeader = 27;
  constexpr uint8_t kBeginsStream = 2;
  if (as_text(bytes.first(std::min<size_t>(bytes.size(), 64))).find("FLAC") != std::string_view::npos)
    return false;
  int streams = 0;
  for (size_t at = 0;
       (at = as_text(bytes).find(std::string_view("OggS\0", 5), at)) != std::string_view::npos &&
       at + kHeader <= bytes.size();
       at += kHeader)
    streams += bytes[at + 5] == kBeginsStream;
  return streams <= 1;
}

const char* sound_format(ByteView bytes) {
  if (bytes.size() < 12) return nullptr;
  const ByteView body = after_id3_tags(bytes);
  const std::string_view start = as_text(body);
  if (start.size() >= 22 && (start.starts_with("RIFF") || start.starts_with("RF64")) &&
      start.substr(8, 4) == "WAVE") {
    constexpr std::string_view kHoldsMp3("\x55\0", 2);
    return start.substr(12, 4) == "fmt " && start.substr(20, 2) == kHoldsMp3 ? "MP3" : "WAV";
  }
  if (start.starts_with("OggS")) return "Ogg";
  if (start.starts_with("fLaC")) return "FLAC";
  if (looks_like_mp4(body)) return mp4_tracks(body).has_video ? "MP4" : "M4A";
  if (body.size() >= 2 && body[0] == 0xFF && (body[1] & 0xF6) == 0xF0) return "AAC";
  return body.size() < bytes.size() || mpeg_frame_length(body) > 0 || has_mpeg_frames(body) ? "MP3" : nullptr;
}

}  // namespace odori
