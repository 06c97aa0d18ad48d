#pragma once

// Includes the whole engine. Code that needs less, such as a game's rules, builds faster if it
// includes only the headers that it uses.

#include <tumble/app/game.hpp>
#include <tumble/app/tester.hpp>
#include <tumble/core/error.hpp>
#include <tumble/core/hasher.hpp>
#include <tumble/core/math.hpp>
#include <tumble/core/pool.hpp>
#include <tumble/core/state_machine.hpp>
#include <tumble/core/text.hpp>
#include <tumble/core/time.hpp>
#include <tumble/data/json.hpp>
#include <tumble/formats/tiles.hpp>
#include <tumble/kit/commands.hpp>
#include <tumble/kit/puzzle.hpp>
#include <tumble/kit/workshop.hpp>
#include <tumble/levels/level_file.hpp>
#include <tumble/levels/link.hpp>
#include <tumble/levels/solver.hpp>
#include <tumble/nav/path_finder.hpp>
#include <tumble/physics/mover.hpp>
