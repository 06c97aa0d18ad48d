#pragma once

#include "look/pause.hpp"
#include "runner/rules/bot.hpp"
#include "runner/view/hud.hpp"
#include "runner/view/rabbit.hpp"
#include "runner/view/scenery.hpp"
#include "runner/view/track.hpp"

namespace runner {

/// The scene of one run. It takes input, and shows the runner beside the ghost of the best run.
class Play {
 public:
  Play(tumble::Game& game, Scene& scene, Session& session);

 private:
  /// Replays the moves of a `Record` on a run.
  struct Rerun {
    void follow(Run& run);

    Record record;
    std::size_t next = 0;
  };

  void listen();
  void hold(int source, bool down);
  void pause();
  void fit() const;
  /// Returns the x in the world at which the safe area begins.
  float left_edge() const;
  void tick();
  void tick_ghost();
  void react(const tumble::Event& event);
  void linger();
  void report() const;

  tumble::Game& game_;
  Scene& scene_;
  Session& session_;
  std::shared_ptr<Course> course_;
  Run run_;
  Record record_;
  Bot bot_;
  Rerun proof_;
  Run ghost_run_;
  Rerun best_;
  Scenery scenery_;
  Track track_;
  Rabbit rabbit_;
  Rabbit ghost_;
  Node bubble_;
  tumble::Particles dust_;
  Hud hud_;
  look::Pause pause_;
  /// The pointers and keys that are down.
  std::vector<int> held_;
  int ticks_over_ = 0;
  int coins_in_a_row_ = 0;
  int last_coin_tick_ = 0;
};

}  // namespace runner
