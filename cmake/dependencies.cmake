# Finds or builds the third-party libraries. Each is linked privately by the one module that uses
# it.

include(${CMAKE_CURRENT_LIST_DIR}/sources.cmake)

# Adds a header-only library. It is copied out of the host's include folder, so that a cross
# compiler sees the library and not the host's C headers beside it. Some packages have no folder of their own, so
# only what matches `pattern` is copied.
function(tumble_headers name folder header pattern package)
  find_path(TUMBLE_${name}_DIR ${header} NO_CMAKE_FIND_ROOT_PATH
    PATHS /usr/include /usr/local/include /opt/homebrew/include PATH_SUFFIXES ${folder})
  if(NOT TUMBLE_${name}_DIR)
    message(FATAL_ERROR "${folder}/${header} was not found. Install ${package}, "
      "or set TUMBLE_${name}_DIR to the folder that holds ${header}.")
  endif()
  set(root ${PROJECT_BINARY_DIR}/outside/${name})
  file(GLOB headers ${TUMBLE_${name}_DIR}/${pattern})
  file(COPY ${headers} DESTINATION ${root}/${folder})
  add_library(tumble_${name} INTERFACE)
  target_include_directories(tumble_${name} SYSTEM INTERFACE ${root})
endfunction()

tumble_headers(fmt fmt format-inl.h * "fmt (libfmt-dev)")
tumble_headers(json nlohmann json_fwd.hpp * "nlohmann-json (nlohmann-json3-dev)")
tumble_headers(cli11 CLI CLI.hpp * "CLI11 (libcli11-dev)")
tumble_headers(utfcpp utf8cpp utf8/unchecked.h utf8* "UTF8-CPP (libutfcpp-dev)")
tumble_headers(stb stb stb_truetype.h stb_* "stb (libstb-dev)")
# Debian renames stb_vorbis.c, so the copy is given its own name back.
find_file(TUMBLE_STB_VORBIS NAMES stb_vorbis.c stb_vorbis.h PATHS ${TUMBLE_stb_DIR} NO_DEFAULT_PATH
  NO_CMAKE_FIND_ROOT_PATH REQUIRED)
configure_file(${TUMBLE_STB_VORBIS} ${PROJECT_BINARY_DIR}/outside/stb/stb/stb_vorbis.c COPYONLY)

find_file(TUMBLE_FONT Quicksand-Bold.ttf NO_CMAKE_FIND_ROOT_PATH
  PATHS /usr/share/fonts/truetype/quicksand /usr/share/fonts/TTF $ENV{HOME}/Library/Fonts)
if(NOT TUMBLE_FONT)
  message(FATAL_ERROR "Install the Quicksand font (fonts-quicksand), "
    "or set TUMBLE_FONT to the path of Quicksand-Bold.ttf.")
endif()

# libcurl is loaded when a game first makes an HTTP request, so only its header is needed to build.
if(NOT EMSCRIPTEN AND NOT WIN32)
  find_path(TUMBLE_CURL_DIR curl/curl.h)
  if(NOT TUMBLE_CURL_DIR)
    message(FATAL_ERROR "curl/curl.h was not found. Install libcurl's headers (libcurl4-openssl-dev).")
  endif()
endif()

# The web build needs no SDL, as its platform module talks to the page directly.
if(NOT EMSCRIPTEN)
  include(${CMAKE_CURRENT_LIST_DIR}/sdl.cmake)
endif()

include(${CMAKE_CURRENT_LIST_DIR}/lua.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/text.cmake)

# These are built here because the web and Windows builds have no packages to link.
tumble_source(archive pugixml-1.13.tar.gz
  https://github.com/zeux/pugixml/archive/refs/tags/v1.13.tar.gz
  5c5ad5d7caeb791420408042a7d88c2c6180781bf218feca259fd9d840a888e1)
tumble_unpack(pugixml ${archive} pugixml-1.13)
add_library(tumble_pugixml STATIC ${pugixml}/src/pugixml.cpp)
target_include_directories(tumble_pugixml SYSTEM PUBLIC ${pugixml}/src)
target_compile_definitions(tumble_pugixml PUBLIC PUGIXML_NO_XPATH PUGIXML_NO_STL)

tumble_source(archive libdeflate-1.14.tar.gz
  https://github.com/ebiggers/libdeflate/archive/refs/tags/v1.14.tar.gz
  89e7df898c37c3427b0f39aadcf733731321a278771d20fc553f92da8d4808ac)
tumble_unpack(deflate ${archive} libdeflate-1.14)
file(GLOB deflate_sources ${deflate}/lib/*compress.c ${deflate}/lib/*32.c ${deflate}/lib/utils.c
  ${deflate}/lib/*/cpu_features.c)
add_library(tumble_deflate STATIC ${deflate_sources})
target_include_directories(tumble_deflate SYSTEM PUBLIC ${deflate})

tumble_source(archive qrcodegen-1.8.0.tar.gz
  https://github.com/nayuki/QR-Code-generator/archive/refs/tags/v1.8.0.tar.gz
  2ec0a4d33d6f521c942eeaf473d42d5fe139abcfa57d2beffe10c5cf7d34ae60)
tumble_unpack(qrcodegen ${archive} QR-Code-generator-1.8.0)
add_library(tumble_qrcodegen STATIC ${qrcodegen}/c/qrcodegen.c)
target_include_directories(tumble_qrcodegen SYSTEM PUBLIC ${qrcodegen}/c)

