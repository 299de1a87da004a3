#pragma once

#include <utility>
#include <vector>

namespace mw {

/// Undo and redo over whole states.
template <class State>
class History {
 public:
  static constexpr std::size_t kMostSteps = 200;

  /// Remembers the state before a change.
  void record(State before) {
    future_.clear();
    if (past_.size() == kMostSteps) past_.erase(past_.begin());
    past_.push_back(std::move(before));
  }

  [[nodiscard]] bool canUndo() const { return !past_.empty(); }
  [[nodiscard]] bool canRedo() const { return !future_.empty(); }

  /// `restore` applies a state, and says whether that changed anything. Steps that did not are passed over.
  bool step(bool forward, State present, auto restore) {
    auto& from = forward ? future_ : past_;
    bool changed = false;
    for (; !changed && !from.empty(); from.pop_back()) changed = restore(from.back());
    if (changed) (forward ? past_ : future_).push_back(std::move(present));
    return changed;
  }

 private:
  std::vector<State> past_;
  std::vector<State> future_;
};

}  // namespace mw
