# Box2D is built here because a prebuilt one calls the platform's sine, which differs by platform.
tumble_source(archive box2d-2.4.1.tar.gz
  https://github.com/erincatto/box2d/archive/refs/tags/v2.4.1.tar.gz
  d6b4650ff897ee1ead27cf77a5933ea197cbeef6705638dd181adc2e816b23c2)
tumble_unpack(box2d ${archive} box2d-2.4.1 ${CMAKE_CURRENT_LIST_DIR}/patches/box2d-*.patch)
file(GLOB box2d_sources
  ${box2d}/src/collision/*.cpp ${box2d}/src/common/*.cpp ${box2d}/src/dynamics/*.cpp)

add_library(tumble_box2d STATIC ${box2d_sources})
target_include_directories(tumble_box2d SYSTEM PUBLIC ${box2d}/include)
target_include_directories(tumble_box2d PRIVATE ${box2d}/src src)
target_link_libraries(tumble_box2d PUBLIC tumble_core)
# It reads a joint's type just after the joint's destructor has run.
target_compile_options(tumble_box2d PRIVATE
  $<$<CXX_COMPILER_ID:GNU>:-fno-lifetime-dse> $<$<BOOL:${TUMBLE_SANITIZE}>:-fno-sanitize=vptr>)
target_compile_options(tumble_box2d PRIVATE
  $<IF:$<BOOL:${MSVC}>,/FI,-include>${PROJECT_SOURCE_DIR}/src/physics/box2d_math.hpp)
