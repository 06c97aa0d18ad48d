#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <utility>

#include <tumble/core/error.hpp>
#include <tumble/core/time.hpp>

namespace tumble {

/// The callbacks of one state of a `StateMachine`. Each is optional.
struct StateDef {
  /// Called when the machine enters the state.
  std::function<void()> enter{};
  /// Called by each `StateMachine::tick` while the machine is in the state.
  std::function<void()> update{};
  /// Called when the machine leaves the state.
  std::function<void()> exit{};
};

/// A finite state machine. `State` is usually an enum. The machine is in no state until the first
/// `go`.
template <class State>
class StateMachine {
 public:
  /// Gives a state its callbacks. A state without callbacks need not be defined. Defining a state
  /// twice is an `Error`.
  void define(State state, StateDef def) {
    if (find(state)) throw Error("this state is already defined");
    defs_.emplace_back(std::move(state), std::move(def));
  }

  /// Exits the current state and enters `state`, even if they are the same. Inside one of the
  /// machine's own callbacks, the change waits for that callback to return. It is an `Error` if the
  /// callbacks chain more than 1000 changes.
  void go(State state) {
    next_ = std::move(state);
    if (!busy_) settle();
  }

  /// Advances `time` by one tick, and calls the current state's `update`. Call it once in each
  /// tick.
  void tick() {
    ++ticks_;
    call(&StateDef::update);
    settle();
  }

  /// Copies another machine's current state and time, without calling any callback. Use it when
  /// copying the object that owns the machine.
  void continue_from(const StateMachine& other) {
    current_ = other.current_;
    next_ = other.next_;
    ticks_ = other.ticks_;
  }

  /// Returns whether the machine is in this state.
  bool in(const State& state) const { return current_ == state; }
  /// Returns the current state. It is an `Error` if no state has been entered yet.
  const State& current() const {
    if (!current_) throw Error("this state machine has not entered a state yet");
    return *current_;
  }
  /// Returns the seconds since the current state was entered, counted in calls of `tick`.
  float time() const { return static_cast<float>(ticks_) / ticks_per_second; }

 private:
  const StateDef* find(const State& state) const {
    for (const auto& [key, def] : defs_) {
      if (key == state) return &def;
    }
    return nullptr;
  }

  void call(std::function<void()> StateDef::*callback) {
    const StateDef* def = current_ ? find(*current_) : nullptr;
    if (!def || !(def->*callback)) return;
    busy_ = true;
    try {
      (def->*callback)();
    } catch (...) {
      busy_ = false;
      throw;
    }
    busy_ = false;
  }

  void settle() {
    constexpr int most_changes = 1000;
    for (int changes = 0; next_; ++changes) {
      if (changes == most_changes) throw Error("these states enter one another without end");
      call(&StateDef::exit);
      current_ = std::exchange(next_, std::nullopt);
      ticks_ = 0;
      call(&StateDef::enter);
    }
  }

  std::deque<std::pair<State, StateDef>> defs_;
  std::optional<State> current_;
  std::optional<State> next_;
  int ticks_ = 0;
  bool busy_ = false;
};

}  // namespace tumble