tumble_repacked(zstd zstd-1.5.4 https://github.com/facebook/zstd/archive/refs/tags/v1.5.4.tar.gz
  25311b797b91d3a8197558be2d2376d367d2d03438d6c541e0b142a2a92e6190
  lib/common/*.[ch] lib/decompress/*.[ch] lib/zstd.h lib/zstd_errors.h)
file(GLOB zstd_sources ${zstd}/lib/common/*.c ${zstd}/lib/decompress/*.c)
add_library(tumble_zstd STATIC ${zstd_sources})
target_include_directories(tumble_zstd SYSTEM PUBLIC ${zstd}/lib)
target_compile_definitions(tumble_zstd PRIVATE ZSTD_DISABLE_ASM DYNAMIC_BMI2=0 ZSTD_NO_INLINE
  ZSTD_STRIP_ERROR_STRINGS HUF_FORCE_DECOMPRESS_X1 ZSTD_FORCE_DECOMPRESS_SEQUENCES_SHORT)

tumble_repacked(webp libwebp-1.5.0 https://github.com/webmproject/libwebp/archive/refs/tags/v1.5.0.tar.gz
  11cb1dc09d173e8cf90cb6fa075804bcab88a3827df07261aeb795e3014eb920
  src/dec/*.[ch] src/dsp/*.[ch] src/utils/*.[ch] src/webp/*.h src/demux/*.c src/enc/*.h)
file(GLOB webp_sources ${webp}/src/dec/*.c ${webp}/src/demux/*.c ${webp}/src/dsp/*.c ${webp}/src/utils/*.c)
list(FILTER webp_sources EXCLUDE REGEX "(enc|cost|ssim|mips|msa|neon|sse|writer|quant_levels_utils)[^/]*$")
add_library(tumble_webp STATIC ${webp_sources})
# An empty configuration header turns off threads and SIMD, whose sources are left out above.
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/outside/webp/src/webp/config.h CONTENT "")
target_include_directories(tumble_webp SYSTEM PUBLIC ${webp}/src PRIVATE ${webp} ${PROJECT_BINARY_DIR}/outside/webp)
target_compile_definitions(tumble_webp PRIVATE HAVE_CONFIG_H WEBP_REDUCE_SIZE WEBP_REDUCE_CSP)

tumble_repacked(miniaudio miniaudio-0.11.22 https://github.com/mackron/miniaudio/archive/refs/tags/0.11.22.tar.gz
  3b1a18abf192d4c82e3979c20ca759717cfd717982da30e8451364aaa65267e4 miniaudio.h)
add_library(tumble_miniaudio_header INTERFACE)
target_include_directories(tumble_miniaudio_header SYSTEM INTERFACE ${miniaudio})
target_compile_definitions(tumble_miniaudio_header INTERFACE MA_NO_DEVICE_IO MA_NO_THREADING MA_NO_ENCODING
  MA_NO_GENERATION MA_NO_RESOURCE_MANAGER MA_NO_NODE_GRAPH MA_NO_ENGINE MA_NO_RUNTIME_LINKING)

# Only the `tumble` tool needs libarchive and zlib, and neither the web build nor a game's cross
# build makes the tool.
if(NOT EMSCRIPTEN AND (PROJECT_IS_TOP_LEVEL OR NOT CMAKE_CROSSCOMPILING))
  include(${CMAKE_CURRENT_LIST_DIR}/archive.cmake)
endif()

# Compiles the implementation of a single-header library once, as C, and without our warning flags.
function(tumble_single_header name headers header)
  set(source ${PROJECT_BINARY_DIR}/outside/${name}.c)
  file(CONFIGURE OUTPUT ${source} CONTENT "#include <${header}>\n")
  add_library(tumble_${name} STATIC ${source})
  target_compile_definitions(tumble_${name} PRIVATE ${ARGN})
  target_link_libraries(tumble_${name} PUBLIC tumble_${headers})
  # These libraries shift and wrap signed numbers freely, so UBSan is off for them. ASan stays on.
  if(TUMBLE_SANITIZE)
    target_compile_options(tumble_${name} PRIVATE -fno-sanitize=undefined)
  endif()
endfunction()

tumble_single_header(stb_image stb stb/stb_image.h STB_IMAGE_IMPLEMENTATION
  STBI_ONLY_PNG STBI_ONLY_JPEG STBI_ONLY_BMP STBI_ONLY_GIF STBI_ONLY_TGA
  STBI_NO_STDIO STBI_NO_LINEAR STBI_FAILURE_USERMSG)
tumble_single_header(stb_image_write stb stb/stb_image_write.h
  STB_IMAGE_WRITE_IMPLEMENTATION STBI_WRITE_NO_STDIO)
tumble_single_header(stb_truetype stb stb/stb_truetype.h STB_TRUETYPE_IMPLEMENTATION)
tumble_single_header(stb_rect_pack stb stb/stb_rect_pack.h STB_RECT_PACK_IMPLEMENTATION)
tumble_single_header(stb_vorbis stb stb/stb_vorbis.c STB_VORBIS_NO_STDIO STB_VORBIS_NO_PUSHDATA_API)
tumble_single_header(miniaudio miniaudio_header miniaudio.h MINIAUDIO_IMPLEMENTATION)
# Optimising these for speed would double their build's time and their size, and no frame waits for them.
foreach(library miniaudio webp harfbuzz)
  target_compile_options(tumble_${library} PRIVATE
    $<IF:$<BOOL:${MSVC}>,/O1,$<IF:$<BOOL:${EMSCRIPTEN}>,-Oz,-Os>>)
endforeach()
