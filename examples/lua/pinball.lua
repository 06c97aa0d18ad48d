-- Hold either side of the screen, or an arrow key, to raise that flipper.
local game = tumble.game { size = { 750, 1334 }, gravity = { 0, -900 } }
local act, ink = tumble.act, { "#29335c", 4 }
local flip_speed, kick_speed, start = 1100, 950, { 90, 900 }

---@param scene Scene
---@param side integer -1 for the left one, and 1 for the right
---@return fun(raised: boolean)
local function add_flipper(scene, side)
  local flipper = scene:polygon {
    at = { 375 + side * 190, 220 }, rotation = side * 25, color = "#ee6352", outline = ink, body = "dynamic",
    points = { { 0, -20 }, { -side * 160, -8 }, { -side * 160, 8 }, { 0, 20 }, { side * 16, 0 } },
  }
  local hinge = scene.world:revolute { body = flipper.body, limits = side < 0 and { 0, 55 } or { -55, 0 } }
  scene:chain { points = { { 375 + side * 355, 400 }, { 375 + side * 190, 245 } }, width = 8 }
  return function(raised) hinge:set_motor { speed = side * (raised and -flip_speed or flip_speed / 2) } end
end

game:scene("table", function(scene)
  game.state = { score = 0, balls = 3 }
  local sign = scene:label { text = "", at = { 375, 1280 }, font_size = 48 }
  local function show() sign.text = ("Score %d     Balls %d"):format(game.state.score, game.state.balls) end
  show()

  local dome = { { 730, 400 } }
  for degrees = 0, 180, 6 do dome[#dome + 1] = tumble.vec(375, 880) + tumble.direction(degrees) * 355 end
  dome[#dome + 1] = { 20, 400 }
  scene:chain { points = dome, width = 8 }
  for _, at in ipairs { { 250, 950 }, { 500, 950 }, { 375, 760 } } do
    scene:circle { at = at, radius = 52, color = "#f9d44f", outline = ink, body = "static", tag = "bumper" }
  end
  local flippers = { left = add_flipper(scene, -1), right = add_flipper(scene, 1) }
  local ball = scene:circle { at = start, radius = 22, body = "dynamic", bullet = true, bounce = 0.3, tag = "ball" }
  ball.velocity = { 0, 1000 }

  local fingers = {}
  scene:on_pointer(function(pointer)
    if pointer.phase == "down" then fingers[pointer.id] = pointer.at.x < 375 and "left" or "right" end
    if pointer.phase == "up" or pointer.phase == "cancel" then fingers[pointer.id] = nil end
  end)
  scene:on_tick(function()
    local held = { left = game:held "left", right = game:held "right" }
    for _, side in pairs(fingers) do held[side] = true end
    for side, raise in pairs(flippers) do raise(held[side]) end
  end)

  ball:on_touch("bumper", function(bumper, contact)
    ball.velocity = contact.normal * -kick_speed
    bumper:run(act.sequence { act.tint_to("#ee6352", 0), act.tint_to("#ffffff", 0.3) })
    game.state.score = game.state.score + 100
    show()
  end)
  ball:on_tick(function()
    if ball.y > -50 then return end
    game.state.balls = game.state.balls - 1
    show()
    ball:teleport(start)
    ball.velocity = { 0, math.random(800, 1200) }
    if game.state.balls > 0 then return end
    ball:remove()
    scene:label { text = "Game over", at = { 375, 520 }, font_size = 90 }
    wait(2)
    game:go("table", "fade")
  end)
end)
