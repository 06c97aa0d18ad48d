local any = require "any_value"

tumble.test("a save gives back exactly what it was given", function(t)
  local game = t:load()
  for n, value in ipairs(any.values(1, 500)) do
    game:save("kept", value)
    t:check(any.is_same(game:saved("kept"), value), "value " .. n)
  end
end)

tumble.test("a test gives and finds saves as exactly", function(t)
  local saves = { all = any.values(2, 50) }
  local game = t:load("main.lua", { saves = saves })
  t:check(any.is_same(game:saved("all"), saves.all))
  t:check(any.is_same(t.saves.all, saves.all))
end)

tumble.test("what a save could not give back is refused, and the old value stays", function(t)
  local game = t:load()
  game:save("kept", 1)
  t:fails(function() game:save("kept", { bag = { [{}] = 1 } }) end, "must be a number, a string or a boolean")
  t:fails(function() game:save("kept", { [7] = print }) end, "not a function")
  t:fails(function() game:save("\255", 1) end, "must be UTF-8")
  t:equal(game:saved("kept"), 1)
end)
