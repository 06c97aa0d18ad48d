tumble.test("assigning to one axis of a property sets it, and leaves the other", function(t)
  t:load()
  local ball = t.scene:circle { at = { 10, 20 }, radius = 9, body = "dynamic", velocity = { 30, 0 } }
  ball.velocity.y = 500
  t:near(ball.velocity, { 30, 500 })
  ball.body.velocity.x = ball.body.velocity.x * 2
  t:near(ball.velocity, { 60, 500 })
  ball.position.x = 1
  t:near(ball.body.position, { 1, 20 })
  t.scene.world.gravity.x = 5
  t:near(t.scene.world.gravity, { 5, -980 })

  local node = t.scene:rect { size = { 4, 4 } }
  node.scale.x, node.size[2], node.anchor["x"] = -1, 8, 0
  t:equal({ node.scale, node.size, node.anchor }, { { -1, 1 }, { 4, 8 }, { 0, 0.5 } })
end)

tumble.test("every spelling of such an assignment sets it", function(t)
  t:load()
  local node, name = t.scene:group(), "position"
  local holder = { list = { node }, wrapper = setmetatable({}, { __index = node }) }
  for n, assign in ipairs {
    function(x) node.position.x = x end,
    function(x) node[name].x = x end,
    function(x) (node.position).x = x end,
    function(x) holder.list[1].position.x = x end,
    function(x) holder.wrapper.position.x = x end,
    function(x) t.scene.root:children()[1].position.x = x end,
    function(x) node.position.x, node.position.y = x, 0 end,
    function(x) node.position.y, node.position.x = 0, x end,
    function(x) load("position.x = ...", "", "t", node)(x) end,
  } do
    assign(n)
    t:equal(node.position, { n, 0 })
  end
  node.position.x, node.position.y = node.position.y, node.position.x
  t:equal(node.position, { 0, 9 })
  t:equal({ holder.wrapper.position, (next(holder.wrapper)) }, { { 0, 9 } })
end)

tumble.test("a point that is kept or passed on is a copy", function(t)
  t:load()
  local node, seen = t.scene:group { at = { 3, 4 } }, {}
  local kept = node.position
  kept.x = 1
  local holder = { at = node.position }
  holder.at.x = 2
  local function same(point) return point end
  same(node.position).x = 5
  seen[node.position] = true
  next(seen).x = 6
  t:equal({ node.position, kept, holder.at, (next(seen)) }, { { 3, 4 }, { 1, 4 }, { 2, 4 }, { 6, 4 } })
end)

tumble.test("a script's own tables are assigned into as they are", function(t)
  local game = t:load()
  local node, list = t.scene:group(), {}
  node.data.list, game.state.list = list, list
  node.data.list[1], game.state.list[2] = "a", "b"
  t:equal(list, { "a", "b" })
end)

tumble.test("an assignment that cannot work says what to write", function(t)
  local game = t:load()
  local ball = t.scene:circle { radius = 9, body = "dynamic" }
  local gone = t.scene:group()
  local function remove() gone:remove() return 1 end
  local first = tonumber(debug.traceback():match "assignment_test.lua:(%d+)") + 1
  for line, case in ipairs {
    { function() ball.body.position.x = 1 end, '"position" of a Body cannot be set; call body:teleport(' },
    { function() ball.bounds.min.x = 1 end, "to change a copy, first write `local bounds = node.bounds`" },
    { function() game.summary.score = 1 end, '"summary" of a Game cannot be set' },
    { function() ball.size.width = 1 end, '`size` is a point, with "x" and "y" but no "width"' },
    { function() ball.color.a = 0 end, "set it whole, as in node.color = " },
    { function() ball.position.x = "far" end, '`position.x` must be a number, not "far"' },
    { function() ball.velocity.y = 0 / 0 end, "NaN" },
    { function() gone.position.x = remove() end, "was removed" },
  } do
    local message = select(2, pcall(case[1])) or "there was no error"
    t:check(message:find(case[2], 1, true), message)
    t:check(message:find(("^assignment_test.lua:%d: "):format(first + line)), message)
  end
end)
