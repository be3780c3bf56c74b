#include "base/thread_pool.h"

#include <atomic>

#include "tests/support/models.h"

namespace odori::test {
namespace {

TEST(ThreadPool, DoesEachTaskOnceAndWorksOnAfterAFailure) {
  ThreadPool pool(4);
  std::vector<std::atomic<int>> calls(50);
  for (size_t count = 0; count <= calls.size(); ++count) {
    const std::string failure = error_from([&] {
      pool.for_each(count, [&](size_t index) {
        ++calls[index];
        if (count % 2 == 1 && index == count / 2) throw Error("no");
      });
    });
    EXPECT_EQ(failure, count % 2 == 1 ? "no" : "");
  }
  for (size_t index = 0; index < calls.size(); ++index) EXPECT_EQ(calls[index], calls.size() - index);
}

}  // namespace

}  // namespace odori::test
