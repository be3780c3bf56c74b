#include "base/thread_pool.h"

#include <algorithm>
#include <cassert>
#include <system_error>
#include <utility>

namespace odori {

ThreadPool::ThreadPool(size_t size) {
  try {
    while (helpers_.size() + 1 < std::min<size_t>(std::thread::hardware_concurrency(), size))
      helpers_.emplace_back([this] { serve(); });
  } catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch): fewer threads do the same work.
  }
}

ThreadPool::~ThreadPool() {
  const std::scoped_lock lock(mutex_);
  is_dismissed_ = true;
  has_work_.notify_all();
}

void ThreadPool::run(size_t count, const TaskRef& task) {
  std::unique_lock lock(mutex_);
  assert(finished_ == count_ && "one job at a time");
  task_ = &task;
  count_ = count;
  begun_ = finished_ = 0;
  has_work_.notify_all();
  take_tasks(lock);
  is_done_.wait(lock, [this] { return finished_ == count_; });
  if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
}

void ThreadPool::serve() {
  std::unique_lock lock(mutex_);
  while (!is_dismissed_) {
    take_tasks(lock);
    has_work_.wait(lock, [this] { return is_dismissed_ || begun_ < count_; });
  }
}

void ThreadPool::take_tasks(std::unique_lock<std::mutex>& lock) {
  while (begun_ < count_) {
    const size_t index = begun_++;
    std::exception_ptr failure;
    lock.unlock();
    try {
      (*task_)(index);
    } catch (...) {
      failure = std::current_exception();
    }
    lock.lock();
    if (!failure_) failure_ = std::move(failure);
    if (++finished_ == count_) is_done_.notify_one();
  }
}

}  // namespace odori
