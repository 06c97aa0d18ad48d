-- Each gives its update and its draw, written the fastest ordinary way: flat arrays and one SpriteBatch.
---@type table<string, fun(count: integer, image: userdata): fun(dt: number), fun()>
local scenes = {}
local graphics, physics = love.graphics, love.physics

---@param count integer
---@param image userdata
---@param scale number
---@return fun(dt: number) update
---@return fun() draw
local function sprites(count, image, scale)
  local batch = graphics.newSpriteBatch(image, math.max(1, count), "stream")
  local x, y, angle, vx, vy, spin = {}, {}, {}, {}, {}, {}
  for n = 1, count do
    local i = n - 1
    x[n], y[n], angle[n] = 100 + i * 37 % 601, 600 - (100 + i * 53 % 401), 0
    vx[n], vy[n], spin[n] = i % 19 - 9, 8 - i % 17, -math.rad(1 + i % 360)
  end
  return function(dt)
    batch:clear()
    for n = 1, count do
      x[n], y[n], angle[n] = x[n] + vx[n] * dt, y[n] + vy[n] * dt, angle[n] + spin[n] * dt
      batch:add(x[n], y[n], angle[n], scale, scale, 2, 2)
    end
  end, function() graphics.draw(batch) end
end

function scenes.sprites(count, image) return sprites(count, image, 1) end
function scenes.large_sprites(count, image) return sprites(count, image, 8) end

function scenes.circles(count, image)
  physics.setMeter(32)
  local world, batch = physics.newWorld(0, 320, false), graphics.newSpriteBatch(image, count, "stream")
  local columns, bodies = count / 25, {}
  local width = columns * 10
  for _, wall in ipairs { { width / 2, 610, width + 40, 20 }, { -10, 300, 20, 600 }, { width + 10, 300, 20, 600 } } do
    physics.newFixture(physics.newBody(world), physics.newRectangleShape(unpack(wall)))
  end
  for i = 0, count - 1 do
    local row = math.floor(i / columns)
    bodies[i + 1] = physics.newBody(world, 4.5 + i % columns * 10 + row % 2, 595 - row * 9, "dynamic")
    physics.newFixture(bodies[i + 1], physics.newCircleShape(4.5))
  end
  return function(dt)
    world:update(dt, 8, 3)
    batch:clear()
    for _, body in ipairs(bodies) do
      local x, y = body:getPosition()
      batch:add(x, y, body:getAngle(), 2.25, 2.25, 2, 2)
    end
  end, function() graphics.draw(batch) end
end

function scenes.particles(count, image)
  local system = graphics.newParticleSystem(image, count)
  system:setEmissionRate(count)
  system:setParticleLifetime(1)
  system:setSpread(2 * math.pi)
  system:setSpeed(50, 250)
  system:setLinearAcceleration(0, 100)
  system:setColors(1, 1, 1, 1, 1, 0, 0, 1)
  return function(dt) system:update(dt) end, function() graphics.draw(system, 400, 300) end
end

function scenes.ropes(count, image)
  physics.setMeter(32)
  local world, chains, line = physics.newWorld(0, 320), {}, {}
  local ground, shape = physics.newBody(world), physics.newRectangleShape(5, 1)
  for i = 0, count - 1 do
    local x, y, chain = 200 + i % 20 * 20, 10 + math.floor(i / 20) * 30, {}
    for n = 1, 30 do
      chain[n] = physics.newBody(world, x + 5 * n - 2.5, y, "dynamic")
      physics.newFixture(chain[n], shape, 1):setFilterData(1, 0, 0)
      physics.newRevoluteJoint(chain[n - 1] or ground, chain[n], x + 5 * n - 5, y)
    end
    chains[i + 1] = chain
  end
  graphics.setLineJoin("none")
  return function(dt) world:update(dt, 8, 3) end, function()
    for _, chain in ipairs(chains) do
      for n, link in ipairs(chain) do line[2 * n - 1], line[2 * n] = link:getPosition() end
      graphics.line(line)
    end
    for _, chain in ipairs(chains) do graphics.draw(image, chain[30]:getX(), chain[30]:getY(), 0, 1, 1, 2, 2) end
  end
end

return scenes
