# `tumble run`, `tumble test` and `tumble pack` build this. The game finds the files in assets/ by their names there.
cmake_minimum_required(VERSION 3.22)
project(@PROGRAM@ C CXX)
find_package(tumble REQUIRED)

tumble_add_game(game main.cpp game.cpp)

enable_testing()
tumble_add_game(game_test game_test.cpp game.cpp)
add_test(NAME game COMMAND game_test)
