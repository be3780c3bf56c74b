// Work that takes seconds, on a thread of its own.
#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <future>
#include <optional>
#include <string>

#include "base/problems.h"

namespace odori {

// Thrown through the work, to end it.
struct Cancelled {};

// Any thread may use it.
class Progress {
 public:
  // In whatever the work counts.
  void expect(int64_t amount) { total_ += amount; }

  // Throws Cancelled if the work is no longer wanted.
  void add(int64_t amount = 1) {
    if (cancelled_) throw Cancelled{};
    done_ += amount;
  }

  void cancel() { cancelled_ = true; }
  float share() const { return std::min(static_cast<float>(done_) / static_cast<float>(total_ + 1), 1.0f); }

 private:
  std::atomic<int64_t> total_ = 0;
  std::atomic<int64_t> done_ = 0;
  std::atomic<bool> cancelled_ = false;
};

// Destroying it cancels the work, and waits for it to notice.
template <typename Result>
class Job {
 public:
  // `work` takes a Progress&, and must own all else that it uses.
  template <typename Work>
  explicit Job(Work work) : result_(std::async(std::launch::async, std::move(work), std::ref(progress_))) {}
  Job(const Job&) = delete;
  Job& operator=(const Job&) = delete;
  ~Job() { progress_.cancel(); }

  float share_done() const { return progress_.share(); }

  bool finishes_within(std::chrono::milliseconds wait) const {
    return result_.wait_for(wait) == std::future_status::ready;
  }

  // Only once. Throws what the work threw.
  Result take() { return result_.get(); }

 private:
  Progress progress_;
  std::future<Result> result_;
};

// Ends the job if it has finished. Returns its result, or sets `problem`.
template <typename Result>
std::optional<Result> collect(std::optional<Job<Result>>& job, std::string& problem) {
  std::optional<Result> result;
  if (!job || !job->finishes_within({})) return result;
  try {
    result = job->take();
  } catch (const std::exception& error) {
    problem = describe_failure(error);
  }
  job.reset();
  return result;
}

}  // namespace odori
