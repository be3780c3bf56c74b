#pragma once

#include <map>
#include <memory>

#include "base/json/lenient_json.h"
#include "formats/import/imported_file.h"

namespace odori {

// The JSON of a glTF file, and the numbers that it points to. Every member throws an Error.
class GltfFile {
 public:
  // `bytes` must outlive it.
  GltfFile(ByteView bytes, ReadBeside read_beside);
  GltfFile(const GltfFile&) = delete;
  GltfFile& operator=(const GltfFile&) = delete;
  ~GltfFile();

  LenientJson root() const { return LenientJson(*root_); }
  LenientJson extension(std::string_view name) const { return root()["extensions"][name]; }

  // The item of a top-level list that `index` names. It must be there.
  LenientJson require(const char* list, LenientJson index) const;

  ByteView view(LenientJson index);

  // An accessor's elements, one after another, each cut or padded to `width` components. All are finite.
  std::vector<float> floats(LenientJson accessor, size_t width, float padding = 0);
  std::vector<uint32_t> integers(LenientJson accessor, size_t width);

 private:
  ByteView split_chunks(ByteView bytes);
  ByteView buffer(LenientJson index);
  ByteView slice(LenientJson view);
  Bytes decompress(LenientJson packing);
  template <typename Number>
  std::vector<Number> numbers(LenientJson index, size_t width, Number padding);

  ReadBeside read_beside_;
  ByteView binary_chunk_;
  std::unique_ptr<nlohmann::json> root_;
  std::map<int32_t, Bytes> buffers_;
  std::map<int32_t, Bytes> decompressed_;  // By view.
  uint64_t bytes_held_ = 0;
  uint64_t numbers_read_ = 0;
};

// The contents of a data: URI, or nothing if it is another kind.
std::optional<Bytes> data_of_uri(std::string_view uri);

// The relative path that a URI spells, or nothing if it leads anywhere but into the file's own folder.
std::optional<std::string> path_of_uri(std::string_view uri);

}  // namespace odori
