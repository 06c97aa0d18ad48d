#pragma once

#include <exception>
#include <map>
#include <memory>

#include <tumble/app/job.hpp>
#include <tumble/core/connection.hpp>

#include "app/input.hpp"

namespace tumble {

/// A scene's jobs. Their steps are taken between ticks, and their callbacks called in the next one.
class Jobs {
 public:
  /// In seconds.
  using Clock = std::function<double()>;

  /// By the clock, a step waits until `ready`, if that is given.
  Connection add(JobDef def, std::function<bool()> ready = {});
  /// Takes the steps that each budget allows, or one each if there is no clock, and adds the inputs
  /// that tell of them.
  void work(const Clock& clock, std::vector<Input>& inputs);
  /// Takes any of an input's steps that `work` has not: in a replay, all of them.
  void catch_up(const Input& input);
  void report(const Input& input);
  /// Destroys cancelled jobs. Call it when no callback is running.
  void drop_cancelled();

 private:
  struct Job {
    JobDef def;
    std::function<bool()> ready;
    bool active = true;
    float share = 0;
    /// Since it was last reported.
    int steps = 0;
    /// Kept for the tick that reports it, so that a recording has it too.
    std::exception_ptr error{};

    bool has_work() const { return active && share < 1 && !error; }
    void step();
  };

  std::shared_ptr<Job> job_of(const Input& input) const;

  std::map<int, std::shared_ptr<Job>> jobs_;
  int added_ = 0;
};

}  // namespace tumble
