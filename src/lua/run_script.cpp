#include "lua/run_script.hpp"

#include "app/determinism_check.hpp"
#include "app/run.hpp"

namespace tumble::lua {
namespace {

using detail::Project;
using detail::Vm;

/// Loads a script's game into a fresh Lua state.
class ScriptLoader : public GameLoader {
 public:
  ScriptLoader(Project project, std::string script, bool watches)
      : project_(std::move(project)), script_(std::move(script)) {
    // A puzzle's rules run in Lua states of their own, so their files are collected by this
    // callback.
    if (watches)
      project_.on_read = [this](const std::string& path) {
        read_[path] = platform::stamp_of(path);
      };
  }

  Game& load() override {
    vm_.reset();
    vm_ = Vm::open(project_);
    return vm_->load_game(script_);
  }

  Game* game() const override { return vm_ ? vm_->game : nullptr; }

  FileStamps scripts_read() const override {
    FileStamps all = read_;
    if (vm_) all.insert(vm_->finder.paths_read().begin(), vm_->finder.paths_read().end());
    return all;
  }

 private:
  Project project_;
  std::string script_;
  FileStamps read_;
  Vm::Unique vm_;
};

}  // namespace

int run_script(const Project& project, const std::string& script, platform::Launch launch) {
  if (std::erase(launch.arguments, "--check-determinism") == 0) {
    ScriptLoader loader{project, script, has_player(launch.arguments)};
    return Run{loader, std::move(launch)}.run_to_end();
  }
  try {
    const Vm::Unique first = Vm::open(project);
    const Vm::Unique second = Vm::open(project);
    second->collect_eagerly();  // The timing of garbage collection must not matter.
    Game& game = first->load_game(script);
    return check_determinism(game, second->load_game(script), launch);
  } catch (const std::exception& error) {
    return report_error(error);
  }
}

}  // namespace tumble::lua
