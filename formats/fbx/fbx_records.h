// The tree of records that both forms of FBX hold. A record has a name, values and children.
#pragma once

#include <deque>
#include <string>
#include <vector>

#include "base/bytes.h"

namespace odori {

struct FbxValue {
  // An array's code in a binary file: f, d, i or l. It is 0 for anything else.
  char array_type = 0;
  bool is_deflated = false;
  uint32_t count = 0;
  int64_t integer = 0;
  double number = 0;
  std::string_view text;  // Or an array's bytes.
};

// Whatever is missing reads as empty.
struct FbxRecord {
  const FbxValue& value(size_t index) const;
  // The first with that name.
  const FbxRecord& operator[](std::string_view child) const;
  std::string_view text() const { return value(0).text; }

  std::string_view name;
  std::vector<FbxValue> values;
  std::vector<double> numbers;  // The array in a text file.
  std::vector<const FbxRecord*> children;
};

// Every member throws an Error.
class FbxRecords {
 public:
  // `bytes` must outlive it.
  explicit FbxRecords(ByteView bytes);
  FbxRecords(const FbxRecords&) = delete;
  FbxRecords& operator=(const FbxRecords&) = delete;

  const FbxRecord& root() const { return records_.front(); }
  bool is_text() const { return !text_.empty(); }

  // The record's array, all finite. It is unpacked only now.
  std::vector<double> array(const FbxRecord& record);

 private:
  FbxRecord& add_record(FbxRecord& parent, std::string_view name);
  void read_binary(ByteView bytes);
  void read_text();

  std::string text_;
  std::deque<FbxRecord> records_;
  uint64_t numbers_read_ = 0;
};

}  // namespace odori
