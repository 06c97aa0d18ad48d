add_executable(bench-sprites sprites/sprites.cpp)
target_link_libraries(bench-sprites PRIVATE tumble::tumble)
tumble_warnings(bench-sprites)
