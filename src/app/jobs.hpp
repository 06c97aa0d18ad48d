#pragma once

#include <exception>
#include <map>
#include <memory>

#include <tumble/app/job.hpp>
#include <tumble/core/connection.hpp>

#include "app/input.hpp"

namespace tumble {

/// A scene's jobs, which spread long work over frames. Their steps run between ticks, and their
/// callbacks are called in the next tick.
class Jobs {
 public:
  /// A function that returns the time in seconds.
  using Clock = std::function<double()>;

  /// Adds a job. In a run with a real clock, each step waits until `ready`, if given, returns true.
  Connection add(JobDef def, std::function<bool()> ready = {});
  /// Runs as many steps as each job's budget allows, or its `unclocked_steps` if there is no clock.
  /// For each job that ran, it adds an input that records how many steps it took.
  void work(const Clock& clock, std::vector<Input>& inputs);
  /// Runs the steps that a `job` input records and `work` has not run. In a replay, that is all of
  /// them.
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
    /// The steps taken since the job's progress was last reported.
    int steps = 0;
    /// What a step threw. It is rethrown in the tick that reports the job, so that a replay fails
    /// there too.
    std::exception_ptr error{};

    bool has_work() const { return active && share < 1 && !error; }
    void step();
  };

  std::shared_ptr<Job> job_of(const Input& input) const;

  std::map<int, std::shared_ptr<Job>> jobs_;
  int added_ = 0;
};

}  // namespace tumble
