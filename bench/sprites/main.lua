-- The scene of sprites.cpp in LÖVE, the fastest ordinary way: flat arrays and one SpriteBatch.
-- Usage: love . FRAMES [SCREENSHOT]
local count, dt = 100000, 1 / 60
---@type number[], number[], number[], number[], number[], number[]
local x, y, angle, vx, vy, spin = {}, {}, {}, {}, {}, {}
local batch
---@type integer, string?
local frames_left, screenshot = 0, nil

---@param args string[]
function love.load(args)
  frames_left, screenshot = tonumber(args[1]), args[2]
  batch = love.graphics.newSpriteBatch(love.graphics.newImage("sprite.png"), count, "stream")
  for n = 1, count do
    local i = n - 1
    x[n], y[n], angle[n] = 100 + i * 37 % 601, 600 - (100 + i * 53 % 401), 0
    vx[n], vy[n], spin[n] = i % 19 - 9, 8 - i % 17, -math.rad(1 + i % 360)
  end
end

function love.update()
  if frames_left == 0 then return love.event.quit() end
  frames_left = frames_left - 1
  batch:clear()
  for n = 1, count do
    x[n], y[n], angle[n] = x[n] + vx[n] * dt, y[n] + vy[n] * dt, angle[n] + spin[n] * dt
    batch:add(x[n], y[n], angle[n], 1, 1, 2, 2)
  end
end

function love.draw()
  love.graphics.draw(batch)
  if screenshot and frames_left == 0 then
    love.graphics.captureScreenshot(function(image)
      local file = assert(io.open(screenshot, "wb"))
      file:write(image:encode("png"):getString())
      file:close()
    end)
  end
end
