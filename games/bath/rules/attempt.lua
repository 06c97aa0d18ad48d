-- One try at a level of Bath Time.
local ground = require "bath.rules.ground"
local pieces = require "bath.rules.pieces"
local tuning = require "bath.rules.tuning"

---@param world World
---@return table<string, WorldLiquid>
local function make_liquids(world)
  local water = world:liquid { drop_size = tuning.drop_size }
  local slime = world:liquid { viscosity = 0.2 }
  local lava = world:liquid { viscosity = 0.4, density = 1.5 }
  water:react { with = slime, into = slime }
  water:react { with = lava }
  slime:react { with = lava }
  return { water = water, slime = slime, lava = lava }
end

--- Dries up the film that slime leaves behind it, of which one unseen drop would spoil a whole pond.
---@param slime WorldLiquid
local function dry_film(slime)
  local velocities = slime:velocities()
  for index, at in ipairs(slime:drops()) do
    local is_still = tumble.length(velocities[index]) < 60
    if is_still and slime:count { at = at, radius = 4 * tuning.drop_size } <= 10 then
      slime:drain { at = at, radius = 1 }
    end
  end
end

---@return table<string, integer>
local function empty_pipe() return { water = 0, slime = 0, lava = 0 } end

---@param level Level
---@return Attempt
return function(level)
  local world = tumble.world { gravity = { 0, -tuning.gravity }, threads = 1 }
  local right, top = level.area.max.x, level.area.max.y + 500
  world:chain { points = { { 0, top }, { 0, -200 }, { right, -200 }, { right, top } }, closed = true }
  local earth, rock = world:terrain { points = ground.earth(level) }, world:terrain {}
  ground.shape(level, earth, rock)

  local digs, happened, steps, poses = tumble.point_list(), {}, {}, {}
  ---@type Bath.Run
  local run = {
    world = world, liquids = make_liquids(world), boulders = {}, open = {}, bathed = 0, spoiled = 0, stars = 0,
    piped = { red = empty_pipe(), yellow = empty_pipe() },
    dig = function(from, to)
      ground.dig(earth, rock, from, to)
      digs:add(from)
      digs:add(to)
    end,
    tell = function(type, at, value) happened[#happened + 1] = { type = type, at = at, value = value } end,
  }
  run.liquids.lava:on_react(function(at) run.tell(tuning.events.sizzle, at) end)
  local bath_pose, bath_at = {}, level.area.min
  for index, piece in ipairs(level.pieces) do
    poses[index] = { at = piece.center, state = 0, amount = 0 }
    if piece.type == "bath" then bath_pose, bath_at = poses[index], piece.center end
    if pieces[piece.type] then steps[#steps + 1] = pieces[piece.type](run, piece, poses[index]) end
  end

  ---@type Status
  local status = "playing"
  local spade, ticks, ticks_full, nearest = nil, 0, 0, top
  local below = { { -1, -300 }, { right + 1, -60 } }

  local function judge()
    local left = run.bathed + run.liquids.water:count() + run.piped.red.water + run.piped.yellow.water
    ticks_full = run.bathed >= tuning.bath_drops and ticks_full + 1 or 0
    if run.spoiled >= tuning.spoiling_drops or (left < tuning.bath_drops and ticks_full == 0) then
      status, bath_pose.state = "lost", tuning.moods.sad
    elseif ticks_full > tuning.ticks_to_win then
      status, bath_pose.state = "won", tuning.moods.happy
    end
    if status ~= "playing" then run.tell(tuning.events[status], bath_at) end
  end

  return {
    apply = function(_, move)
      if digs.count >= 2 * tuning.most_digs then return "the spade is worn out" end
      local to = tumble.vec(move.values[1], move.values[2]) * tuning.move_step
      local before = earth.area
      run.dig(move.values[3] == 1 and spade or to, to)
      spade = to
      if before - earth.area > 50 then run.tell(tuning.events.dig, to) end
    end,
    tick = function()
      world:step()
      for _, step in ipairs(steps) do step() end
      for _, name in ipairs(tuning.liquids) do run.liquids[name]:drain(below) end
      if status == "playing" then judge() end
      ticks = ticks + 1
      if ticks % 30 == 0 then dry_film(run.liquids.slime) end
      while ticks % 10 == 0 and nearest > 0 and run.liquids.water:count { at = bath_at, radius = nearest } > 0 do
        nearest = nearest - tuning.cell
      end
      local told = happened
      happened = {}
      return told
    end,
    outcome = function() return status, run.stars end,
    promise = function() return (run.stars + 2 * bath_pose.amount + 1 - math.max(nearest, 0) / top) / 6 end,
    poses = function()
      for index, name in ipairs(tuning.liquids) do
        local liquid = run.liquids[name]
        local lines = { liquid:packed_drops(), liquid:packed_velocities() }
        poses[#level.pieces + index] = { state = lines[1].count, lines = lines }
      end
      poses[#level.pieces + #tuning.liquids + 1] = { state = digs.count // 2, lines = { digs } }
      return poses
    end,
  }
end
