#include "base/base64.h"

#include <array>

namespace odori {
namespace {

constexpr std::string_view kBase64Digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

}  // namespace

std::string to_base64(ByteView bytes) {
  std::string text;
  uint32_t bits = 0;
  int count = 0;
  for (const uint8_t byte : bytes) {
    bits = bits << 8 | byte;
    for (count += 8; count >= 6; count -= 6) text += kBase64Digits[bits >> (count - 6) & 63];
  }
  if (count > 0) text += kBase64Digits[bits << (6 - count) & 63];
  return text.append((4 - text.size() % 4) % 4, '=');
}

Bytes from_base64(std::string_view text) {
  constexpr uint8_t kNoDigit = 64;
  std::array<uint8_t, 256> values{};
  values.fill(kNoDigit);
  for (uint8_t value = 0; const uint8_t digit : as_bytes(kBase64Digits)) values[digit] = value++;
  Bytes bytes;
  uint32_t bits = 0;
  int count = 0;
  for (const uint8_t digit : as_bytes(text)) {
    if (values[digit] == kNoDigit) continue;
    bits = bits << 6 | values[digit];
    count += 6;
    if (count >= 8) bytes.push_back(static_cast<uint8_t>(bits >> (count -= 8)));
  }
  return bytes;
}

}  // namespace odori
