local function keys_of(table_)
  local by_pairs, by_next = {}, {}
  for key in pairs(table_) do by_pairs[#by_pairs + 1] = key end
  for key in next, table_ do by_next[#by_next + 1] = key end
  assert(#by_pairs == #by_next)
  for index, key in ipairs(by_pairs) do assert(by_next[index] == key) end
  return by_pairs
end

tumble.test("keys come in one order, whatever order they were put in", function(t)
  local wanted = { 1, 2, 3, 70, -4, 0, 0.5, "", "a", "ab", "b", "星", false, true }
  for _ = 1, 50 do
    local filled = {}
    for _, key in ipairs(tumble.random(math.random(1e9)):shuffle { table.unpack(wanted) }) do filled[key] = 1 end
    t:equal(keys_of(filled), wanted)
  end
end)

tumble.test("nodes, tables, functions and coroutines as keys come oldest first", function(t)
  t:load()
  for _, make in ipairs {
    function() return t.scene:group() end,
    function() return {} end,
    function(n) return function() return n end end,
    function() return coroutine.create(print) end,
    function() return tumble.state_machine() end,
    function() return tumble.world():circle { radius = 9 } end,
  } do
    local made, set = {}, {}
    for n = 1, 200 do made[n] = make(n) end
    for n = 200, 1, -1 do set[made[n]] = n end
    for n, key in ipairs(keys_of(set)) do t:equal(set[key], n) end
  end
  t:fails(function() keys_of { [print] = 1, [type] = 2 } end, "no order")
end)

tumble.test("entries may be removed during pairs and next", function(t)
  local left, seen = { 1, 2, a = 1, b = 2, c = 3 }, {}
  for key in pairs(left) do seen[#seen + 1], left[key], left.b = key, nil, nil end
  t:equal(seen, { 1, 2, "a", "c" })
  left = { 1, 2, a = 1, b = 2 }
  for key in next, left do left[key] = nil end
  t:equal(next(left), nil)
end)

tumble.test("table.sort keeps equal items in order", function(t)
  local items = {}
  for n = 1, 500 do items[n] = { rank = math.random(9), n = n } end
  table.sort(items, function(a, b) return a.rank < b.rank end)
  for n = 2, 500 do t:check(items[n - 1].rank * 1000 + items[n - 1].n < items[n].rank * 1000 + items[n].n) end
end)

tumble.test("the maths is in radians, and right", function(t)
  for _, case in ipairs {
    { math.sin(1), 0.8414709848078965 }, { math.cos(100), 0.8623188722876839 }, { math.tan(1), 1.5574077246549023 },
    { math.asin(0.5), math.pi / 6 }, { math.acos(-1), math.pi }, { math.atan(1, -1), 0.75 * math.pi },
    { math.exp(1), 2.718281828459045 }, { math.log(10), 2.302585092994046 }, { 2 ^ 0.5, 1.4142135623730951 },
  } do
    t:near(case[1], case[2], 1e-12)
  end
  t:equal({ 2 ^ 10, 10 ^ 15, (-3) ^ 3, 2 ^ -2, 9 ^ 0.5, math.log(1000, 10), math.log(8, 2) },
    { 1024, 1e15, -27, 0.25, 3, 3, 3 })
end)

tumble.test("a NaN is spelt one way", function(t)
  t:equal({ tostring(0 / 0), tostring(-(0 / 0)), ("%f"):format(0 / 0) }, { "nan", "nan", "nan" })
end)

tumble.test("math.random follows the seed, and covers its range", function(t)
  local function draw()
    math.randomseed(5)
    local counts = { 0, 0, 0 }
    for _ = 1, 3000 do
      local n = math.random(3)
      counts[n] = counts[n] + 1
    end
    return counts
  end
  t:equal(draw(), draw())
  for _, count in ipairs(draw()) do t:near(count, 1000, 100) end
  t:fails(function() math.random(2, 1) end, "empty")
end)

tumble.test("require loads a module once, and says what it could not", function(t)
  t:equal(require("counter").loaded_as, "counter")
  t:check(require "counter" == require "counter")
  t:fails(function() require "absent" end, "looked for absent.lua")
  t:fails(function() require "selfish" end, "requires itself")
end)

tumble.test("what could not be repeated is refused", function(t)
  t:fails(function() return os.time() end, "there is no os.time")
  t:fails(function() return io.open("x") end, "game:read_text")
  t:fails(function() setmetatable({}, { __gc = print }) end, "__gc")
  t:equal(load("\27Lua"), nil)
end)

tumble.test("points can be reckoned with", function(t)
  local a = tumble.vec(3, 4)
  t:equal({ a + { 1, 1 }, 2 * a, -a, a / 2, a - a }, { { 4, 5 }, { 6, 8 }, { -3, -4 }, { 1.5, 2 }, { 0, 0 } })
  t:equal({ tumble.length(a), a[1], tostring(a) }, { 5, 3, "(3, 4)" })
  a[1] = 9
  t:equal(a, { 9, 4 })
end)

tumble.test("debug.traceback takes a thread, and passes an error's table on", function(t)
  t:equal(select(2, xpcall(error, debug.traceback, { code = 1 })), { code = 1 })
  local waiting = coroutine.create(function() coroutine.yield() end)
  coroutine.resume(waiting)
  assert(debug.traceback(waiting, "here"):match "^here\n.*yield")
  assert(not debug.traceback(waiting, "here", 1):match "yield")
end)

tumble.test("a constant is right in a bitwise operation after 256 others", function(t)
  local numbers = {}
  for n = 1, 300 do numbers[n] = n + 0.5 end
  t:equal(load("local x, _ = 2, {" .. table.concat(numbers, ",") .. "} return 77 | (x or 8)")(), 79)
end)

tumble.test("a comparison can index an upvalue", function(t)
  local answers = { [true] = "less", [false] = "not less" }
  local function compare(a, b) return answers[a < b] end
  t:equal({ compare(1, 2), compare(2, 1) }, { "less", "not less" })
end)
