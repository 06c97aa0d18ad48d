# Installing and packaging. The build folder is laid out as an installation is, so its `tumble` works in place.

# The static libraries in link order: each comes before those that it uses.
set(libraries lua kit app ui nodes assets audio gfx platform formats levels nav physics data unicode liblua core
  pugixml deflate zstd qrcodegen stb_image stb_image_write stb_truetype stb_rect_pack stb_vorbis miniaudio webp
  harfbuzz unibreak sheenbidi)
list(TRANSFORM libraries PREPEND tumble_)
set_target_properties(${libraries} PROPERTIES ARCHIVE_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}/lib/tumble>)
list(TRANSFORM libraries REPLACE ".+" "${CMAKE_STATIC_LIBRARY_PREFIX}\\0${CMAKE_STATIC_LIBRARY_SUFFIX}"
  OUTPUT_VARIABLE archives)

include(CMakePackageConfigHelpers)
function(write_config folder source include)
  configure_file(packaging/tumble-config.cmake.in ${folder}/tumble-config.cmake @ONLY)
  configure_file(cmake/mingw.cmake ${folder}/mingw.cmake COPYONLY)
  write_basic_package_version_file(${folder}/tumble-config-version.cmake COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
endfunction()
write_config(${PROJECT_BINARY_DIR}/lib/cmake/tumble ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/include)
write_config(${PROJECT_BINARY_DIR}/installed [[${tumble_prefix}/share/tumble/source]] [[${tumble_prefix}/include]])

if(TUMBLE_OWN_SDL)
  file(COPY ${TUMBLE_OWN_SDL}/ DESTINATION ${PROJECT_BINARY_DIR}/lib/tumble/sdl)
  install(DIRECTORY ${TUMBLE_OWN_SDL}/ DESTINATION lib/tumble/sdl)
endif()

# The runtimes for other platforms come from their own builds, beside this one.
foreach(platform web wechat windows ${TUMBLE_PLATFORM})
  set(runtime ${PROJECT_BINARY_DIR}/lib/tumble/${platform})
  if(NOT platform STREQUAL TUMBLE_PLATFORM)
    file(CREATE_LINK ../../../${platform}/lib/tumble/${platform} ${runtime} SYMBOLIC RESULT may_fail)
    # Install from the real folder, as CMake would install the symbolic link and not its contents.
    get_filename_component(runtime ${PROJECT_BINARY_DIR}/../${platform}/lib/tumble/${platform} ABSOLUTE)
  endif()
  install(DIRECTORY ${runtime}/ DESTINATION lib/tumble/${platform} OPTIONAL USE_SOURCE_PERMISSIONS)
endforeach()

set(programs tumble-cli)
if(TUMBLE_GAMES)
  list(APPEND programs tumble-arcade)
  install(FILES packaging/tumble-arcade.desktop DESTINATION share/applications)
  install(FILES packaging/tumble.svg DESTINATION share/icons/hicolor/scalable/apps)
endif()
install(TARGETS ${programs} ${libraries} RUNTIME DESTINATION bin ARCHIVE DESTINATION lib/tumble)
install(DIRECTORY include/tumble DESTINATION include)
install(DIRECTORY ${PROJECT_BINARY_DIR}/installed/ DESTINATION lib/cmake/tumble)
install(DIRECTORY cli/templates examples DESTINATION share/tumble PATTERN test-results EXCLUDE)
install(DIRECTORY docs DESTINATION share/doc/tumble)
install(FILES README.md THIRD_PARTY.md LICENSE DESTINATION share/doc/tumble)
install(FILES ${TUMBLE_LICENSES} DESTINATION share/doc/tumble RENAME copyright)

# Install the engine's source, which a C++ game's cross build compiles.
set(source share/tumble/source)
install(DIRECTORY cmake include src DESTINATION ${source})
install(FILES CMakeLists.txt LICENSE THIRD_PARTY.md DESTINATION ${source})
install(FILES web/imports.js web/wechat_prelude.js DESTINATION ${source}/web)
install(DIRECTORY web/finish DESTINATION ${source}/web)
get_property(outside GLOBAL PROPERTY tumble_outside_sources)
install(FILES ${outside} DESTINATION ${source}/outside)

set(CPACK_GENERATOR TGZ DEB)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Engine for 2D physics games, with an arcade of four")
set(CPACK_PACKAGE_DESCRIPTION "Make a game in Lua or C++, test it without a window, and pack it for any platform.")
set(CPACK_PACKAGE_CONTACT "The Tumble project")
set(CPACK_PACKAGE_FILE_NAME tumble-${PROJECT_VERSION}-${TUMBLE_PLATFORM}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libc6 (>= 2.36), libstdc++6 (>= 12), libgl1, libegl1, libgles2, libgl1-mesa-dri, patch, \
libx11-6, libxext6, libxcursor1, libxfixes3, libxi6, libxrandr2, libxss1, libwayland-client0, libwayland-cursor0, \
libwayland-egl1, libxkbcommon0, libdecor-0-0, libpulse0, libasound2, libdbus-1-3, libudev1")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libcurl4, xdg-desktop-portal | zenity, libharfbuzz-bin, fonts-noto-cjk, fonts-noto-core, fonts-noto-color-emoji")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "g++, cmake, ninja-build, npm, g++-mingw-w64-x86-64-posix, libfmt-dev, libutfcpp-dev, nlohmann-json3-dev, \
libcli11-dev, libstb-dev, fonts-quicksand")
include(CPack)
