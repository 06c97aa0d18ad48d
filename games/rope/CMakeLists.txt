game_library(rope_rules rules toys_rules)
file(GLOB levels CONFIGURE_DEPENDS levels/*.json)
tumble_embed(rope_rules FUNCTION rope::level_files BASE ${CMAKE_CURRENT_SOURCE_DIR} FILES ${levels})

game_library(rope view rope_rules toys)
game_atlas(sheet ${assets}/rope/sheet art/sheet.svg)
game_sounds(sounds rope art/rope_sounds.py
  boing bubble bump chew grab knock music pop portal puff sad smash snip star)
tumble_embed(rope FUNCTION rope::asset_files BASE ${assets} FILES ${sheet} ${sounds})
