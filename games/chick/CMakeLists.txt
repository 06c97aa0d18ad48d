game_library(chick_rules rules toys_rules tumble_nav)
file(GLOB levels CONFIGURE_DEPENDS levels/*.json)
tumble_embed(chick_rules FUNCTION chick::level_files BASE ${CMAKE_CURRENT_SOURCE_DIR} FILES ${levels})

game_library(chick view chick_rules toys)
game_atlas(sheet ${assets}/chick/sheet art/sheet.svg)
game_sounds(sounds chick art/chick_sounds.py
  cheer clock drop dry emerge hurt music peck poof scratch thud)
tumble_embed(chick FUNCTION chick::asset_files BASE ${assets} FILES ${sheet} ${sounds})
