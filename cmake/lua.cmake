# Lua is built from source so that it uses our deterministic maths, and as C++ so that its errors run
# destructors.
set(lua_release lua-5.4.9)
# Once Debian no longer has that release, `scripts/` caches Debian's later 5.4 instead. apt has verified
# that archive, so it needs no hash here.
file(GLOB later ${TUMBLE_CACHE}/sources/lua-5.4.??.tar.gz ${PROJECT_SOURCE_DIR}/outside/lua-5.4.??.tar.gz)
if(later AND NOT EXISTS ${TUMBLE_CACHE}/sources/${lua_release}.tar.gz)
  list(POP_BACK later archive)
  string(REGEX REPLACE ".*/(.*)\\.tar\\.gz" "\\1" lua_release ${archive})
  tumble_cache_shipped(${lua_release}.tar.gz)
else()
  tumble_source(archive ${lua_release}.tar.gz https://www.lua.org/ftp/${lua_release}.tar.gz
    2335b6c582a52654f94612bf10d2f4672805d05329aa6568b1d8cd9e5c6fb8e6)
endif()
tumble_unpack(lua ${archive} ${lua_release} ${CMAKE_CURRENT_LIST_DIR}/patches/lua-*.patch)
file(GLOB lua_sources ${lua}/src/*.c)
list(FILTER lua_sources EXCLUDE REGEX "/(lua|luac|linit|liolib|loslib|loadlib|ldblib)\\.c$")

add_library(tumble_liblua STATIC ${lua_sources})
set_source_files_properties(${lua_sources} PROPERTIES LANGUAGE CXX)
target_include_directories(tumble_liblua SYSTEM PUBLIC ${lua}/src)
target_link_libraries(tumble_liblua PUBLIC tumble_core)
target_compile_options(tumble_liblua PRIVATE
  $<IF:$<BOOL:${MSVC}>,/FI,-include>${PROJECT_SOURCE_DIR}/src/lua/lua_config.hpp
  $<$<NOT:$<BOOL:${MSVC}>>:-w> $<$<BOOL:${TUMBLE_SANITIZE}>:-fno-sanitize=undefined,float-cast-overflow>)
