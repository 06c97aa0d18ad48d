-- 10,000 nodes and 500 bodies, whose positions and velocities a script reads and sets on every tick.
-- With --sums it does so by sums of points, each of which makes a table.
local game = tumble.game { size = { 800, 600 } }
game:option { name = "--sums", help = "Use sums of points" }

game:scene("swarm", function(scene)
  local nodes, uses_sums = {}, game:argument "--sums"
  for n = 1, 10500 do
    nodes[n] = scene:circle { at = { n % 100 * 8, n // 100 * 8 }, radius = 2, body = n <= 500 and "dynamic" or nil }
  end
  scene:on_tick(function()
    for _, node in ipairs(nodes) do
      local at = node.position
      node.velocity = { 300 - at.y, at.x - 400 }
      node.position = { node.position.x, node.position.y + node.velocity.y / 1000 }
    end
    for n = 1, uses_sums and 2000 or 0 do
      nodes[n].position = nodes[n].position + nodes[n].velocity / 1000
    end
  end)
end)
