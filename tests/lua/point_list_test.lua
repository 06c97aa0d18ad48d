tumble.test("a point list gives back what it was given, and refuses an index outside it", function(t)
  local list = tumble.point_list { { 1, 2 }, { x = 3, y = 4 } }
  list:add { 5, 6 }
  t:equal({ list.count, list:at(1), list:at(3) + list:at(2) }, { 3, { 1, 2 }, { 8, 10 } })
  t:equal(tumble.point_list().count, 0)
  t:fails(function() list:at(0) end, "there is no point 0 in a list of 3")
  t:fails(function() list:at(4) end, "there is no point 4 in a list of 3")
  t:fails(function() list:add(7) end, "a point")
end)

tumble.test("a point list is copied wherever points are wanted", function(t)
  t:load("main.lua")
  local corners = tumble.point_list { { 0, 0 }, { 60, 0 }, { 0, 40 } }
  local copy = tumble.point_list(corners)
  t:near(tumble.world():polygon { points = corners }.size, { 60, 40 })
  corners:add { 9, 9 }
  t:equal(copy.count, 3)
  t:fails(function() t.scene:metaballs {}:set_points(corners, copy) end, "4 points need as many velocities, not 3")
end)

tumble.test("a point list stops growing at its limit", function(t)
  local list = tumble.point_list()
  for _ = 1, 65536 do list:add { 0, 0 } end
  t:fails(function() list:add { 0, 0 } end, "points in a list")
  local points = {}
  for index = 1, 65537 do points[index] = { 0, 0 } end
  t:fails(function() tumble.point_list(points) end, "at most 65536 points")
end)

tumble.test("point lists count toward a script's memory until they are collected", function(t)
  local list, kept = tumble.point_list(), {}
  for _ = 1, 1000 do list:add { 0, 0 } end
  local held = setmetatable({}, { __mode = "k" })
  local most_held = 0
  for _ = 1, 20 do
    for _ = 1, 500 do held[tumble.point_list(list)] = true end
    local count = 0
    for _ in pairs(held) do count = count + 1 end
    most_held = math.max(most_held, count)
  end
  t:check(most_held < 400, most_held .. " lists of 8 KB waited to be collected")
  for _ = 1001, 65536 do list:add { 0, 0 } end
  t:fails(function()
    for index = 1, 2100 do kept[index] = tumble.point_list(list) end
  end, "at most 1024 MiB")
  t:check(#kept > 2000)
end)

tumble.test("a liquid's packed drops are its drops", function(t)
  local world = tumble.world { gravity = { 0, -980 } }
  local water = world:liquid {}
  local count = water:fill { { 0, 0 }, { 50, 50 } }
  world:step()
  local places, velocities = water:packed_drops(), water:packed_velocities()
  t:equal({ places.count, velocities.count, count > 20 }, { count, count, true })
  for index, at in ipairs(water:drops()) do
    t:equal({ places:at(index), velocities:at(index) }, { at, water:velocities()[index] })
  end
end)

tumble.test("a view's class can ask for packed lines, and a ghost's for only the moves", function(t)
  local game = t:load("line_puzzle/main.lua")
  t:wait(0.5)
  t:equal({ game.state.points, game.state.mimed }, { 0, 9 })
  t:tap { 375, 500 }
  t:equal(game.state.points, 1)
end)
