# libtcod is only a yardstick. Without it, the figures that compare with it are left out.
pkg_check_modules(TCOD QUIET IMPORTED_TARGET libtcod>=1.16)

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(sdl2TBS-bench ${sources})
target_link_libraries(sdl2TBS-bench screens)
set_target_properties(sdl2TBS-bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(TCOD_FOUND)
  target_compile_definitions(sdl2TBS-bench PRIVATE WITH_LIBTCOD)
  target_link_libraries(sdl2TBS-bench PkgConfig::TCOD)
endif()
