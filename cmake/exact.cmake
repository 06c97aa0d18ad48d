# Adds the compiler flags for deterministic floating point. Everything that feeds the simulation, a
# game's own code included, must round alike everywhere.
function(tumble_make_exact target)
  target_compile_features(${target} INTERFACE cxx_std_20)
  if(MSVC)
    target_compile_options(${target} INTERFACE /fp:precise /utf-8 /EHsc)
    target_compile_definitions(${target} INTERFACE _CRT_SECURE_NO_WARNINGS)
    return()
  endif()
  target_compile_options(${target} INTERFACE -ffp-contract=off -fno-math-errno)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # Where two doubles are narrowed to floats and widened again, g++ 12 vectorises the pair and then
    # drops the rounding. Loops are still vectorised.
    target_compile_options(${target} INTERFACE -fno-tree-slp-vectorize)
  endif()
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    # g++ 12's vectoriser emits fused multiply-adds despite -ffp-contract=off, once -march allows
    # them.
    target_compile_options(${target} INTERFACE -mno-fma)
  endif()
  if(EMSCRIPTEN)
    # Every compile and link needs this flag, or an exception would skip destructors. WeChat lacks
    # WebAssembly exceptions, so it uses JavaScript's.
    set(exceptions $<IF:$<BOOL:${TUMBLE_WECHAT}>,-fexceptions,-fwasm-exceptions>)
    target_compile_options(${target} INTERFACE ${exceptions})
    target_link_options(${target} INTERFACE ${exceptions})
  endif()
endfunction()
