#pragma once

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

namespace mw {

inline constexpr std::size_t kMostUndoSteps = 200;

/// Undo and redo over whole states.
template <class State>
class History {
 public:
  /// Remembers the state before a change.
  void record(State before) {
    future_.clear();
    if (past_.size() == kMostUndoSteps) past_.erase(past_.begin());
    past_.push_back(std::move(before));
  }

  /// A state counts only if it `differs` from the present.
  [[nodiscard]] bool canStep(bool forward, auto differs) const {
    return std::ranges::any_of(forward ? future_ : past_, differs);
  }

  /// The nearest state that `differs`, if there is one. Those before it are passed over.
  std::optional<State> step(bool forward, State present, auto differs) {
    if (!canStep(forward, differs)) return std::nullopt;
    auto& from = forward ? future_ : past_;
    while (!differs(from.back())) from.pop_back();
    (forward ? past_ : future_).push_back(std::move(present));
    State state = std::move(from.back());
    from.pop_back();
    return state;
  }

 private:
  std::vector<State> past_;
  std::vector<State> future_;
};

}  // namespace mw
