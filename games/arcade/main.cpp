#include "arcade/arcade.hpp"

int main(int argc, char** argv) {
  tumble::Game game{arcade::definition()};
  arcade::set_up(game);
  return game.run(argc, argv);
}
