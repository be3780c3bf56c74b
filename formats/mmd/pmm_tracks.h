// A project keeps the keys of a track in a pool, as linked lists.
#pragma once

#include <unordered_map>

#include "formats/mmd/pmm_layout.h"

namespace odori::pmm {

class TrackReader {
 public:
  explicit TrackReader(ByteReader& in) : in_(in) {}

  // Returns the keys of each of `heads` bones or morphs. `read_key` takes a key's frame and its index in the
  // pool, and reads the `payload_bytes` that follow. A key belongs to whichever head leads to it.
  template <typename ReadKey>
  auto read(size_t heads, size_t payload_bytes, ReadKey read_key) {
    using Key = decltype(read_key(0U, 0U));
    struct Pooled {
      Key key;
      uint32_t next = 0;
    };
    const auto read_pooled = [&](uint32_t index) {
      const auto [frame, previous, next] = in_.read<std::array<uint32_t, 3>>();
      return Pooled{read_key(frame, index), next};
    };
    std::vector<Pooled> firsts;
    while (firsts.size() < heads) firsts.push_back(read_pooled(static_cast<uint32_t>(firsts.size())));
    const size_t others = in_.read_count<int32_t>(4 + kKeyHeadBytes + payload_bytes, kKeyLimit);
    require_within(kKeyLimit, keys_ += heads + others);
    std::unordered_map<uint32_t, Pooled> pool(others);
    for (size_t left = others; left > 0; --left) {
      const auto index = in_.read<uint32_t>();
      pool.insert_or_assign(index, read_pooled(index));
    }

    std::vector<std::vector<Key>> lists(heads);
    for (size_t head = 0; head < heads; ++head) {
      lists[head].push_back(std::move(firsts[head].key));
      // Each key leaves the pool as it is reached, so a list that loops comes to an end.
      for (uint32_t next = firsts[head].next; next != 0;) {
        auto taken = pool.extract(next);
        if (taken) lists[head].push_back(std::move(taken.mapped().key));
        broken_lists_ += taken.empty();
        next = taken ? taken.mapped().next : 0;
      }
    }
    return lists;
  }

  // For a track with one head.
  template <typename ReadKey>
  auto read(size_t payload_bytes, ReadKey read_key) {
    return std::move(read(1, payload_bytes, read_key).front());
  }

  // How many lists have led to a key that is not there, or that was reached before.
  size_t broken_lists() const { return broken_lists_; }

 private:
  ByteReader& in_;
  size_t keys_ = 0;
  size_t broken_lists_ = 0;
};

}  // namespace odori::pmm
