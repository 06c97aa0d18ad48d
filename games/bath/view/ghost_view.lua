-- Shows a proof as a hint: a hand that leaves a trail of dots where it digs.
local art = require "bath.view.art"
local tuning = require "bath.rules.tuning"
local act = tumble.act

local dot_gap = 26

---@param scene Scene
---@param _ Level
---@param parent Node
---@return View
return function(scene, _, parent)
  local hand = scene:sprite {
    image = art.image "hand", anchor = { 0.36, 0.92 }, visible = false, z = 1, parent = parent,
  }
  local spade, to_next_dot = nil, 0
  return {
    only_mimes = true,
    mime = function(_, move, ticks)
      if ticks ~= -1 then return end
      local to = tumble.vec(move.values[1], move.values[2]) * tuning.move_step
      local from = move.values[3] == 1 and spade or to
      local length = tumble.length(to - from)
      while to_next_dot < length do
        local at = from + (to - from) * (to_next_dot / length)
        scene:circle { at = at, radius = 7, color = art.white, outline = { art.ink, 3 }, parent = parent }
        to_next_dot = to_next_dot + dot_gap
      end
      spade, to_next_dot = to, to_next_dot - length
      hand:stop_actions()
      hand.visible, hand.opacity = true, 1
      if length == 0 then hand:teleport(to) end
      hand:run(act.sequence { act.move_to(to, 0.08), act.delay(0.12), act.fade_to(0, 0.2) })
    end,
  }
end
