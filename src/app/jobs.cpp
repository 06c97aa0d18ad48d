#include "app/jobs.hpp"

#include <tumble/core/error.hpp>

#include "core/check.hpp"

namespace tumble {
namespace {

constexpr std::size_t most_jobs = 10'000;

}  // namespace

void Jobs::Job::step() {
  ++steps;
  try {
    share = std::clamp(check::finite("a job's share", def.step()), 0.0F, 1.0F);
  } catch (...) {
    error = std::current_exception();
  }
}

Connection Jobs::add(JobDef def, std::function<bool()> ready) {
  if (!def.step) throw Error("a job needs a `step` function");
  check::within("budget", def.budget, 0, 1);
  check::within("unclocked_steps", static_cast<float>(def.unclocked_steps), 1, 1e6F);
  if (jobs_.size() == most_jobs) drop_cancelled();
  check::room("jobs in a scene", jobs_.size(), most_jobs);
  const auto job = std::make_shared<Job>(Job{std::move(def), std::move(ready)});
  jobs_[added_++ % Input::farthest] = job;
  return Connection{std::shared_ptr<bool>{job, &job->active}};
}

void Jobs::drop_cancelled() {
  std::erase_if(jobs_, [](const auto& entry) { return !entry.second->active; });
}

void Jobs::work(const Clock& clock, std::vector<Input>& inputs) {
  if (jobs_.empty()) return;
  drop_cancelled();
  // The loop runs over a copy, as a step may add a job.
  for (const auto& [id, job] : std::map{jobs_}) {
    const double end = clock ? clock() + job->def.budget : 0;
    while (job->has_work() && (!clock || !job->ready || job->ready())) {
      job->step();
      if (job->steps == (clock ? Input::farthest : job->def.unclocked_steps)) break;
      if (clock && clock() >= end) break;
    }
    if (job->steps > 0) inputs.push_back({Input::job, {id, job->steps}});
  }
}

std::shared_ptr<Jobs::Job> Jobs::job_of(const Input& input) const {
  const auto found = jobs_.find(input.values[0]);
  return found == jobs_.end() ? nullptr : found->second;
}

void Jobs::catch_up(const Input& input) {
  for (const auto job = job_of(input); job && job->has_work() && job->steps < input.values[1];)
    job->step();
}

void Jobs::report(const Input& input) {
  const auto job = job_of(input);
  if (!job) return;
  job->steps = 0;
  if (job->error && std::exchange(job->active, false)) std::rethrow_exception(job->error);
  if (job->active && job->def.on_progress) job->def.on_progress(job->share);
  if (job->has_work()) return;
  jobs_.erase(input.values[0]);
  if (std::exchange(job->active, false) && job->def.on_done) job->def.on_done();
}

}  // namespace tumble
