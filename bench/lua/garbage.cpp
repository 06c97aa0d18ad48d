// Runs garbage.lua, and prints how many tables Lua made and its collector's longest pause after the
// first tick, in ms. The linker sends Lua's own calls through the two functions here.
#include <cstdio>
#include <ctime>

#include "lua/vm.hpp"

namespace {

const tumble::Game* game = nullptr;
long tables = 0;
double longest_pause = 0;

/// This thread's CPU time, so that a pause does not count the time that other programs ran.
double milliseconds_now() {
  timespec now{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
}

}  // namespace

void* new_table(lua_State* state) asm("__real__Z8luaH_newP9lua_State");
void* counted_new_table(lua_State* state) asm("__wrap__Z8luaH_newP9lua_State");
void collect(lua_State* state) asm("__real__Z9luaC_stepP9lua_State");
void timed_collect(lua_State* state) asm("__wrap__Z9luaC_stepP9lua_State");

void* counted_new_table(lua_State* state) {
  ++tables;
  return new_table(state);
}

void timed_collect(lua_State* state) {
  const double start = milliseconds_now();
  collect(state);
  if (game && game->ticks() > 1)
    longest_pause = std::max(longest_pause, milliseconds_now() - start);
}

int main(int argc, char** argv) {
  const auto vm = tumble::lua::detail::Vm::open({});
  tumble::Game& loaded = vm->load_game("garbage.lua");
  game = &loaded;
  const int status = loaded.run(argc, argv);
  game = nullptr;
  std::printf("%ld %f\n", tables, longest_pause);
  return status;
}
