# One library per module. docs/architecture.md has the table that `scripts/lint` holds them to.

# tumble_module(<name> USES <module>... HIDES <target>...)
function(tumble_module name)
  cmake_parse_arguments(arg "" "" "USES;HIDES" ${ARGN})
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
  add_library(tumble_${name} STATIC ${sources})
  target_include_directories(tumble_${name}
    PUBLIC ${PROJECT_SOURCE_DIR}/include PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  list(TRANSFORM arg_USES PREPEND tumble_)
  target_link_libraries(tumble_${name} PUBLIC tumble_exact ${arg_USES} PRIVATE ${arg_HIDES})
  tumble_own_code(tumble_${name})
endfunction()

tumble_module(core HIDES tumble_fmt tumble_utfcpp)
tumble_module(data USES core HIDES tumble_json tumble_deflate tumble_zstd)
tumble_module(unicode USES core HIDES tumble_unibreak tumble_sheenbidi)
tumble_module(physics USES core)
# The folders in which a step spends its time are built apart, so that the web build can keep them fast.
file(GLOB physics_sources CONFIGURE_DEPENDS physics/*/*.cpp)
file(GLOB matter_sources CONFIGURE_DEPENDS physics/matter/*.cpp)
# Each kind of matter stays an object file of its own, so that a game links only those that it uses.
set_source_files_properties(${matter_sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
add_library(tumble_dynamics OBJECT ${physics_sources})
target_include_directories(tumble_dynamics PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(tumble_dynamics PRIVATE tumble_core)
tumble_own_code(tumble_dynamics)
target_sources(tumble_physics PRIVATE $<TARGET_OBJECTS:tumble_dynamics>)
set_source_files_properties(physics/dynamics/kernels_avx2.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
tumble_module(nav USES core)
tumble_module(levels USES core data)
tumble_module(formats USES core data
  HIDES tumble_stb_image tumble_stb_image_write tumble_stb_rect_pack tumble_pugixml tumble_webp)
tumble_module(platform USES core data unicode)
tumble_module(gfx USES core formats platform HIDES tumble_stb_truetype tumble_harfbuzz)
tumble_module(audio USES core platform HIDES tumble_stb_vorbis tumble_miniaudio)
tumble_module(assets USES formats gfx audio)
tumble_module(nodes USES assets)
tumble_module(ui USES nodes)
tumble_module(app USES physics ui HIDES tumble_cli11)
file(GLOB matter_nodes CONFIGURE_DEPENDS app/matter/*.cpp)
set_source_files_properties(${matter_nodes} nodes/drop_field.cpp nodes/metaballs.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_sources(tumble_app PRIVATE ${matter_nodes})
tumble_module(kit USES app levels HIDES tumble_qrcodegen)
file(GLOB workshop_sources CONFIGURE_DEPENDS kit/editor/*.cpp kit/workshop/*.cpp)
target_sources(tumble_kit PRIVATE ${workshop_sources})
tumble_module(lua USES kit nav HIDES tumble_liblua)
file(GLOB binding_sources CONFIGURE_DEPENDS lua/bind/*.cpp)
add_library(tumble_bindings OBJECT ${binding_sources})
target_include_directories(tumble_bindings PRIVATE .)
target_link_libraries(tumble_bindings PRIVATE tumble_kit tumble_nav tumble_liblua)
tumble_own_code(tumble_bindings)
# They are mostly templates that run once, and would take three times as long to optimise for speed.
target_compile_options(tumble_bindings PRIVATE $<$<AND:$<NOT:$<CONFIG:Debug>>,$<NOT:$<BOOL:${MSVC}>>>:-Os>)
target_sources(tumble_lua PRIVATE $<TARGET_OBJECTS:tumble_bindings>)
tumble_embed(tumble_lua FUNCTION tumble::lua::prelude_files BASE ${CMAKE_CURRENT_SOURCE_DIR}/lua
  FILES ${CMAKE_CURRENT_SOURCE_DIR}/lua/prelude.lua)
target_compile_definitions(tumble_app PRIVATE TUMBLE_VERSION="${PROJECT_VERSION}")

# Each of these is an object file of its own, so that `tumble_lean` can link app/lean in its place.
set_source_files_properties(audio/miniaudio_stream.cpp data/zstd.cpp formats/tiff.cpp formats/webp.cpp
  gfx/shaped_font.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(EMSCRIPTEN OR TUMBLE_TESTS)
  add_library(tumble_left_out OBJECT EXCLUDE_FROM_ALL app/lean/left_out.cpp ${PROJECT_BINARY_DIR}/outside/stb_image.c)
  target_include_directories(tumble_left_out PRIVATE .)
  target_link_libraries(tumble_left_out PRIVATE tumble_core tumble_stb)
  target_compile_definitions(tumble_left_out PRIVATE
    STB_IMAGE_IMPLEMENTATION STBI_ONLY_PNG STBI_NO_STDIO STBI_NO_LINEAR STBI_FAILURE_USERMSG)
endif()

# What no frame spends its time in is built for the smallest download.
if(EMSCRIPTEN)
  foreach(module core data unicode physics nav levels formats platform gfx assets nodes ui app kit pugixml qrcodegen zstd
      unibreak sheenbidi left_out bindings)
    target_compile_options(tumble_${module} PRIVATE -Oz)
  endforeach()
  # -Oz calls even the smallest function, which these would feel.
  set_source_files_properties(core/geometry.cpp core/math.cpp gfx/batch.cpp gfx/dilate.cpp gfx/mesh.cpp
    gfx/textured_mesh.cpp nodes/action_step.cpp nodes/drawing.cpp nodes/map_layers.cpp nodes/metaballs.cpp nodes/tree.cpp
    PROPERTIES COMPILE_OPTIONS -Os)
  set_source_files_properties(gfx/quad_copies.cpp nodes/alike_drawing.cpp nodes/drop_field.cpp nodes/pose_stepping.cpp
    PROPERTIES COMPILE_OPTIONS $<IF:$<STREQUAL:$<TARGET_PROPERTY:TYPE>,OBJECT_LIBRARY>,-O2,-Os>)
  # The loops over every node and particle are built for speed.
  set_source_files_properties(nodes/particle_buffer.cpp nodes/plain_drawing.cpp PROPERTIES COMPILE_OPTIONS -O3)
endif()

# simd_copies(<module> <source>...): builds the sources a second time, with WebAssembly SIMD, as core/wide.hpp explains.
function(simd_copies module)
  add_library(tumble_${module}_simd OBJECT ${ARGN})
  target_include_directories(tumble_${module}_simd PRIVATE . ${PROJECT_SOURCE_DIR}/include)
  target_link_libraries(tumble_${module}_simd PRIVATE tumble_exact)
  target_compile_options(tumble_${module}_simd PRIVATE -msimd128 -O2)
  target_compile_definitions(tumble_${module}_simd PRIVATE TUMBLE_SIMD_COPY)
  set_source_files_properties(${ARGN} PROPERTIES COMPILE_DEFINITIONS TUMBLE_HAS_SIMD_COPIES)
  target_sources(tumble_${module} PRIVATE $<TARGET_OBJECTS:tumble_${module}_simd>)
endfunction()

if(TUMBLE_PLATFORM STREQUAL "web")
  simd_copies(physics physics/dynamics/kernels.cpp physics/matter/liquid_kernels.cpp)
  simd_copies(gfx gfx/quad_copies.cpp)
  simd_copies(nodes nodes/alike_drawing.cpp nodes/drop_field.cpp nodes/pose_stepping.cpp)
endif()

add_library(tumble INTERFACE)
add_library(tumble::tumble ALIAS tumble)
target_link_libraries(tumble INTERFACE tumble_lua)

file(GLOB web_sources CONFIGURE_DEPENDS platform/web/*.cpp)
file(GLOB sdl_sources CONFIGURE_DEPENDS platform/sdl/*.cpp)
if(EMSCRIPTEN)
  target_sources(tumble_platform PRIVATE ${web_sources})
else()
  target_sources(tumble_platform PRIVATE ${sdl_sources})
  target_link_libraries(tumble_platform PRIVATE SDL3::SDL3)
  if(WIN32)
    target_link_libraries(tumble_platform PRIVATE winhttp)
    set_source_files_properties(platform/sdl/http_windows.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  else()
    target_include_directories(tumble_platform SYSTEM PRIVATE ${TUMBLE_CURL_DIR})
  endif()
  find_package(Threads REQUIRED)
  target_link_libraries(tumble_levels PRIVATE Threads::Threads)
  target_link_libraries(tumble_physics PRIVATE Threads::Threads)
endif()
if(TUMBLE_TESTS) # Never built: it puts the web's sources where clang-tidy finds them.
  add_library(tumble_web_lint OBJECT EXCLUDE_FROM_ALL ${web_sources})
  target_include_directories(tumble_web_lint PRIVATE .)
  target_link_libraries(tumble_web_lint PRIVATE tumble_core)
endif()

set(font ${TUMBLE_FONT})
if(EMSCRIPTEN) # The renderer reads no hints and no feature but kerning, so 16 KB can go with no change to any text.
  find_program(TUMBLE_HB_SUBSET hb-subset REQUIRED NO_CMAKE_FIND_ROOT_PATH)
  get_filename_component(font_name ${TUMBLE_FONT} NAME)
  set(font ${CMAKE_CURRENT_BINARY_DIR}/${font_name})
  add_custom_command(OUTPUT ${font}
    COMMAND ${TUMBLE_HB_SUBSET} --font-file=${TUMBLE_FONT} --unicodes=* --name-IDs=* --notdef-outline --no-hinting
            --layout-features=kern --output-file=${font}
    DEPENDS ${TUMBLE_FONT} VERBATIM)
endif()
get_filename_component(font_folder ${font} DIRECTORY)
tumble_embed(tumble_gfx
  FUNCTION tumble::gfx::bundled_fonts BASE ${font_folder} FILES ${font})
