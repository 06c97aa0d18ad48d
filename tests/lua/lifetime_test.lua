local act = tumble.act

--- Counts what the collector cannot free of the values in a weak table.
local function survivors(held)
  collectgarbage()
  collectgarbage()
  local count = 0
  for _ in pairs(held) do count = count + 1 end
  return count
end

local function weak_table() return setmetatable({}, { __mode = "v" }) end

tumble.test("an action does not keep the table that holds it and that its call mentions", function(t)
  local game, held = t:load(), weak_table()
  local function make(wrap)
    local enemy = {}
    enemy.blink = wrap(act.call(function() enemy.blinked = true end))
    t.scene:group():run(enemy.blink)
    held[#held + 1] = enemy
  end
  make(function(call) return call end)
  make(function(call) return act.loop(act.sequence { act.delay(0.1), act.together { call } }) end)
  t:equal(survivors(held), 2)
  t:step(2)
  t:equal(survivors(held), 1)
  game:go("second")
  t:step(2)
  t:equal(survivors(held), 0)
end)

tumble.test("an action's calls last as long as a recipe or a run has them", function(t)
  t:load()
  local said = {}
  local function say(word) return act.call(function() said[#said + 1] = word end) end
  local kept = act.sequence { say "a", act.loop(act.together { say "b" }, 2) }
  t.scene:group():run(act.sequence { act.delay(0.1), say "c", kept })
  for _ = 1, 3 do
    survivors {}
    t:wait(0.2)
    survivors {}
    t.scene:group():run(kept):cancel()
    t.scene:group():run(kept)
  end
  t:equal(table.concat(said), "cabbabbabb")
end)

tumble.test("a cancelled timer and a removed node's wait are let go of before they are due", function(t)
  t:load()
  local held, node = weak_table(), t.scene:group()
  local function make()
    local first, second = {}, {}
    held[1], held[2] = first, second
    node:own(t.scene:after(1000, function() return first end))
    node:on_tick(function()
      wait(1000)
      return second
    end)
  end
  make()
  t:step(2)
  t:equal(survivors(held), 2)
  node:remove()
  t:step(2)
  t:equal(survivors(held), 0)
end)

tumble.test("a body that a callback was given keeps its world, and its callbacks do not", function(t)
  local held, kept = weak_table(), nil
  local function make()
    local world = tumble.world()
    held[1] = world
    world:circle { radius = 9 }
    world:circle { radius = 9 }
    survivors {}
    world:on_touch(function(body)
      body:on_separate(function() return world end)
      kept = body
    end)
    world:step()
  end
  make()
  t:equal({ survivors(held), kept.alive }, { 1, true })
  kept = nil -- luacheck: ignore 311
  t:equal(survivors(held), 0)
end)

tumble.test("removing a body removes its node at once", function(t)
  t:load()
  local ball = t.scene:circle { radius = 9, body = "dynamic", tag = "ball" }
  ball.body:remove()
  t:equal({ ball.alive, t.scene:find("ball") }, { false })
end)

tumble.test("each of many nodes can find another", function(t)
  t:load()
  local first = t.scene:group { tag = "enemy" }
  for _ = 1, 20000 do t.scene:group { tag = "enemy" } end
  for _ = 1, 20000 do assert(t.scene:find("enemy") == first) end
end)
