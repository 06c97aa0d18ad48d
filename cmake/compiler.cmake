# Compiler flags: those that exact results need, warnings, and the sanitizers.

find_program(TUMBLE_CCACHE ccache)
if(TUMBLE_CCACHE AND PROJECT_IS_TOP_LEVEL AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  set(CMAKE_C_COMPILER_LAUNCHER ${TUMBLE_CCACHE})
  set(CMAKE_CXX_COMPILER_LAUNCHER ${TUMBLE_CCACHE})
endif()

include(${CMAKE_CURRENT_LIST_DIR}/exact.cmake)
add_library(tumble_exact INTERFACE)
tumble_make_exact(tumble_exact)

if(TUMBLE_SANITIZE)
  set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
  add_compile_options(${sanitizers} ${TUMBLE_SANITIZE_FLAGS} -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS)
  add_link_options(${sanitizers})
  target_link_options(tumble_exact INTERFACE ${sanitizers})
endif()

# Sets up a target of the project's own code. It turns on warnings and a unity build, which reads headers and
# instantiates templates far less often. So a name that is private to a file must be unique in its target.
function(tumble_own_code target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 12)
  # A unity build names its sources by absolute path, which would keep clones from sharing a compiler cache.
  if(NOT MSVC)
    target_compile_options(${target} PRIVATE -fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=)
  endif()
  if(MSVC)
    target_compile_options(${target} PRIVATE /W3 /wd5030 $<$<BOOL:${TUMBLE_STRICT}>:/WX>)
  else()
    target_compile_options(${target} PRIVATE
      -Wall -Wextra -Wpedantic $<$<BOOL:${TUMBLE_STRICT}>:-Werror>)
  endif()
  # In a unity build GCC takes each source for a header, and so gives this warning wrongly.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # These versions give false -Wrestrict warnings inside std::string (GCC bug 105329).
    target_compile_options(${target} PRIVATE -Wno-restrict)
  endif()
endfunction()
