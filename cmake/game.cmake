# tumble_add_game(<target> <source>...)
#
# Adds a game executable that links the engine. It is built in bin/, and this folder's tumble.json and the files of its
# assets/ are copied to bin/data. `tumble pack` can ship it.
function(tumble_add_game target)
  add_executable(${target} ${ARGN})
  target_link_libraries(${target} PRIVATE tumble::tumble)
  tumble_portable(${target} ${CMAKE_BINARY_DIR}/bin)
  if(NOT TARGET tumble-game-data)
    set(data ${CMAKE_BINARY_DIR}/bin/data)
    set(project ${CMAKE_CURRENT_SOURCE_DIR}/tumble.json)
    if(NOT EXISTS ${project})
      set(project ${CMAKE_CURRENT_BINARY_DIR}/tumble.json)
      file(CONFIGURE OUTPUT ${project} CONTENT "{\"format\": 1, \"name\": \"${PROJECT_NAME}\"}")
    endif()
    file(GLOB_RECURSE assets CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/assets/*)
    get_filename_component(base ${project} DIRECTORY)
    tumble_copy(copies ${base} ${data} ${project})
    tumble_copy(copies ${CMAKE_CURRENT_SOURCE_DIR}/assets ${data} ${assets})
    add_custom_target(tumble-game-data DEPENDS ${copies})
  endif()
  add_dependencies(${target} tumble-game-data)
endfunction()

# tumble_ship(<target> <base> <file>...): makes `tumble pack` ship these generated files, by their paths below base.
function(tumble_ship target base)
  tumble_copy(copies ${base} ${CMAKE_BINARY_DIR}/bin/${target}.files ${ARGN})
  add_custom_target(${target}-files DEPENDS ${copies})
  add_dependencies(${target} ${target}-files)
endfunction()

# tumble_later_program(<target> <other>): ships the program <other> beside the web build of <target>, which can switch to
# it with `Game::load_later_program`. It is not part of the first download.
function(tumble_later_program target other)
  set(folder ${CMAKE_BINARY_DIR}/bin)
  set(copy ${folder}/${target}.files/tumble/later-program)
  add_custom_command(OUTPUT ${copy}.js ${copy}.wasm
    COMMAND ${CMAKE_COMMAND} -E copy ${folder}/${other}.js ${copy}.js
    COMMAND ${CMAKE_COMMAND} -E copy ${folder}/${other}.wasm ${copy}.wasm
    DEPENDS ${other} VERBATIM)
  add_custom_target(${target}-later DEPENDS ${copy}.js ${copy}.wasm)
  add_dependencies(${target} ${target}-later)
endfunction()

# tumble_lean(<target>): in a web build, leaves out the code for every format but PNG, Ogg Vorbis and bitmap fonts, and
# for zstd in maps. `tumble pack` then refuses a game that ships a picture, sound or font of another format.
function(tumble_lean target)
  if(EMSCRIPTEN)
    target_link_libraries(${target} PRIVATE tumble_left_out)
    file(CONFIGURE OUTPUT ${CMAKE_BINARY_DIR}/bin/${target}.files/tumble/lean CONTENT "")
  endif()
endfunction()

# tumble_copy(<out> <from> <to> <file>...): copies files between folders at build time, and appends the copies' paths to
# the list `out`.
function(tumble_copy out from to)
  foreach(path IN LISTS ARGN)
    file(RELATIVE_PATH name ${from} ${path})
    add_custom_command(OUTPUT ${to}/${name} COMMAND ${CMAKE_COMMAND} -E copy ${path} ${to}/${name} DEPENDS ${path} VERBATIM)
    list(APPEND ${out} ${to}/${name})
  endforeach()
  set(${out} ${${out}} PARENT_SCOPE)
endfunction()

# Builds a program in a folder, with its licences, so that it runs on other machines.
function(tumble_portable target folder)
  set_property(TARGET ${target} PROPERTY RUNTIME_OUTPUT_DIRECTORY $<1:${folder}>)
  configure_file(${TUMBLE_LICENSES} ${folder}/LICENSES.txt COPYONLY)
  if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT TUMBLE_SANITIZE)
    # Some toolchains, such as clang with libc++, cannot link their C++ library statically.
    include(CheckCXXSourceCompiles)
    set(CMAKE_REQUIRED_LINK_OPTIONS -static-libstdc++ -static-libgcc)
    check_cxx_source_compiles("#include <stdexcept>\nint main() { throw std::runtime_error(\"\"); }" TUMBLE_LINKS_STATICALLY)
    if(TUMBLE_LINKS_STATICALLY)
      target_link_options(${target} PRIVATE ${CMAKE_REQUIRED_LINK_OPTIONS})
    endif()
    target_link_options(${target} PRIVATE $<$<CONFIG:Release>:-s>)
  endif()
  if(NOT EMSCRIPTEN)
    return()
  endif()
  set(web ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../web)
  set_property(TARGET ${target} APPEND PROPERTY LINK_DEPENDS ${web}/imports.js)
  # Were it to optimise for speed, the linker would put SIMD in functions that every browser must run.
  target_link_options(${target} PRIVATE
    $<$<NOT:$<CONFIG:Debug>>:-Oz> --js-library=${web}/imports.js -Wno-version-check
    -sMODULARIZE -sENVIRONMENT=web -sINVOKE_RUN=0 -sFILESYSTEM=0
    -sSTACK_SIZE=1MB -sALLOW_MEMORY_GROWTH -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2
    -sEXPORTED_FUNCTIONS=_main,_tumble_frame,_tumble_report,_tumble_bookmark,_tumble_mix,_tumble_saves_changed)
  if(NOT TUMBLE_WECHAT)
    target_link_options(${target} PRIVATE -sEXPORT_ES6)
    file(GLOB last_step ${web}/finish/*.mjs)
    set_property(TARGET ${target} APPEND PROPERTY LINK_DEPENDS ${last_step})
    add_custom_command(TARGET ${target} POST_BUILD VERBATIM
      COMMAND ${CMAKE_CROSSCOMPILING_EMULATOR} ${web}/finish/finish.mjs ${folder}/${target}.wasm)
    return()
  endif()
  # Target an old Safari, which stands in for the oldest engines that WeChat runs on: no bulk memory, and no BigInt.
  target_link_options(${target} PRIVATE -sMIN_SAFARI_VERSION=140100 -sWASM_BIGINT=0 -sTEXTDECODER=1
    -sEXPORT_NAME=createProgram --extern-pre-js=${web}/wechat_prelude.js)
  find_program(TUMBLE_BROTLI brotli REQUIRED NO_CMAKE_FIND_ROOT_PATH)
  add_custom_command(TARGET ${target} POST_BUILD COMMAND ${TUMBLE_BROTLI} --best --force ${folder}/${target}.wasm VERBATIM)
endfunction()
