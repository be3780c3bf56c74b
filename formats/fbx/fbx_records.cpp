#include "formats/fbx/fbx_records.h"

#include <algorithm>
#include <charconv>
#include <cmath>

#include <zlib.h>

#include "base/limits.h"
#include "base/text.h"
#include "formats/fbx/fbx.h"

namespace odori {
namespace {

constexpr std::string_view kFbxMagic = "Kaydara FBX Binary";
constexpr size_t kFbxHeaderBytes = 23;

void require_fbx_version(int64_t version) {
  if (version < 7000) throw Error(tr("this is an FBX from before 2011; export it again in a newer version"));
}

template <typename Stored>
FbxValue scalar_of(Stored stored) {
  const auto number = static_cast<double>(stored);
  if constexpr (std::is_integral_v<Stored>)
    return {.integer = static_cast<int64_t>(stored), .number = number};
  return {.number = std::isfinite(number) ? number : 0};
}

FbxValue read_binary_value(ByteReader& in) {
  const auto type = in.read<char>();
  switch (type) {
    case 'B':
    case 'C':
    case 'Z': return scalar_of(in.read<uint8_t>());
    case 'Y': return scalar_of(in.read<int16_t>());
    case 'I': return scalar_of(in.read<int32_t>());
    case 'L': return scalar_of(in.read<int64_t>());
    case 'F': return scalar_of(in.read<float>());
    case 'D': return scalar_of(in.read<double>());
    case 'R':
    case 'S': return {.text = as_text(in.take(in.read<uint32_t>()))};
    default:
      if (std::string_view("bcdfil").find(type) == std::string_view::npos)
        in.fail(tr("a value is of no known type"));
      FbxValue array{.array_type = type, .count = in.read<uint32_t>()};
      array.is_deflated = in.read<uint32_t>() != 0;
      array.text = as_text(in.take(in.read<uint32_t>()));
      return array;
  }
}

template <typename Stored>
std::vector<double> unpack_array(const FbxValue& array) {
  constexpr size_t kMostDeflation = 1032;
  const ByteView packed = as_bytes(array.text);
  const size_t wanted = array.count * sizeof(Stored);
  bool is_whole = wanted <= packed.size() * (array.is_deflated ? kMostDeflation : 1);
  std::vector<Stored> stored(is_whole ? array.count : 0);
  auto* const bytes = reinterpret_cast<uint8_t*>(stored.data());
  if (is_whole && array.is_deflated && wanted > 0) {
    auto size = static_cast<uLongf>(wanted);
    is_whole =
        uncompress(bytes, &size, packed.data(), static_cast<uLong>(packed.size())) == Z_OK && size == wanted;
  } else if (is_whole) {
    std::copy_n(packed.data(), wanted, bytes);
  }
  if (!is_whole) throw Error(tr("one of its arrays is damaged"));
  std::vector<double> numbers(stored.size());
  std::ranges::transform(stored, numbers.begin(), [](Stored each) { return scalar_of(each).number; });
  return numbers;
}

// Of a text file. Commas mean nothing, and a semicolon starts a comment.
std::string_view take_fbx_token(std::string_view& rest) {
  for (; !rest.empty() && (static_cast<uint8_t>(rest[0]) <= ' ' || rest[0] == ',' || rest[0] == ';');)
    rest.remove_prefix(rest[0] == ';' ? std::min(rest.find_first_of("\r\n"), rest.size()) : 1);
  if (rest.empty()) return {};
  size_t size = 1;
  if (rest[0] == '"') {
    size = std::min(rest.find('"', 1), rest.size() - 1) + 1;
  } else if (rest[0] != '{' && rest[0] != '}') {
    while (size < rest.size() && rest[size] > ' ' && rest[size] != ',' && rest[size] != '{' &&
           rest[size] != '}' && rest[size - 1] != ':')
      ++size;
  }
  return std::exchange(rest, rest.substr(size)).substr(0, size);
}

FbxValue value_of_token(std::string_view token) {
  if (token[0] == '"') return {.text = token.substr(1, std::max<size_t>(token.size(), 2) - 2)};
  FbxValue value = scalar_of(parse_number(token).value_or(0));
  std::from_chars(token.data(), token.data() + token.size(), value.integer);
  return value;
}

}  // namespace

bool looks_like_fbx(ByteView start) {
  if (as_text(start).starts_with(kFbxMagic)) return true;
  const std::string text = decode_text_file(as_text(start.first(std::min<size_t>(start.size(), 256))));
  return trim(text).starts_with("; FBX") || trim(text).starts_with("FBXHeaderExtension:");
}

const FbxValue& FbxRecord::value(size_t index) const {
  static constexpr FbxValue kNoValue;
  return index < values.size() ? values[index] : kNoValue;
}

const FbxRecord& FbxRecord::operator[](std::string_view child) const {
  static const FbxRecord none;
  const auto found = std::ranges::find(children, child, &FbxRecord::name);
  return found == children.end() ? none : **found;
}

FbxRecords::FbxRecords(ByteView bytes) : records_(1) {
  if (as_text(bytes).starts_with(kFbxMagic)) {
    read_binary(bytes);
    return;
  }
  text_ = decode_text_file(as_text(bytes));
  read_text();
  if (const FbxRecord& version = root()["FBXHeaderExtension"]["FBXVersion"]; !version.values.empty())
    require_fbx_version(version.value(0).integer);
}

FbxRecord& FbxRecords::add_record(FbxRecord& parent, std::string_view name) {
  require_within(kFbxRecordLimit, records_.size());
  FbxRecord& record = records_.emplace_back(FbxRecord{name});
  parent.children.push_back(&record);
  return record;
}

void FbxRecords::read_binary(ByteView bytes) {
  ByteReader in(bytes);
  in.take(kFbxHeaderBytes);
  const auto version = in.read<uint32_t>();
  require_fbx_version(version);
  in.begin_section(N_("records"));
  const auto read_size = [&]() -> uint64_t {
    return version >= 7500 ? in.read<uint64_t>() : in.read<uint32_t>();
  };
  const auto place = [&] { return bytes.size() - in.bytes_left(); };
  uint64_t values = 0;
  // Each with the place at which it ends.
  for (std::vector<std::pair<FbxRecord*, uint64_t>> open{{&records_.front(), UINT64_MAX}};;) {
    const uint64_t end = read_size();
    const uint64_t count = read_size();
    read_size();
    const std::string_view name = as_text(in.take(in.read<uint8_t>()));
    if (end == 0 && open.size() == 1) return;
    if (end != 0) {
      FbxRecord& record = add_record(*open.back().first, name);
      require_within(kFbxValueLimit, std::max(count, values += count));
      while (record.values.size() < count) record.values.push_back(read_binary_value(in));
      open.emplace_back(&record, end);
    }
    while (open.back().second == place()) open.pop_back();
    if (open.back().second < place()) in.fail(tr("a record runs past its own end"));
  }
}

void FbxRecords::read_text() {
  std::vector<FbxRecord*> open{&records_.front()};
  FbxRecord* last = open.back();
  uint64_t values = 0;
  uint64_t numbers = 0;
  std::string_view rest = text_;
  for (std::string_view token = take_fbx_token(rest); !token.empty(); token = take_fbx_token(rest)) {
    if (token == "{") {
      open.push_back(last);
      require_within(kNodeDepthLimit, open.size());
    } else if (token == "}") {
      if (open.size() == 1) throw Error(tr("its braces do not match, so it may be cut short"));
      open.pop_back();
    } else if (token.ends_with(':')) {
      last = &add_record(*open.back(), token.substr(0, token.size() - 1));
    } else if (last->name == "a") {
      require_within(kNumberLimit, ++numbers);
      last->numbers.push_back(scalar_of(parse_number(token).value_or(0)).number);
    } else {
      require_within(kFbxValueLimit, ++values);
      last->values.push_back(value_of_token(token));
    }
  }
  if (open.size() > 1) throw Error(tr("its braces do not match, so it may be cut short"));
}

std::vector<double> FbxRecords::array(const FbxRecord& record) {
  const FbxValue& array = record.value(0);
  const std::vector<double>& written = record["a"].numbers;
  require_within(kNumberLimit, numbers_read_ += array.count + written.size());
  switch (array.array_type) {
    case 'd': return unpack_array<double>(array);
    case 'f': return unpack_array<float>(array);
    case 'i': return unpack_array<int32_t>(array);
    case 'l': return unpack_array<int64_t>(array);
    default: return written;
  }
}

}  // namespace odori
