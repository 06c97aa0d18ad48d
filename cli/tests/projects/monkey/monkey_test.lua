-- Calls every function and uses every field in the definitions, with fitting, wrong, missing and stale values.
local given = require "given"
local classes, aliases, calls = {}, {}, {}

local parameters, class, alias = {}, nil, nil
for line in given.definitions:gmatch("[^\n]+") do
  local word, name, rest = line:match("^%-%-%-@(%a+) ([%w_]+)%??:? ?([^#]*)")
  local owner, mark, member = line:match("^function ([%w_.]+)([.:])([%w_]+)%(")
  if word == "class" then
    class = { name = name, base = rest, fields = {} }
    classes[name] = class
  elseif word == "field" then
    table.insert(class.fields, { name = name, type = rest })
  elseif word == "alias" then
    alias = { type = rest }
    aliases[name] = alias
  elseif word == "param" then
    table.insert(parameters, rest)
  elseif line:match("^%-%-%-|") then
    table.insert(alias, line:match('"(.*)"'))
  elseif line:match("^local ") then
    class.is_object = true
    for _, field in ipairs(class.fields) do
      table.insert(calls, { class = class.name, field = field, name = field.name })
    end
  elseif line:match("^function") then
    local call = { class = mark == ":" and owner, table = owner, name = member, types = parameters }
    if owner then table.insert(calls, call) end
    parameters = {}
  end
end

local random, pool, everything = nil, {}, {}
local loop = {}
loop[1], loop.at = loop, loop
local function keep_quiet() end
local wild = { 0, -1, 0.5, 1e-30, 1e30, -1e300, 0 / 0, math.huge, -math.huge, 1 << 31, math.mininteger, math.maxinteger,
  "", "\0", "\xff\xfe", "{}%s", ("长"):rep(300), true, false, {}, { {} }, { 0 / 0, 1 }, { 1e30, 1e30 },
  { x = 1 }, { "a", "b" }, loop, keep_quiet, coroutine.create(keep_quiet),
  setmetatable({}, { __index = error, __len = error, __pairs = error }) }

local function keep(value)
  if type(value) ~= "userdata" then return value end
  table.insert(everything, value)
  local kind = classes[tostring(value)]
  while kind do
    pool[kind.name] = pool[kind.name] or {}
    table.insert(pool[kind.name], value)
    kind = classes[kind.base]
  end
  return value
end

local act

