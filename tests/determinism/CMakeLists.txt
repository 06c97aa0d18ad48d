# An ordinary game, with no test framework, so that it builds for every platform.
add_executable(determinism EXCLUDE_FROM_ALL scenes.cpp)
target_link_libraries(determinism PRIVATE tumble::tumble)
tumble_warnings(determinism)
tumble_site(determinism TITLE Determinism SITE ${PROJECT_BINARY_DIR}/determinism)
if(TUMBLE_TESTS)
  set_property(TARGET determinism PROPERTY EXCLUDE_FROM_ALL OFF)
endif()
