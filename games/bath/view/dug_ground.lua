-- The picture of the earth and the rock, which follows the digs of an attempt, backward too.
local art = require "bath.view.art"
local ground = require "bath.rules.ground"

--- The ground is remembered after each this many digs, so that a rewind has few to make again.
local digs_per_snapshot = 16

--- Draws the ground, and returns a function that shows it after some digs, which are pairs of points.
---@param scene Scene
---@param level Level
---@param parent Node
---@return fun(digs: PointList)
return function(scene, level, parent)
  local corners = ground.earth(level)
  scene:polygon { points = corners, color = art.hollow, outline = art.outline, z = -2, parent = parent }
  local earth = scene:terrain {
    points = corners, image = art.image "earth", tiled = true, outline = art.outline,
    edge_width = 18, edge_color = art.green, edge_angle = 45, z = 1, parent = parent,
  }
  local rock = scene:terrain { image = art.image "rock", tiled = true, outline = art.outline, z = 2, parent = parent }
  ground.shape(level, earth, rock)
  local snapshots, made = { [0] = scene.world:snapshot() }, 0
  return function(digs)
    local count = digs.count // 2
    if count < made then
      made = count - count % digs_per_snapshot
      scene.world:restore(snapshots[made])
    end
    while made < count do
      made = made + 1
      ground.dig(earth, rock, digs:at(2 * made - 1), digs:at(2 * made))
      if made % digs_per_snapshot == 0 then snapshots[made] = scene.world:snapshot() end
    end
  end
end
