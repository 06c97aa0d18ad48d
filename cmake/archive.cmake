# The tool writes zip and tar files with libarchive, which deflates with zlib. Both are built here so that the
# tool needs no library at run time, and is the same on Windows. Only their writers are compiled, with the
# settings in cli/pack/libarchive_config.h, as libarchive's own configuration runs hundreds of checks.

# An installed Tumble never builds the tool, so it does not carry these sources.
get_property(shipped_sources GLOBAL PROPERTY tumble_outside_sources)

tumble_repacked(zlib zlib-1.3.1 https://github.com/madler/zlib/archive/refs/tags/v1.3.1.tar.gz
  f55a7945db1d822655e2b53dbd63af92852d988b007d34409d110598fee4362a *.[ch])
set(zlib_sources adler32 crc32 deflate trees zutil)
list(TRANSFORM zlib_sources REPLACE .+ ${zlib}/\\0.c)

tumble_source(archive libarchive-3.6.2.tar.xz
  https://github.com/libarchive/libarchive/releases/download/v3.6.2/libarchive-3.6.2.tar.xz
  9e2c1b80d5fbe59b61308fdfab6c79b5021d7ff4ff2489fb12daf0a96a83551d)
tumble_unpack(libarchive ${archive} libarchive-3.6.2 ${CMAKE_CURRENT_LIST_DIR}/patches/libarchive-*.patch)
set(libarchive_sources acl check_magic cryptor entry entry_sparse entry_xattr hmac random string
  string_sprintf util virtual write write_set_format write_set_format_gnutar write_set_format_zip
  write_set_passphrase)
if(WIN32)
  list(APPEND libarchive_sources windows)
endif()
list(TRANSFORM libarchive_sources REPLACE .+ ${libarchive}/libarchive/archive_\\0.c)

set_property(GLOBAL PROPERTY tumble_outside_sources ${shipped_sources})

add_library(tumble_libarchive STATIC EXCLUDE_FROM_ALL ${libarchive_sources} ${zlib_sources})
target_include_directories(tumble_libarchive SYSTEM PUBLIC ${libarchive}/libarchive
  PRIVATE ${zlib} ${PROJECT_SOURCE_DIR}/cli/pack)
# The prefix keeps this zlib apart from the system's, which a graphics driver may load.
target_compile_definitions(tumble_libarchive PUBLIC LIBARCHIVE_STATIC
  PRIVATE PLATFORM_CONFIG_H=<libarchive_config.h> Z_PREFIX)
