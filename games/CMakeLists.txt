# The games see only the engine's public headers.

find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)
find_program(TUMBLE_RSVG_CONVERT rsvg-convert REQUIRED NO_CMAKE_FIND_ROOT_PATH)
find_program(TUMBLE_PNGQUANT pngquant REQUIRED NO_CMAKE_FIND_ROOT_PATH)
find_program(TUMBLE_OGGENC oggenc REQUIRED NO_CMAKE_FIND_ROOT_PATH)
if(EMSCRIPTEN)
  find_program(TUMBLE_ZOPFLIPNG zopflipng REQUIRED NO_CMAKE_FIND_ROOT_PATH)
endif()

# game_library(<name> <folder> <library>...): makes a static library of the folder's sources.
function(game_library name folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  list(FILTER sources EXCLUDE REGEX /main.cpp$)
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR}/games)
  target_link_libraries(${name} PUBLIC ${ARGN})
  tumble_own_code(${name})
  if(EMSCRIPTEN)
    target_compile_options(${name} PRIVATE -Oz)
  endif()
endfunction()

set(assets ${PROJECT_BINARY_DIR}/assets)
# Art and sounds are the same in every build, so they are made once and kept in the per-user cache.
set(TUMBLE_CACHED ${Python3_EXECUTABLE} ${CMAKE_CURRENT_SOURCE_DIR}/cached.py ${TUMBLE_CACHE}/art CACHE INTERNAL "")

# game_pictures(<folder> <svg>): renders each <view> of the SVG as a PNG in <folder>, and then writes <folder>.done.
function(game_pictures folder sheet)
  set(cut ${PROJECT_SOURCE_DIR}/games/look/cut.py)
  set(sheet ${CMAKE_CURRENT_SOURCE_DIR}/${sheet})
  set(inputs ${sheet} ${cut} ${PROJECT_SOURCE_DIR}/games/look/palette.hpp ${TUMBLE_RSVG_CONVERT})
  add_custom_command(OUTPUT ${folder}.done
    COMMAND ${CMAKE_COMMAND} -E rm -rf ${folder}
    COMMAND ${TUMBLE_CACHED} ${folder} ${inputs} -- ${Python3_EXECUTABLE} ${cut} ${TUMBLE_RSVG_CONVERT} ${sheet}
    COMMAND ${CMAKE_COMMAND} -E touch ${folder}.done
    DEPENDS ${inputs} VERBATIM)
endfunction()

# game_atlas(<variable> <path> <svg>): packs the SVG's views as the `hd` variant of <path>.json, and sets the
# variable to the atlas's files. The image is reduced to 64 colours, which looks the same and is a quarter of the
# download. For the web it is also compressed harder, which takes two seconds and saves 7%.
function(game_atlas variable path sheet)
  set(pictures ${CMAKE_CURRENT_BINARY_DIR}/pictures/${variable})
  game_pictures(${pictures} ${sheet})
  get_filename_component(name ${path}-hd NAME)
  get_filename_component(folder ${path} DIRECTORY)
  set(packed ${CMAKE_CURRENT_BINARY_DIR}/packed/${name})
  tumble_atlas(${packed} FOLDER ${pictures} DEPENDS ${pictures}.done OPTIONS --padding 4)
  if(EMSCRIPTEN)
    set(recompress COMMAND ${TUMBLE_ZOPFLIPNG} -y --filters=0 ${path}-hd.png ${path}-hd.png)
  endif()
  add_custom_command(OUTPUT ${path}-hd.json ${path}-hd.png
    COMMAND ${CMAKE_COMMAND} -E make_directory ${folder}
    COMMAND ${CMAKE_COMMAND} -E copy ${packed}.json ${path}-hd.json
    COMMAND ${TUMBLE_PNGQUANT} --nofs --speed 1 --force --output ${path}-hd.png 64 ${packed}.png
    ${recompress}
    DEPENDS ${packed}.json ${packed}.png VERBATIM)
  set(${variable} ${path}-hd.json ${path}-hd.png PARENT_SCOPE)
endfunction()

