-- A puzzle whose views are made from classes, and note in the game's state what they are given.
local game = tumble.game { id = "tests" }

local View = { packs_lines = true }
function View.show(_, poses) game.state.points = poses[1].lines[1].count end
function View.point(_, pointer, play)
  if pointer.phase == "down" then play:apply("grow") end
end

local Ghost = { only_mimes = true }
function Ghost.show() error("a ghost that only mimes was shown poses") end
function Ghost.mime(_, move, ticks)
  if ticks == 0 then game.state.mimed = move.tick end
end

tumble.puzzle {
  rules = "line_puzzle.rules",
  levels = { "line_puzzle/level.json" },
  draw = function() end,
  view = function(_, _, _, is_ghost) return setmetatable({}, { __index = is_ghost and Ghost or View }) end,
}
