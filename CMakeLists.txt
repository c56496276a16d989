cmake_minimum_required(VERSION 3.16)
project(sdl2TBS VERSION 0.1.0 LANGUAGES C)

option(SDL2TBS_TESTS "Build the tests, which need cmocka" OFF)
option(SDL2TBS_STRICT "Treat warnings as errors" OFF)
option(SDL2TBS_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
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

find_package(PkgConfig REQUIRED)
pkg_check_modules(SDL REQUIRED IMPORTED_TARGET sdl2>=2.0.18 SDL2_image SDL2_ttf>=2.0.18 SDL2_mixer
                  vorbisfile)
pkg_check_modules(PARSERS REQUIRED IMPORTED_TARGET yaml-0.1 physfs libcjson expat zlib libzstd)

# Each folder of src/ is a library, and names the ones that it may use.
function(add_layer name)
  file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/${name}/*.c)
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(${name} PUBLIC ${ARGN})
endfunction()

add_layer(base m)
add_layer(rules base)
add_layer(tactics rules)
add_layer(content rules PkgConfig::PARSERS)
add_layer(camera base)
add_layer(system content camera PkgConfig::SDL)
add_layer(ui system)
add_layer(stage ui tactics)
add_layer(screens stage)
add_layer(cli screens)
target_compile_definitions(content PRIVATE SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
target_compile_definitions(cli PRIVATE GAME_VERSION="${PROJECT_VERSION}")

add_executable(sdl2TBS src/main.c)
target_link_libraries(sdl2TBS cli)

include(fonts/faces.cmake)
add_subdirectory(bench)

if(SDL2TBS_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(SDL2TBS_FUZZ)
  add_subdirectory(tests/fuzz)
endif()