local function value_of(kind, depth, wildness)
  if random:chance(wildness) then return random:pick(random:chance(0.7) and wild or everything) end
  kind = kind:gsub("^%(", ""):gsub("[ ?]+$", "")
  if kind:match("^fun") then
    local result = random:chance(0.5) and random:pick(wild) or nil
    return function(...)
      for _, value in ipairs { ... } do keep(value) end
      if random:chance(0.3) then act(random:pick(calls), 0.1) end
      if random:chance(0.1) then pcall(wait, 0.02) end
      return result
    end
  end
  if kind:find("|") then
    local choices = {}
    for choice in kind:gmatch("[^|]+") do table.insert(choices, choice) end
    return value_of(random:pick(choices), depth, 0)
  end
  if kind == "Point" or kind == "Vec2" then return { random:range(0, 300), random:range(0, 300) } end
  if kind == "Color" then return "#e4572e" end
  if kind == "number" then return random:pick { 0, 0.1, 0.5, 1, 3, 40 } end
  if kind == "integer" then return random:integer(0, 5) end
  if kind == "boolean" then return random:chance(0.5) end
  if kind == "string" then
    return random:pick { "first", "second", "dot.png", "meadow.tmx", "ground", "fire.plist", "#123456" }
  end
  local made = {}
  if kind:match("%[%]$") then
    for n = 1, random:integer(0, 4) do made[n] = value_of(kind:sub(1, -3), depth + 1, wildness) end
  elseif aliases[kind] then
    return #aliases[kind] > 0 and random:pick { table.unpack(aliases[kind]) } or value_of(aliases[kind].type, depth, 0)
  elseif pool[kind] then
    return random:pick(pool[kind])
  elseif classes[kind] and depth < 4 then
    local fields = classes[kind].fields
    for _, field in ipairs(fields) do
      if random:chance(2.5 / #fields) then made[field.name] = value_of(field.type, depth + 1, wildness) end
    end
  end
  return made
end

local depth, mistake = 0, nil

function act(call, wildness, self)
  if depth > 3 or (call.class and not pool[call.class]) then return end
  self = self or call.class and value_of(call.class, 0, wildness / 4)
  local arguments = table.pack()
  for n, kind in ipairs(call.types or { call.field.type }) do
    arguments.n = n
    if not random:chance(wildness / 2) then arguments[n] = value_of(kind, 0, wildness) end
  end
  if call.name == "capture" then arguments[1] = "captured" end -- Or it would overwrite an asset.
  depth = depth + 1
  local is_fine, result = pcall(function()
    if call.field then
      keep(self[call.name])
      self[call.name] = arguments[1]
    elseif call.class then
      keep(pool[call.class][1][call.name](self, table.unpack(arguments, 1, arguments.n)))
    else
      keep((call.table == "tumble" and tumble or tumble.act)[call.name](table.unpack(arguments, 1, arguments.n)))
    end
  end)
  depth = depth - 1
  if not is_fine and type(self) ~= "table" and not tostring(result):find("%.lua:%d+: ") then
    mistake = ("%s %s: %s"):format(call.class or call.table, call.name, result)
  end
end

local function furnish(game, scene)
  local ball = scene:circle { radius = 9, at = { 100, 100 }, body = "dynamic" }
  local rope, world = scene:rope { from = { 100, 200 }, to = ball }, tumble.world()
  for _, action in ipairs { "first", "second" } do game:bind(action, { "space", "left_stick_up" }) end
  local corners = { { 0, 0 }, { 300, 0 }, { 0, 80 } }
  for _, value in ipairs {
    game, scene, ball, ball.body, rope, rope.rope, scene.world, world, world:circle { radius = 9 },
    scene.camera, scene.root, scene.hud,
    scene.world:revolute { body = ball }, scene:sprite { image = "dot.png" }, scene:label {}, scene:curve {},
    scene:particles {}, scene:tile_map { file = "meadow.tmx" }, scene:button {}, scene:toggle {}, scene:slider {},
    scene:text_field {}, scene:list { size = { 200, 200 }, cell_size = { 200, 50 }, count = 3, fill = keep },
    scene:dialog {}, scene:after(1, keep), game.random,
    game.audio, game.assets, tumble.act.delay(1), tumble.nib(), tumble.mover(), tumble.path_finder { 4, 4 },
    tumble.point_list(corners),
    world:snapshot(), scene.world:snapshot(), scene.world:character {}, world:pool { area = { { 0, 0 }, { 99, 99 } } },
    scene:terrain { points = corners }, world:terrain { points = corners }, scene:liquid {}, world:liquid {},
    scene:soft { radius = 20 }, world:soft { radius = 20 }, scene:metaballs {}, scene:mesh { points = corners },
    game:pad(1), game.audio:play("none.wav", { loop = true }), scene:stick { up = "first" },
    scene:action_button { action = "first" }, scene:binding_button { action = "second" },
    tumble.state_machine(), tumble.shader("vec4 effect(vec2 uv) { return vec4(1.0); }"),
  } do
    keep(value)
  end
end

local function sweep(wanted, wildness)
  for _, call in ipairs(random:shuffle { table.unpack(calls) }) do
    if wanted(call) then act(call, wildness) end
  end
end

local function of(name) return function(call) return call.class == name end end

--- The pen, the play and the puzzle are lent by main.lua's game.
local function begin(t, seed)
  random = tumble.random(seed)
  keep(t)
  rawset(_G, "lend", function(value)
    keep(value)
    if tostring(value) ~= "Puzzle" then sweep(of(tostring(value)), 0.3) end
  end)
  local game = t:load()
  furnish(game, t.scene)
  keep(t:pad(1))
  return game
end

for seed = 1, given.rounds do
  tumble.test("seed " .. seed, function(t)
    local game = begin(t, seed)
    local function is_plain(call)
      return call.class ~= "Test" and call.class ~= "TestPad" and call.name ~= "quit" and call.name ~= "pop"
    end
    for round = 1, 3 do
      sweep(is_plain, ({ 0.03, 0.15, 0.5 })[seed % 3 + 1])
      if round == 2 then pcall(game.go, game, "second") end
      if pcall(t.step, t, 3) then pcall(furnish, game, t.scene) end
    end
    sweep(function(call) return not is_plain(call) end, 0.3)
    game.state = {}
    t:equal(mistake, nil)
  end)
end

tumble.test("every class is met, and the lent ones go stale", function(t)
  begin(t, 0)
  t.scene:canvas { draw = rawget(_G, "lend") }
  t:screenshot("monkey")
  pool.Puzzle[1]:start()
  t:wait(1)
  t:tap { 375, 600 }
  for name, kind in pairs(classes) do t:check(pool[name] or not kind.is_object, name) end
  t:fails(function() pool.Pen[1]:circle({ 0, 0 }, 1, "#000000") end, "is gone")
  t:fails(function() pool.Play[1]:apply("drop") end, "is gone")
  t:check(#calls > select(2, given.definitions:gsub("\nfunction ", "")))
  t:equal(mistake, nil)
end)
