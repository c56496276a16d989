# What the Windows programs need beyond the game's code: resources, and a launcher for the console.
enable_language(RC)
set(here ${CMAKE_CURRENT_LIST_DIR})

# The tests link this too, since it decides how a program reads a path.
add_library(manifest OBJECT ${here}/manifest.rc)
set_source_files_properties(${here}/manifest.rc PROPERTIES OBJECT_DEPENDS ${here}/sdl2TBS.manifest)
target_sources(base INTERFACE $<$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>:$<TARGET_OBJECTS:manifest>>)
# windows.h defines thousands of names, which the folder's other files must not see.
set_source_files_properties(src/base/platform_windows.c PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# With this, SDL.h includes the C library's headers, as it does on other systems.
target_compile_definitions(engine PUBLIC HAVE_LIBC)
# As much stack as Linux gives. Threads get the same.
target_link_options(base INTERFACE LINKER:--stack,0x800000)

find_program(RSVG_CONVERT rsvg-convert)
find_program(ICOTOOL icotool)
set(resources ${PROJECT_BINARY_DIR}/sdl2TBS.rc)
if(RSVG_CONVERT AND ICOTOOL)
  set(ICON_FILE ${PROJECT_BINARY_DIR}/sdl2TBS.ico)
  set(drawing ${PROJECT_SOURCE_DIR}/gfx/icon.svg)
  foreach(size 16 24 32 48 64)
    add_custom_command(OUTPUT icon-${size}.png DEPENDS ${drawing} VERBATIM
                       COMMAND ${RSVG_CONVERT} -w ${size} -h ${size} -o icon-${size}.png ${drawing})
    list(APPEND small_icons icon-${size}.png)
  endforeach()
  set(large_icon ${PROJECT_SOURCE_DIR}/gfx/icon.png)
  add_custom_command(OUTPUT ${ICON_FILE} DEPENDS ${small_icons} ${large_icon} VERBATIM
                     COMMAND ${ICOTOOL} -c -o ${ICON_FILE} ${small_icons} --raw=${large_icon})
  set_source_files_properties(${resources} PROPERTIES OBJECT_DEPENDS ${ICON_FILE})
endif()
configure_file(${here}/sdl2TBS.rc.in ${resources})
target_sources(sdl2TBS PRIVATE ${resources})
set_target_properties(sdl2TBS PROPERTIES WIN32_EXECUTABLE ON)
target_link_options(sdl2TBS PRIVATE LINKER:--gc-sections)

add_executable(launcher ${here}/console_windows.c)
set_target_properties(launcher PROPERTIES OUTPUT_NAME sdl2TBS SUFFIX .com ARCHIVE_OUTPUT_NAME launcher)
add_dependencies(sdl2TBS launcher)

# MinGW's isfinite() has a branch for each type of number, and the compiler warns of the unused ones.
target_compile_options(base PUBLIC -Wno-float-conversion)
