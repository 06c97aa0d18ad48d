# The games see only the engine's public headers.

find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)
find_program(TUMBLE_RSVG_CONVERT rsvg-convert REQUIRED NO_CMAKE_FIND_ROOT_PATH)
find_program(TUMBLE_OGGENC oggenc REQUIRED NO_CMAKE_FIND_ROOT_PATH)

# game_library(<name> <folder> <library>...)
function(game_library name folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  list(FILTER sources EXCLUDE REGEX /main.cpp$)
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR}/games)
  target_link_libraries(${name} PUBLIC ${ARGN})
  tumble_warnings(${name})
endfunction()

game_library(look look tumble::tumble)
add_subdirectory(breakout)
game_library(arcade arcade breakout)

add_executable(tumble-arcade arcade/main.cpp)
target_link_libraries(tumble-arcade PRIVATE arcade)
tumble_warnings(tumble-arcade)
tumble_site(tumble-arcade TITLE "Tumble Arcade" SITE ${PROJECT_BINARY_DIR}/site
  BASE ${PROJECT_BINARY_DIR}/assets LATER ${later_files})
