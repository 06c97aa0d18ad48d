#include <tumble/lua/script.hpp>

#include "arcade/bath_card.hpp"
#include "look/menu.hpp"

namespace bath {
std::span<const tumble::EmbeddedFile> files();
}

namespace arcade {

decltype(Entry::start) add_bath(tumble::Game& game, const tumble::kit::Workshop& workshop,
                                const std::function<void()>& leave,
                                std::vector<tumble::Rules>& rules) {
  const auto script = std::make_shared<tumble::lua::Script>(game);
  // The script keeps nothing in `game.state`, which the other games use.
  game.set_state_source({});
  const tumble::lua::ScriptedPuzzle made = script->add_puzzle(
      {"bath/main.lua", bath::files(), leave}, workshop, look::theme(game, look::purple));
  rules.push_back(made.rules);
  // This is how the web's smaller program asks for the game.
  game.on_link([puzzle = made.puzzle](const std::string& text) {
    if (text == bath_name) puzzle.start();
  });
  return [script, puzzle = made.puzzle](const std::optional<std::string>& level, bool autoplay) {
    puzzle.start({level, autoplay});
  };
}

}  // namespace arcade
