cmake_minimum_required(VERSION 3.18)
project(sdl2TBS VERSION 0.1.0 LANGUAGES C)

option(SDL2TBS_TESTS "Build the tests, which need cmocka" OFF)
option(SDL2TBS_STRICT "Treat warnings as errors" OFF)
option(SDL2TBS_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(SDL2TBS_UNITY "Compile each folder as one file, which halves a full build" OFF)
option(SDL2TBS_FUZZ "Build the libFuzzer targets, which need Clang" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wformat=2 -Wundef -Wvla
                      -Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings)
  if(SDL2TBS_STRICT)
    add_compile_options(-Werror)
  endif()
  if(SDL2TBS_SANITIZE)
    add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
                        -fno-omit-frame-pointer)
    add_link_options(-fsanitize=address,undefined)
  endif()
endif()

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(SDL REQUIRED IMPORTED_TARGET sdl2>=2.0.18 SDL2_image SDL2_ttf>=2.0.18
                  SDL2_mixer>=2.0.2 vorbisfile)
pkg_check_modules(PARSERS REQUIRED IMPORTED_TARGET yaml-0.1 libcjson>=1.7.13 expat
                  zlib libzstd libzip>=1.7 libutf8proc)
# Each system has its own name for Lua 5.4. src/script refuses to compile with another version.
pkg_search_module(LUA REQUIRED IMPORTED_TARGET lua5.4 lua-5.4 lua54 lua)

# The end of a file's name may tie it to one kind of system. These are the files for the others.
if(EMSCRIPTEN)
  set(other_systems "_(desktop|windows)\\.c$")
elseif(WIN32)
  set(other_systems "_(browser|posix)\\.c$")
else()
  set(other_systems "_(browser|windows)\\.c$")
endif()

# The files of each folder can be compiled as one, so no two may have a static name in common.
# Clang's analyser looks into the included files only if that one has "UnifiedSource" in its name.
function(compile_by_folder target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${SDL2TBS_UNITY} UNITY_BUILD_MODE GROUP
                        UNITY_BUILD_CODE_BEFORE_INCLUDE
                        "/* NOLINTNEXTLINE(bugprone-suspicious-include) */")
  get_target_property(sources ${target} SOURCES)
  foreach(source ${sources})
    get_filename_component(folder ${source} DIRECTORY)
    file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR}/src ${folder})
    string(MAKE_C_IDENTIFIER ${folder} group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP UnifiedSource_${group})
  endforeach()
endfunction()

# Each folder of src/ is a library, and names the ones that it may use.
function(add_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/${name}/*.c)
  list(FILTER sources EXCLUDE REGEX ${other_systems})
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(${name} PUBLIC ${ARGN})
  compile_by_folder(${name})
endfunction()

add_layer(base m Threads::Threads)
add_layer(rules base)
add_layer(script rules PkgConfig::LUA)
add_layer(mapgen rules)
add_layer(ai rules)
add_layer(camera base)
add_layer(data base PkgConfig::PARSERS)
add_layer(content data rules script mapgen)
add_layer(save content)
add_layer(match save ai)
add_layer(run match)
add_layer(simulation run)
add_layer(project simulation)
add_layer(console match)
add_layer(engine save camera PkgConfig::SDL)
add_layer(ui engine)
add_layer(stage ui match)
add_layer(editor stage project)
add_layer(screens editor console)
add_layer(cli screens simulation)

# With the folder in one file, gcc inlines the comparison of save lines, and warns of column types
# that a line does not have.
if(SDL2TBS_UNITY AND CMAKE_C_COMPILER_ID STREQUAL GNU)
  target_compile_options(save PRIVATE -Wno-maybe-uninitialized)
endif()

# Sanitized tests spend most of their time in these layers. The rest compile faster as they are.
if(SDL2TBS_SANITIZE AND CMAKE_BUILD_TYPE STREQUAL Debug)
  foreach(layer base rules ai data engine)
    target_compile_options(${layer} PRIVATE -O1)
  endforeach()
endif()

# An installed game finds its files by the way from the program to them, so it can be moved.
include(GNUInstallDirs)
set(game_folder ${CMAKE_INSTALL_DATADIR}/sdl2TBS)
file(RELATIVE_PATH way ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/sdl2TBS)
set_source_files_properties(src/data/files/files.c PROPERTIES COMPILE_DEFINITIONS
                            "SOURCE_FOLDER=\"${PROJECT_SOURCE_DIR}\";INSTALLED_FOLDER=\"${way}/\"")
# SDL.h would otherwise bring in every SIMD header, which doubles the time to build and to lint.
target_compile_definitions(engine PUBLIC SDL_DISABLE_IMMINTRIN_H SDL_DISABLE_MMINTRIN_H
                           SDL_DISABLE_XMMINTRIN_H SDL_DISABLE_EMMINTRIN_H SDL_DISABLE_PMMINTRIN_H)
target_compile_definitions(cli PRIVATE GAME_VERSION="${PROJECT_VERSION}")

add_executable(sdl2TBS src/main.c)
target_link_libraries(sdl2TBS cli)
if(WIN32)
  include(packaging/windows/programs.cmake)
endif()

if(EMSCRIPTEN)
  include(web/link.cmake)
endif()

include(fonts/faces.cmake)
include(packaging/install.cmake)
add_subdirectory(bench)

add_executable(sdl2TBS-pictures EXCLUDE_FROM_ALL tools/pictures.c)
target_link_libraries(sdl2TBS-pictures screens)

if(SDL2TBS_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(SDL2TBS_FUZZ)
  add_subdirectory(tests/fuzz)
endif()
