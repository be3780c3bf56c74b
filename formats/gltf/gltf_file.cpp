#include "formats/gltf/gltf_file.h"

#include <algorithm>
#include <charconv>

#include <meshoptimizer.h>
#include <nlohmann/json.hpp>

#include "base/base64.h"
#include "base/limits.h"
#include "base/text.h"
#include "formats/gltf/gltf.h"
#include "formats/model/mend_numbers.h"

namespace odori {
namespace {

constexpr std::string_view kGlbMagic = "glTF";

enum ComponentType : uint16_t {
  kInt8 = 5120,
  kUint8 = 5121,
  kInt16 = 5122,
  kUint16 = 5123,
  kUint32 = 5125,
  kFloat = 5126
};

[[noreturn]] void fail_in(const char* list, LenientJson index, std::string_view cause) {
  throw Error(fmt::format("{} {}: {}", list, index.index(), cause));
}

// Where an accessor's numbers lie in a view.
struct Layout {
  uint64_t type = kFloat;
  size_t components = 1;
  size_t count = 0;
  size_t offset = 0;
  size_t stride = 0;  // 0 if there are no gaps.
  bool is_normalised = false;
};

size_t components_of(std::string_view type) {
  constexpr auto kTypes = std::to_array<std::pair<std::string_view, size_t>>(
      {{"SCALAR", 1}, {"VEC2", 2}, {"VEC3", 3}, {"VEC4", 4}, {"MAT4", 16}});
  const auto* found = std::ranges::find(kTypes, type, &std::pair<std::string_view, size_t>::first);
  return found == kTypes.end() ? 0 : found->second;
}

template <typename Number, typename Stored>
Number converted(Stored value, bool is_normalised) {
  if constexpr (std::is_floating_point_v<Stored>) {
    mend(value);
    return static_cast<Number>(std::is_integral_v<Number> ? std::max(value, 0.0f) : value);
  } else if constexpr (std::is_floating_point_v<Number>) {
    const auto number = static_cast<float>(value);
    return is_normalised ? std::max(number / static_cast<float>(std::numeric_limits<Stored>::max()), -1.0f)
                         : number;
  } else {
    return static_cast<std::make_unsigned_t<Stored>>(value);
  }
}

// Into rows of `width`. Returns false if they do not all lie in `bytes`.
template <typename Stored, typename Number>
bool copy_stored(ByteView bytes, const Layout& layout, size_t width, std::span<Number> out) {
  const size_t size = layout.components * sizeof(Stored);
  const size_t stride = layout.stride == 0 ? size : layout.stride;
  if (layout.count > 0 && layout.offset + (layout.count - 1) * stride + size > bytes.size()) return false;
  for (size_t row = 0; row < layout.count; ++row) {
    for (size_t column = 0; column < std::min(width, layout.components); ++column) {
      Stored value;
      std::memcpy(&value, &bytes[layout.offset + row * stride + column * sizeof value], sizeof value);
      out[row * width + column] = converted<Number>(value, layout.is_normalised);
    }
  }
  return true;
}

template <typename Number>
bool copy_numbers(ByteView bytes, const Layout& layout, size_t width, std::span<Number> out) {
  switch (layout.type) {
    case kInt8: return copy_stored<int8_t>(bytes, layout, width, out);
    case kUint8: return copy_stored<uint8_t>(bytes, layout, width, out);
    case kInt16: return copy_stored<int16_t>(bytes, layout, width, out);
    case kUint16: return copy_stored<uint16_t>(bytes, layout, width, out);
    case kUint32: return copy_stored<uint32_t>(bytes, layout, width, out);
    case kFloat: return copy_stored<float>(bytes, layout, width, out);
    default: return false;
  }
}

// The library asserts these sizes, so they are checked first.
bool decode_meshopt(std::string_view mode, size_t count, size_t stride, ByteView packed, Bytes& out) {
  if (mode == "ATTRIBUTES")
    return stride % 4 == 0 && stride <= 256 &&
           meshopt_decodeVertexBuffer(out.data(), count, stride, packed.data(), packed.size()) == 0;
  if (stride != 2 && stride != 4) return false;
  if (mode == "INDICES")
    return meshopt_decodeIndexSequence(out.data(), count, stride, packed.data(), packed.size()) == 0;
  return count % 3 == 0 &&
         meshopt_decodeIndexBuffer(out.data(), count, stride, packed.data(), packed.size()) == 0;
}

bool undo_filter(std::string_view filter, size_t count, size_t stride, Bytes& bytes) {
  if (filter == "OCTAHEDRAL" && (stride == 4 || stride == 8)) {
    meshopt_decodeFilterOct(bytes.data(), count, stride);
  } else if (filter == "QUATERNION" && stride == 8) {
    meshopt_decodeFilterQuat(bytes.data(), count, stride);
  } else if (filter == "EXPONENTIAL" && stride % 4 == 0) {
    meshopt_decodeFilterExp(bytes.data(), count, stride);
  } else {
    return filter == "NONE";
  }
  return true;
}

}  // namespace

bool looks_like_gltf(ByteView start) {
  if (as_text(start).starts_with(kGlbMagic)) return true;
  // JSON has no mark of its own, so this goes by its first key.
  constexpr std::array<std::string_view, 16> kKeys{
      "accessors",  "animations",         "asset",          "bufferViews", "buffers",   "cameras",
      "extensions", "extensionsRequired", "extensionsUsed", "images",      "materials", "meshes",
      "nodes",      "samplers",           "scene",          "scenes"};
  const std::vector<std::string> pieces =
      split(decode_text_file(as_text(start.first(std::min<size_t>(start.size(), 256)))), '"');
  return pieces.size() > 2 && pieces[0] == "{" && std::ranges::count(kKeys, pieces[1]) > 0;
}

std::optional<Bytes> data_of_uri(std::string_view uri) {
  if (!uri.starts_with("data:")) return std::nullopt;
  return from_base64(uri.substr(uri.find(',') + 1));
}

std::optional<std::string> path_of_uri(std::string_view uri) {
  std::string path;
  for (size_t at = 0; at < uri.size(); ++at) {
    uint8_t byte = 0;
    const bool is_escaped = uri[at] == '%' && at + 2 < uri.size() &&
                            std::from_chars(&uri[at + 1], &uri[at + 1] + 2, byte, 16).ptr == &uri[at + 1] + 2;
    path += is_escaped ? static_cast<char>(byte) : uri[at];
    at += is_escaped ? 2 : 0;
  }
  path = decode_text_file(path);
  std::ranges::replace(path, '\\', '/');
  const bool leads_away = path.starts_with('/') ||
                          path.find_first_of(std::string_view(":\0", 2)) != std::string::npos ||
                          std::ranges::count(split(path, '/'), "..") > 0;
  return leads_away ? std::nullopt : std::optional(path);
}

GltfFile::GltfFile(ByteView bytes, ReadBeside read_beside) : read_beside_(std::move(read_beside)) {
  const std::string text =
      decode_text_file(as_text(as_text(bytes).starts_with(kGlbMagic) ? split_chunks(bytes) : bytes));
  require_within(kGltfValueLimit,
                 std::ranges::count_if(text, [](char c) { return c == ',' || c == '[' || c == '{'; }),
                 "JSON");
  root_ = std::make_unique<nlohmann::json>(nlohmann::json::parse(text, nullptr, false));
  if (!root_->is_object()) throw Error(tr("its JSON is damaged or cut short"));
  if (root()["asset"]["version"].text().starts_with('1'))
    throw Error(tr("this is glTF 1, and odori reads only glTF 2"));
}

GltfFile::~GltfFile() = default;

// Real files do not always pad their chunks, so this goes by the stated lengths.
ByteView GltfFile::split_chunks(ByteView bytes) {
  ByteReader in(bytes);
  in.take(kGlbMagic.size());
  if (in.read<uint32_t>() == 1) throw Error(tr("this is glTF 1, and odori reads only glTF 2"));
  const size_t total = in.read<uint32_t>();
  in.begin_section(N_("chunks"));
  ByteView json;
  while (json.empty() || (binary_chunk_.empty() && bytes.size() - in.bytes_left() + 8 <= total)) {
    const size_t size = in.read<uint32_t>();
    const std::string_view type = in.read_field(4);
    const ByteView chunk = in.take(size);
    if (type == "JSON") json = chunk;
    if (type == "BIN") binary_chunk_ = chunk;
  }
  return json;
}

LenientJson GltfFile::require(const char* list, LenientJson index) const {
  const LenientJson item = root()[list].item(index.index());
  if (!item) fail_in(list, index, tr("the file uses it, but does not have it"));
  return item;
}

ByteView GltfFile::buffer(LenientJson index) {
  const std::string_view uri = require("buffers", index)["uri"].text();
  if (uri.empty()) return binary_chunk_;
  if (const auto held = buffers_.find(index.index()); held != buffers_.end()) return held->second;
  std::optional<Bytes> bytes = data_of_uri(uri);
  if (!bytes) {
    const std::optional<std::string> path = path_of_uri(uri);
    if (!path)
      fail_in("buffers", index,
              tr_format("\"{}\" is outside the file's own folder, so it is not read", printable(uri)));
    bytes = read_beside_(*path);
    if (!bytes)
      fail_in("buffers", index, tr_format("\"{}\" was not found beside the file", printable(*path)));
  }
  require_within(kFileLimit, mebibytes(bytes_held_ += bytes->size()), "buffers");
  return buffers_[index.index()] = std::move(*bytes);
}

ByteView GltfFile::slice(LenientJson view) {
  const ByteView whole = buffer(view["buffer"]);
  const uint64_t offset = view["byteOffset"].count();
  const uint64_t size = view["byteLength"].count();
  if (offset + size > whole.size()) fail_in("buffers", view["buffer"], tr("it ends too early"));
  return whole.subspan(offset, size);
}

Bytes GltfFile::decompress(LenientJson packing) {
  const size_t count = packing["count"].count();
  const size_t stride = packing["byteStride"].count();
  require_within(kFileLimit, mebibytes(bytes_held_ += count * stride), "meshopt");
  Bytes bytes(count * stride);
  if (bytes.empty() || !decode_meshopt(packing["mode"].text(), count, stride, slice(packing), bytes) ||
      !undo_filter(packing["filter"].text("NONE"), count, stride, bytes))
    throw Error(tr("its meshopt data is damaged, or of a newer kind than odori reads"));
  return bytes;
}

ByteView GltfFile::view(LenientJson index) {
  const LenientJson view = require("bufferViews", index);
  const LenientJson packing = view["extensions"]["EXT_meshopt_compression"];
  if (!packing) return slice(view);
  if (!decompressed_.contains(index.index())) decompressed_.emplace(index.index(), decompress(packing));
  return decompressed_.at(index.index());
}

template <typename Number>
std::vector<Number> GltfFile::numbers(LenientJson index, size_t width, Number padding) {
  const LenientJson accessor = require("accessors", index);
  const Layout shape{.type = accessor["componentType"].count(),
                     .components = components_of(accessor["type"].text()),
                     .count = accessor["count"].count(),
                     .is_normalised = accessor["normalized"].flag()};
  require_within(kNumberLimit, numbers_read_ += shape.count * width, "accessors");
  const auto read = [&](LenientJson place, Layout layout, size_t columns, auto& out) {
    layout.offset = place["byteOffset"].count();
    layout.stride = require("bufferViews", place["bufferView"])["byteStride"].count();
    if (layout.components == 0 || !copy_numbers(view(place["bufferView"]), layout, columns, std::span(out)))
      fail_in("accessors", index, tr("its numbers are of no known type, or lie outside their buffer"));
  };
  // Without a view, it is all zeros.
  std::vector<Number> values(shape.count * width, padding);
  if (accessor["bufferView"].index() != kNone) read(accessor, shape, width, values);

  const LenientJson sparse = accessor["sparse"];
  Layout changed = shape;
  changed.count = std::min(sparse["count"].count(), uint64_t{shape.count});
  if (changed.count == 0) return values;
  std::vector<uint32_t> rows(changed.count);
  std::vector<Number> changes(changed.count * width, padding);
  read(sparse["indices"], {.type = sparse["indices"]["componentType"].count(), .count = changed.count}, 1,
       rows);
  read(sparse["values"], changed, width, changes);
  for (size_t change = 0; change < rows.size(); ++change) {
    if (rows[change] < shape.count)
      std::copy_n(&changes[change * width], width, &values[rows[change] * width]);
  }
  return values;
}

std::vector<float> GltfFile::floats(LenientJson accessor, size_t width, float padding) {
  return numbers(accessor, width, padding);
}

std::vector<uint32_t> GltfFile::integers(LenientJson accessor, size_t width) {
  return numbers(accessor, width, uint32_t{0});
}

}  // namespace odori
