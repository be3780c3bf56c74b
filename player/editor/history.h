#pragma once

#include <deque>
#include <utility>

namespace odori {

// Undo and redo, by keeping copies of a small value.
template <typename State>
class History {
 public:
  explicit History(State initial) : present_(std::move(initial)) {}

  const State& present() const { return present_; }
  bool can_undo() const { return !past_.empty(); }
  bool can_redo() const { return !future_.empty(); }

  // Does nothing if nothing has changed.
  void record(const State& state) {
    if (state == present_) return;
    if (past_.size() == kDepth) past_.pop_front();
    past_.push_back(std::exchange(present_, state));
    future_.clear();
  }

  void undo() { shift(past_, future_); }
  void redo() { shift(future_, past_); }

  // Applies `change` to every state, as if it had always been so.
  template <typename Change>
  void rewrite(Change change) {
    for (State& state : past_) change(state);
    for (State& state : future_) change(state);
    change(present_);
  }

 private:
  // Old states keep their closed models in memory.
  static constexpr size_t kDepth = 50;

  void shift(std::deque<State>& from, std::deque<State>& to) {
    if (from.empty()) return;
    to.push_back(std::exchange(present_, std::move(from.back())));
    from.pop_back();
  }

  State present_;
  std::deque<State> past_;
  std::deque<State> future_;
};

}  // namespace odori
