local game = tumble.game {}

game:scene("menu", function() end)
game:scene("level", function(scene, arguments)
  game.state.given = arguments
  scene:label { text = "Level", tag = "title" }
end)