# game_sounds(<variable> <folder of assets> <script> <name>...): synthesises the named sounds, and sets the variable
# to the files to embed. The web build embeds none, and downloads them after the game has started.
function(game_sounds variable folder script)
  set(look ${PROJECT_SOURCE_DIR}/games/look)
  list(TRANSFORM ARGN REPLACE ".+" "${assets}/${folder}/\\0.ogg" OUTPUT_VARIABLE files)
  set(script ${CMAKE_CURRENT_SOURCE_DIR}/${script})
  set(inputs ${script} ${look}/synth.py ${look}/band.py ${TUMBLE_OGGENC})
  add_custom_command(OUTPUT ${files}
    COMMAND ${TUMBLE_CACHED} ${assets}/${folder} ${inputs} --
            ${CMAKE_COMMAND} -E env PYTHONPATH=${look} ${Python3_EXECUTABLE} -B ${script}
    DEPENDS ${inputs} VERBATIM)
  if(EMSCRIPTEN)
    add_custom_target(${folder}-sounds DEPENDS ${files})
    set_property(GLOBAL APPEND PROPERTY later_files ${files})
    set_property(GLOBAL APPEND PROPERTY later_targets ${folder}-sounds)
    set(files "")
  endif()
  set(${variable} ${files} PARENT_SCOPE)
endfunction()

game_library(look look tumble::tumble)
game_atlas(stationery ${assets}/look/stationery look/stationery.svg)
game_sounds(sounds look look/menu_sounds.py chime clear crack music roll scrape splash swish tap)
if(NOT EMSCRIPTEN)
  set(icon ${assets}/tumble/icon.png)
  add_custom_command(OUTPUT ${icon}
    COMMAND ${TUMBLE_RSVG_CONVERT} --width 128 --output ${icon} ${PROJECT_SOURCE_DIR}/packaging/tumble.svg
    DEPENDS ${PROJECT_SOURCE_DIR}/packaging/tumble.svg VERBATIM)
endif()
tumble_embed(look FUNCTION look::asset_files BASE ${assets} FILES ${stationery} ${sounds} ${icon})
game_library(toys_rules toys/rules tumble_physics tumble_levels)
game_library(toys toys/view toys_rules look)
add_subdirectory(bath)
add_subdirectory(breakout)
add_subdirectory(chick)
add_subdirectory(rope)
add_subdirectory(runner)
game_library(arcade arcade breakout chick rope runner)
tumble_embed(arcade
  FUNCTION arcade::phrase_files BASE ${CMAKE_CURRENT_SOURCE_DIR} FILES ${CMAKE_CURRENT_SOURCE_DIR}/arcade/zh.json)
if(NOT EMSCRIPTEN)
  tumble_glyphs(arcade FUNCTION arcade::glyphs TEXTS arcade/zh.json)
endif()
set(TUMBLE_LINK_BASE "$ENV{TUMBLE_LINK_BASE}" CACHE STRING "Where the arcade is on the web, for links")
target_compile_definitions(arcade PRIVATE TUMBLE_LINK_BASE="${TUMBLE_LINK_BASE}")

add_executable(tumble-arcade arcade/main.cpp)
target_link_libraries(tumble-arcade PRIVATE arcade)
tumble_own_code(tumble-arcade)
if(EMSCRIPTEN AND NOT TUMBLE_WECHAT) # See arcade/bath_card.hpp.
  target_sources(tumble-arcade PRIVATE arcade/bath/later.cpp)
  add_executable(tumble-arcade-whole arcade/main.cpp arcade/bath/in_lua.cpp)
  target_link_libraries(tumble-arcade-whole PRIVATE arcade bath)
  tumble_own_code(tumble-arcade-whole)
  tumble_portable(tumble-arcade-whole ${PROJECT_BINARY_DIR}/bin)
  tumble_later_program(tumble-arcade tumble-arcade-whole)
  tumble_lean(tumble-arcade)
  tumble_lean(tumble-arcade-whole)
else()
  target_sources(arcade PRIVATE arcade/bath/in_lua.cpp)
  target_link_libraries(arcade PUBLIC bath)
endif()
if(TUMBLE_TESTS) # Never built: it puts the web's source where clang-tidy finds it.
  add_library(arcade_web_lint OBJECT EXCLUDE_FROM_ALL arcade/bath/later.cpp)
  target_link_libraries(arcade_web_lint PRIVATE look)
endif()
get_property(later_files GLOBAL PROPERTY later_files)
tumble_portable(tumble-arcade ${PROJECT_BINARY_DIR}/bin)
tumble_ship(tumble-arcade ${assets} ${later_files})
if(EMSCRIPTEN)
  get_property(later_targets GLOBAL PROPERTY later_targets)
  add_dependencies(tumble-arcade-files ${later_targets})
endif()
