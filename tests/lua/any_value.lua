-- Makes and compares the values that a save must keep. cli/tests/projects uses it too.
local any = {}

local awkward = {
  0, 3, -1, (1 << 53) + 1, -(1 << 53) - 1, 10000000000000000, math.maxinteger, math.mininteger,
  0.0, -0.0, 3.0, 0.1, 1e15, 1e16, 2.0 ^ 53, 2.0 ^ 63, -2.0 ^ 63, 1e308, 5e-324, math.huge, -math.huge, 0 / 0,
  "", "1", "nan", "table", "bytes", "星", "ÿ", "\255", "\0", "a\0b", "\r\n", '"\\,]', "// /*", "\u{feff}", "\u{fffd}",
  "\u{d800}", "\u{110000}", "\xc0\x80", "\xe6\x98", "\x7f\u{80}", true, false,
}

local function bytes(random, count)
  local codes = {}
  for n = 1, count do codes[n] = random:integer(0, 255) end
  return string.char(table.unpack(codes))
end

local function scalar(random)
  local kind = random:integer(1, 5)
  if kind == 1 then return bytes(random, random:integer(0, 9)) end
  if kind == 2 then return (string.unpack("i8", bytes(random, 8))) end
  if kind == 3 then return (string.unpack("d", bytes(random, 8))) end
  return awkward[random:integer(1, #awkward)]
end

local function value(random, depth)
  if depth == 0 or random:integer(1, 3) == 1 then return scalar(random) end
  local made, style = {}, random:integer(1, 4)
  for n = 1, random:integer(0, 5) do
    local key = ({ n, "key" .. n, random:integer(0, 6), scalar(random) })[style]
    if key == key then made[key] = value(random, depth - 1) end
  end
  return made
end

--- Each awkward value, and then as many more as are asked for. A seed always gives the same.
function any.values(seed, count)
  local random, list = tumble.random(seed), { { "sword", gold = 7 }, { [1] = "a", [5] = "b" }, { [2] = "nan" } }
  table.move(awkward, 1, #awkward, #list + 1, list)
  for _ = 1, count do list[#list + 1] = value(random, 3) end
  return list
end

--- Unlike `==`, it tells 3 from 3.0 and 0.0 from -0.0, and takes a NaN for a NaN.
function any.is_same(a, b)
  if type(a) ~= type(b) or math.type(a) ~= math.type(b) then return false end
  if type(a) == "number" then return a ~= a and b ~= b or a == b and 1 / a == 1 / b end
  if type(a) ~= "table" then return a == b end
  for key in pairs(b) do
    if a[key] == nil then return false end
  end
  for key, item in pairs(a) do
    if not any.is_same(item, b[key]) then return false end
  end
  return true
end

return any
