# tumble_site(<target> TITLE <text> SITE <folder> [BASE <folder> LATER <file>...])
#
# In a build for the web, lays out a static site round a program. The LATER files go beside the page,
# by their paths below BASE, and are downloaded when the game asks for them.
function(tumble_site target)
  if(NOT EMSCRIPTEN)
    return()
  endif()
  cmake_parse_arguments(arg "" "TITLE;SITE;BASE" "LATER" ${ARGN})
  find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)
  set(web ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../web)
  set(imports ${web}/imports.js)
  set_property(TARGET ${target} APPEND PROPERTY LINK_DEPENDS ${imports})
  target_link_options(${target} PRIVATE
    --js-library=${imports} -Wno-version-check
    -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sINVOKE_RUN=0 -sFILESYSTEM=0
    -sSTACK_SIZE=1MB -sALLOW_MEMORY_GROWTH -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2
    -sEXPORTED_FUNCTIONS=_main,_tumble_frame,_tumble_report,_tumble_mix)

  file(GLOB page CONFIGURE_DEPENDS ${web}/page/*)
  add_custom_command(OUTPUT ${arg_SITE}.size
    COMMAND ${Python3_EXECUTABLE} ${web}/make_site.py $<TARGET_FILE:${target}> ${arg_TITLE}
            ${arg_SITE} ${arg_BASE} ${arg_LATER}
    DEPENDS ${target} ${page} ${web}/make_site.py ${arg_LATER} VERBATIM)
  add_custom_target(${target}-site ALL DEPENDS ${arg_SITE}.size)
  get_property(excluded TARGET ${target} PROPERTY EXCLUDE_FROM_ALL)
  set_property(TARGET ${target}-site PROPERTY EXCLUDE_FROM_ALL ${excluded})
endfunction()
