-- The part of the standard library that is simplest in Lua. It runs first in each state.
---@type table, table, fun(file: string): function?, fun(message?: string): string
local point, property, compile_file, traceback = ...

local plain_load, plain_setmetatable = load, setmetatable

---@param x number
---@param y number
---@return table
local function vec(x, y) return plain_setmetatable({ x = x, y = y }, point) end

---@param value number|table
---@return number, number
local function parts(value)
  if type(value) == "number" then return value, value end
  local x, y
  if type(value) == "table" then x, y = value.x or value[1], value.y or value[2] end
  if not (x and y) then error("a point can be reckoned only with a point or a number", 3) end
  return x, y
end

point.__name = nil
function point.__index(self, key) return rawget(self, key == 1 and "x" or key == 2 and "y") end
function point.__newindex(self, key, value) rawset(self, key == 1 and "x" or key == 2 and "y" or key, value) end
function point.__unm(a) return vec(-a.x, -a.y) end
function point.__eq(a, b) return (a.x or a[1]) == (b.x or b[1]) and (a.y or a[2]) == (b.y or b[2]) end
function point.__tostring(a) return ("(%.6g, %.6g)"):format(a.x, a.y) end
for event, reckon in pairs {
  __add = function(a, b) return a + b end,
  __sub = function(a, b) return a - b end,
  __mul = function(a, b) return a * b end,
  __div = function(a, b) return a / b end,
} do
  point[event] = function(a, b)
    local ax, ay = parts(a)
    local bx, by = parts(b)
    return vec(reckon(ax, bx), reckon(ay, by))
  end
end

-- In `node.position.x = 1`, and only there, `node.position` gives a stand-in for the copy of the point. The
-- stand-in holds its owner, which is an object or another stand-in, and the name of the owner's field.
local OWNER <const>, FIELD <const> = true, false
local type, getmetatable = type, getmetatable

---@param stand_in table
---@return table
local function copy_of(stand_in)
  local owner = stand_in[OWNER]
  return (type(owner) == "table" and copy_of(owner) or owner)[stand_in[FIELD]]
end

function property.__index(self, key)
  local value = copy_of(self)[key]
  return type(value) == "table" and plain_setmetatable({ [OWNER] = self, [FIELD] = key }, property) or value
end

function property.__newindex(self, key, value)
  local copy = copy_of(self)
  if getmetatable(copy) == point and copy[key] == nil then
    error(('`%s` is a point, with "x" and "y" but no "%s"'):format(self[FIELD], key), 2)
  end
  copy[key] = value
  self[OWNER][self[FIELD]] = copy
end

---@param a any
---@param b any
---@return boolean
local function less(a, b) return a < b end

-- A merge sort, so that equal items keep their order.
---@param list any[]
---@param before? fun(a: any, b: any): boolean
local function sort(list, before)
  if type(list) ~= "table" then error("table.sort takes a table, not " .. type(list), 2) end
  before = before or less
  local count = #list
  local from, to, width = table.move(list, 1, count, 1, {}), {}, 1
  while width < count do
    for first = 1, count, 2 * width do
      local middle, last = math.min(first + width, count + 1), math.min(first + 2 * width - 1, count)
      local left, right = first, middle
      for place = first, last do
        if left == middle or (right <= last and before(from[right], from[left])) then
          to[place], right = from[right], right + 1
        else
          to[place], left = from[left], left + 1
        end
      end
    end
    from, to, width = to, from, 2 * width
  end
  table.move(from, 1, count, 1, list)
end

local loaded, loading = {}, {}

---@param name string
---@return any
local function require_module(name)
  if type(name) ~= "string" then error("require takes a module's name, not " .. type(name), 2) end
  local path = name:gsub("%.lua$", ""):gsub("%.", "/")
  if loaded[path] ~= nil then return loaded[path] end
  if loading[path] then error(("the module %q requires itself, by way of this one"):format(name), 2) end
  local chunk = compile_file(path .. ".lua") or compile_file(path .. "/init.lua")
  if not chunk then error(("there is no module %q: looked for %s.lua"):format(name, path), 2) end
  loading[path] = true
  local _ <close> = plain_setmetatable({}, { __close = function() loading[path] = nil end })
  local result = chunk(name)
  loaded[path] = result == nil or result
  return loaded[path]
end

---@param name string
---@param instead string
---@return table
local function absent(name, instead)
  return plain_setmetatable({}, {
    __index = function(_, key)
      error(("there is no %s.%s, as a game must play the same each time; %s"):format(name, key, instead), 2)
    end,
  })
end

rawset(table, "sort", sort)
rawset(string, "dump", nil)
for name, value in pairs {
  require = require_module,
  debug = { traceback = traceback },
  io = absent("io", "see game:read_text and game:save"),
  os = absent("os", "see scene.time and game.today. Each run seeds math.random"),
  dofile = false,
  loadfile = false,
  -- Compiled chunks are not checked, so they could crash the state.
  load = function(chunk, chunk_name, _, ...) return plain_load(chunk, chunk_name, "t", ...) end,
  setmetatable = function(object, metatable)
    if type(metatable) == "table" and rawget(metatable, "__gc") then
      error("__gc is not allowed, as it would run at a different time in each run", 2)
    end
    if type(object) ~= "table" then error("setmetatable takes a table, not " .. type(object), 2) end
    return plain_setmetatable(object, metatable)
  end,
} do
  rawset(_G, name, value or nil)
end
