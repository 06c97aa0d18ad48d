-- A `next` that searched the whole table at each call would have the first two stopped as endless loops.
local MANY = 40000

tumble.test("next walks a large table", function(t)
  local large, sum = {}, 0
  for n = 1, MANY do large["key" .. n] = n end
  for _, n in next, large do sum = sum + n end
  t:equal(sum, MANY * (MANY + 1) // 2)
end)

tumble.test("next empties a large table that gains keys meanwhile", function(t)
  local open, taken = {}, 0
  for n = 1, MANY // 2 do open[-n] = true end
  while next(open) do
    local key = next(open)
    open[key], taken = nil, taken + 1
    if math.type(key) then open["after" .. key] = true end
  end
  t:equal(taken, MANY)
end)

tumble.test("next agrees with pairs, however keys come and go between its calls", function(t)
  t:load()
  local random = tumble.random(19)
  local keys = { true, false, math.maxinteger, math.mininteger, math.huge }
  for n = 1, 25 do
    for _, key in ipairs { n, -n, n + 0.5, "k" .. n, ("long"):rep(20) .. n, {}, t.scene:group() } do
      keys[#keys + 1] = key
    end
  end
  local changes = {
    function(set, key) set[key] = 1 end,
    function(set, key) rawset(set, key, 2) end,
    function(set, key) set[math.type(key) and key % 1 == 0 and key % 32 + 0.0 or key] = 3 end,
    function(set) table.move({ 4 }, 1, 1, random:integer(1, 25), set) end,
    function(set, key) set[key] = nil end,
    function(set, key) rawset(set, key, nil) end,
  }
  local all, order = {}, {}
  for n = 0, 31 do all[n] = true end
  for _, key in ipairs(keys) do all[key] = true end
  for key in pairs(all) do order[#order + 1] = key end

  for round = 1, 10 do
    local set = {}
    for _ = 1, 10 * round do set[order[random:integer(1, #order)]] = 0 end
    for step = 1, 1000 do
      random:pick(changes)(set, order[random:integer(1, #order)])
      if step % 250 == 0 then collectgarbage() end
      local from = random:integer(0, #order)
      local place = from + 1
      while place <= #order and set[order[place]] == nil do place = place + 1 end
      local key, value = next(set, order[from])
      assert(key == order[place] and value == set[key] and math.type(key) == math.type(order[place]))
    end
  end
end)

tumble.test("next keeps neither a table nor its weak keys alive", function(t)
  local weak, kept, tables = setmetatable({}, { __mode = "k" }), {}, setmetatable({}, { __mode = "v" })
  for n = 1, 100 do
    kept[n] = {}
    weak[kept[n]] = n
  end
  local function count(set)
    local found = 0
    for _ in next, set do found = found + 1 end
    return found
  end
  t:equal(count(weak), 100)
  for n = 11, 100 do kept[n] = nil end
  local function walk_another()
    local another = {}
    for n = 1, 100 do another[-n] = another end
    tables[1] = another
    return count(another)
  end
  t:equal(walk_another(), 100)
  collectgarbage()
  t:equal({ count(weak), #kept, tables[1] }, { 10, 10 })
end)
