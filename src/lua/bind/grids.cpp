#include <tumble/nav/path_finder.hpp>
#include <tumble/physics/mover.hpp>

#include "lua/bind/bind.hpp"

namespace tumble::lua::detail {
namespace {

using nav::PathFinder;
using physics::Mover;
using physics::MoverContacts;
using physics::MoverDef;

/// On a copy, as the script may use the mover while it is asked about a tile.
void step(Mover& mover, float run, const Function& is_solid) {
  Mover moved = mover;
  moved.step(run, [&is_solid](Cell tile) {
    bool answer = false;
    is_solid.call(
        [tile](const Stack& stack) {
          return push(stack, std::pair{tile.x, tile.y});
        },
        [&answer](const Slot& slot) { answer = slot.is_true(); });
    return answer;
  });
  mover = moved;
}

Held<PathFinder> make_path_finder(Cell size) {
  constexpr int cells_in_a_kilobyte = 32;
  const auto finder = std::make_shared<PathFinder>(size);
  return {{.pointer = finder.get(),
           .owner = finder,
           .kilobytes = size.x * size.y / cells_in_a_kilobyte}};
}

std::pair<std::optional<std::vector<Cell>>, std::optional<double>> find(
    PathFinder& finder, Cell from, Cell to, std::optional<nav::Ways> ways) {
  const auto path = finder.find(from, to, ways.value_or(nav::Ways::eight));
  if (!path) return {};
  return {std::vector<Cell>{path->cells.begin(), path->cells.end()}, path->cost};
}

}  // namespace

void bind_grids(Api& api) {
  api.record<MoverDef>("MoverDef")
      .option("at", &MoverDef::at,
              "The position of the middle of the mover's feet, in design pixels")
      .option("size", &MoverDef::size)
      .option("tile", &MoverDef::tile,
              "The side of a tile (32). Tile 0, 0 has its lower left corner at the origin")
      .option("jump_height", &MoverDef::jump_height,
              "The height of a jump that is held, in design pixels (112)")
      .option("rise_time", &MoverDef::rise_time,
              "The seconds that a held jump takes to reach its top (0.3)")
      .option("hop_height", &MoverDef::hop_height,
              "The height of a jump that is released at once, in design pixels (45)")
      .option("top_fall_speed", &MoverDef::top_fall_speed)
      .option("grace", &MoverDef::grace,
              "The mover can still jump for this many seconds after running off a ledge (0.1)")
      .option("buffer", &MoverDef::buffer,
              "A press up to this many seconds before landing still makes a jump (0.1)")
      .option("corner", &MoverDef::corner,
              "The mover is nudged past a corner that it clips by up to this many pixels (8)");
  api.record<MoverContacts>("MoverContacts")
      .property("ground", &MoverContacts::ground, "Whether the mover stands on the ground")
      .property("ceiling", &MoverContacts::ceiling, "Whether the mover hit a ceiling")
      .property("left", &MoverContacts::left, "Whether the mover ran into a wall on its left")
      .property("right", &MoverContacts::right, "Whether the mover ran into a wall on its right")
      .property("jumped", &MoverContacts::jumped, "Whether the mover jumped in this step")
      .property("landed", &MoverContacts::landed, "Whether the mover landed in this step");
  api.function(
      "tumble.mover(def?)", [](const MoverDef& def) { return Mover{def}; },
      "Makes a character mover, which needs no scene or world");
  api.object<Mover>("Mover", "A platform game's character: a box that runs and jumps among tiles")
      .method("step(run, is_solid: fun(x: integer, y: integer): any)", step,
              "Advances the mover one tick, running at `run` px/s to the right. It calls "
              "`is_solid` for each tile that it would enter")
      .method("press_jump()", &Mover::press_jump,
              "Presses the jump button. The jump is higher the longer it is held")
      .method("release_jump()", &Mover::release_jump,
              "Releases the jump button, which cuts a rising jump short")
      .method("launch(height)", &Mover::launch,
              "Throws the mover up by this many pixels, as a spring does")
      .method("set_air_jumps(count)", &Mover::set_air_jumps,
              "Sets how many more times the mover can jump before it lands again")
      .method("teleport(at)", &Mover::teleport,
              "Puts the middle of the mover's feet at a position at once")
      .property(
          "position", [](const Mover& mover) { return mover.position(); },
          "The position of the middle of the mover's feet, in design pixels")
      .method("position_from(tile)", &Mover::position,
              "Returns the mover's position measured from a tile's lower left corner, which stays "
              "exact in an endless game")
      .property("velocity", &Mover::velocity, "The mover's velocity in its last step, in px/s")
      .property("contacts", &Mover::contacts, "What the mover touched and did in its last step")
      .method(
          "copy()", [](const Mover& mover) { return mover; },
          "Returns an independent copy of the mover, with which to try out moves");

  api.choice<nav::Ways>("Ways", {"four", "eight"})
      .function(
          "tumble.path_finder(size)", make_path_finder,
          "Makes a path finder for a grid of this many cells, each of which starts at cost 1");
  api.object<PathFinder>("PathFinder",
                         "Finds the cheapest path across a grid, whose cells count from 0")
      .property("size", &PathFinder::size, "The size of the grid, in cells")
      .method("cost(cell)", &PathFinder::cost,
              "Returns the cost of entering a cell, which is `math.huge` if it is blocked or off "
              "the grid")
      .method(
          "set_cost(cell, cost)", &PathFinder::set_cost,
          "Sets the cost of entering a cell, from 1 to 1000. A cost of `math.huge` blocks the cell")
      .method("find(from, to, ways?)", find,
              "Returns the cells of the cheapest path, with both ends, and its cost. It returns "
              "nil if there is no path");
}

}  // namespace tumble::lua::detail
