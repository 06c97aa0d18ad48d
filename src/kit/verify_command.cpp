#include <mutex>

#include <tumble/core/error.hpp>
#include <tumble/core/time.hpp>
#include <tumble/data/json.hpp>
#include <tumble/levels/proof.hpp>

#include "kit/game_registry.hpp"
#include "levels/threads.hpp"
#include "platform/files.hpp"

namespace tumble::kit {
namespace {

/// The longest input line. It exceeds the link reader's limit, so that the reader reports the
/// error.
constexpr std::size_t longest_line = std::size_t{32} << 10U;

/// Opens and verifies one level, adds the verdict to `report`, and returns the exit status.
int judge(const std::function<GameRegistry::Opened()>& open, Value& report) {
  Verdict verdict;
  int status = 2;
  try {
    const auto [rules, level] = open();
    report["game"] = level.game;
    report["title"] = level.title;
    report["author"] = level.author;
    verdict = verify(rules, level);
    status = verdict.won() ? 0 : 1;
  } catch (const std::exception& error) {
    verdict.reason = error.what();
  }
  report["verified"] = verdict.won();
  report["stars"] = verdict.won() ? verdict.outcome.stars : 0;
  report["ticks"] = verdict.ticks;
  if (verdict.mended) report["mended"] = true;
  if (!verdict.won()) report["reason"] = verdict.reason;
  return status;
}

int verify_words(const GameRegistry& catalogue, const CommandCall& call) {
  int worst = 0;
  Value::List reports;
  for (const std::string& word : call.words) {
    const bool is_link = names_link(word);
    Value report{{is_link ? "link" : "file", word}};
    const int status = judge(
        [&] { return is_link ? catalogue.open_link(word) : catalogue.open_file(word); }, report);
    worst = std::max(worst, status);
    const Value& made = reports.emplace_back(std::move(report));
    const std::string name = is_link ? formatted("link {}", reports.size()) : word;
    const std::string& reason = made["reason"].text();
    if (status == 2) {
      say(is_link ? formatted("{}: {}", name, reason) : reason);
      continue;
    }
    say(status == 1
            ? formatted("{}: not verified: {}", name, reason)
            : formatted("{}: verified: wins {} in {:.1f} s{}", name,
                        counted(made["stars"].integer(), "star", "stars"),
                        made["ticks"].number() * tick_seconds,
                        made["mended"].boolean() ? ", once its outdated proof is mended" : ""),
        call.json ? stderr : stdout);
  }
  if (call.json) say(to_json({{"verified", worst == 0}, {"levels", reports}}), stdout);
  return worst;
}

/// Verifies the links on standard input, on all cores. Each answer is printed as soon as all
/// earlier ones have been, so a server can keep one process open.
class BulkCheck {
 public:
  explicit BulkCheck(const GameRegistry& catalogue) : catalogue_(catalogue) {}

  int run() {
    on_threads(0, [this] {
      while (const auto job = take()) {
        Value report{{"line", job->line}};
        const int status = judge([&] { return catalogue_.open_link(job->text); }, report);
        give(job->place, report, status);
      }
    });
    if (taken_ == 0) throw InputError("verify needs files or links, or links on standard input");
    return worst_;
  }

 private:
  struct Job {
    std::string text;
    std::int64_t line;
    std::int64_t place;
  };

  std::optional<Job> take() {
    const std::scoped_lock lock{reading_};
    while (auto text = platform::read_line(longest_line)) {
      ++lines_;
      if (text->find_first_not_of(" \t\r") != std::string::npos)
        return Job{std::move(*text), lines_, taken_++};
    }
    return std::nullopt;
  }

  void give(std::int64_t place, const Value& report, int status) {
    const std::scoped_lock lock{writing_};
    worst_ = std::max(worst_, status);
    waiting_[place] = to_json(report);
    for (; waiting_.contains(given_); waiting_.erase(given_++)) say(waiting_[given_], stdout);
    std::fflush(stdout);
  }

  const GameRegistry& catalogue_;
  std::mutex reading_;
  std::int64_t lines_ = 0;
  std::int64_t taken_ = 0;
  std::mutex writing_;
  std::map<std::int64_t, std::string> waiting_;
  std::int64_t given_ = 0;
  int worst_ = 0;
};

}  // namespace

int run_verify(const GameRegistry& catalogue, const CommandCall& call) {
  const bool is_piped = call.words.empty() || (call.words.size() == 1 && call.words[0] == "-");
  return is_piped ? BulkCheck{catalogue}.run() : verify_words(catalogue, call);
}

}  // namespace tumble::kit
