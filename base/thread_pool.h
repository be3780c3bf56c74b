#pragma once

#include <condition_variable>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace odori {

// Threads that share out a list of tasks, and wait in between. Only one thread may give them work at a time.
class ThreadPool {
 public:
  // No larger than the processor has cores. The caller is one of them, so a thread pool of one starts no
  // thread.
  explicit ThreadPool(size_t size);
  ThreadPool(const ThreadPool&) = delete;
  ThreadPool& operator=(const ThreadPool&) = delete;
  ~ThreadPool();

  // Calls `task(index)` for each index below `count`, in any order, without allocating. Once all are over, it
  // throws what any of them threw.
  template <typename Task>
  void for_each(size_t count, Task task) {
    run(count, std::ref(task));
  }

 private:
  using TaskRef = std::function<void(size_t)>;

  void run(size_t count, const TaskRef& task);
  void serve();
  void take_tasks(std::unique_lock<std::mutex>& lock);

  std::mutex mutex_;
  std::condition_variable has_work_;
  std::condition_variable is_done_;
  const TaskRef* task_ = nullptr;
  size_t count_ = 0;
  size_t begun_ = 0;
  size_t finished_ = 0;
  bool is_dismissed_ = false;
  std::exception_ptr failure_;
  std::vector<std::jthread> helpers_;  // Last, so that they stop before the rest goes.
};

// With a thread pool that lasts just this long.
template <typename Task>
void for_each_in_parallel(size_t count, Task task) {
  ThreadPool(count).for_each(count, std::move(task));
}

}  // namespace odori
