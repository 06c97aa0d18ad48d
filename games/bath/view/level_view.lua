-- Shows a level in play, and turns a finger's path into digs.
local art = require "bath.view.art"
local add_effects = require "bath.view.effects"
local add_ground = require "bath.view.dug_ground"
local scenery = require "bath.view.scenery"
local tuning = require "bath.rules.tuning"

--- The finger must move this far before it digs again, which keeps a proof short enough for a link.
local least_stride = 16

---@param scene Scene
---@param level Level
---@param parent Node
---@return View
return function(scene, level, parent)
  local show_digs, show_pieces = add_ground(scene, level, parent), scenery.add_pieces(scene, level, parent)
  local react = add_effects(scene, parent)
  -- The clip hides what drains out at the bottom.
  local field = scene:group { size = level.area.max, anchor = { 0, 0 }, parent = parent }
  field:set_clips(true)
  local liquids = {}
  for index, name in ipairs(tuning.liquids) do
    local looks = art.liquids[name]
    liquids[index] = scene:metaballs {
      drop_size = tuning.drop_size, color = looks.color, outline = looks.outline, parent = field,
    }
  end

  local finger, last = nil, nil
  return {
    packs_lines = true,
    show = function(_, poses)
      show_pieces(poses)
      for index, liquid in ipairs(liquids) do liquid:set_points(table.unpack(poses[#level.pieces + index].lines)) end
      show_digs(poses[#poses].lines[1] --[[@as PointList]])
    end,
    react = function(_, event) react(event) end,
    point = function(_, pointer, play)
      -- The latest finger has the spade.
      if pointer.phase == "down" then finger, last = pointer.id, nil end
      if pointer.id ~= finger or pointer.phase == "hover" then return end
      local is_over = pointer.phase == "up" or pointer.phase == "cancel"
      if is_over then finger = nil end
      local at = tumble.vec(
        math.min(math.max(pointer.at.x, 0), level.area.max.x), math.min(math.max(pointer.at.y, 0), level.area.max.y))
      local is_outside = tumble.distance(at, pointer.at) > tuning.spade_radius
      if is_outside then last = nil end
      local stride = is_over and tuning.move_step or least_stride
      if is_outside or (last and tumble.distance(at, last) < stride) then return end
      local step = at / tuning.move_step
      local is_refused = play:apply("dig", { math.floor(step.x + 0.5), math.floor(step.y + 0.5), last and 1 or 0 })
      last = not is_refused and at or nil
    end,
  }
end
