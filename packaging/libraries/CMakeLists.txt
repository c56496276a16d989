# Static builds of the game's libraries for Windows and the browser, from Debian's source packages
# in ${SOURCES}. scripts/ports/libraries.sh runs this. Both targets are known in advance, so the
# files are compiled directly: the libraries' own configure checks take longer than their code.
cmake_minimum_required(VERSION 3.21)
project(libraries LANGUAGES C)

add_compile_options(-O2 -w -ffunction-sections -fdata-sections)
add_compile_definitions(NDEBUG)
set(generated ${PROJECT_BINARY_DIR}/generated)

# The pkg-config file, and the licence: Debian's copyright file, which has or names every text.
function(describe name package requires libs cflags)
  file(STRINGS ${SOURCES}/${package}/debian/changelog change LIMIT_COUNT 1)
  string(REGEX MATCH "\\(([0-9]+:)?([0-9.]*[0-9])" version "${change}")
  file(WRITE ${generated}/${name}.pc "prefix=${CMAKE_INSTALL_PREFIX}
Name: ${name}
Description: Built from ${package}
Version: ${CMAKE_MATCH_2}
Requires: ${requires}
Cflags: -I\${prefix}/include ${cflags}
Libs: -L\${prefix}/lib ${libs}
")
  install(FILES ${generated}/${name}.pc DESTINATION lib/pkgconfig)
  install(FILES ${SOURCES}/${package}/debian/copyright DESTINATION licences RENAME ${package}.txt)
endfunction()

# library(NAME PACKAGE ...), where NAME is pkg-config's. Paths are relative to the package.
#   FILES, HEADERS: patterns to compile and to install. EXCEPT: a regular expression to leave out.
#   CFLAGS, LIBS: what its users need, beyond the libraries in REQUIRES.
function(library name package)
  cmake_parse_arguments(PARSE_ARGV 2 "" "" "EXCEPT;HEADER_FOLDER;CFLAGS;LIBS"
                        "FILES;HEADERS;INCLUDE;DEFINE;REQUIRES")
  foreach(list _FILES _HEADERS _INCLUDE)
    list(TRANSFORM ${list} PREPEND ${SOURCES}/${package}/)
  endforeach()
  file(GLOB files ${_FILES})
  if(_EXCEPT)
    list(FILTER files EXCLUDE REGEX "/(${_EXCEPT})\\.c$")
  endif()
  add_library(${name} STATIC ${files})
  target_include_directories(${name} PUBLIC ${generated}/${name} ${_INCLUDE})
  target_compile_definitions(${name} PRIVATE ${_DEFINE})
  target_link_libraries(${name} PUBLIC ${_REQUIRES})
  install(TARGETS ${name} DESTINATION lib)
  file(GLOB headers ${_HEADERS})
  install(FILES ${headers} DESTINATION include/${_HEADER_FOLDER})
  list(JOIN _REQUIRES " " requires)
  describe(${name} ${package} "${requires}" "-l${name} ${_LIBS}" "${_CFLAGS}")
endfunction()

function(write_header path text)
  file(CONFIGURE OUTPUT ${generated}/${path} CONTENT "${text}\n")
endfunction()

library(zlib zlib FILES *.c EXCEPT "gz[a-z]*" INCLUDE . HEADERS zlib.h zconf.h)
library(bz2 bzip2 INCLUDE .
        FILES blocksort.c bzlib.c compress.c crctable.c decompress.c huffman.c randtable.c)
library(libzstd libzstd FILES lib/common/*.c lib/compress/*.c lib/decompress/*.c
        DEFINE ZSTD_DISABLE_ASM HEADERS lib/zstd.h lib/zstd_errors.h)
library(libcjson cjson FILES cJSON.c HEADERS cJSON.h DEFINE CJSON_HIDE_SYMBOLS
        CFLAGS -DCJSON_HIDE_SYMBOLS)
library(libutf8proc utf8proc FILES utf8proc.c HEADERS utf8proc.h DEFINE UTF8PROC_STATIC
        CFLAGS -DUTF8PROC_STATIC)
library(yaml-0.1 libyaml FILES src/*.c INCLUDE include HEADERS include/yaml.h
        DEFINE YAML_DECLARE_STATIC YAML_VERSION_MAJOR=0 YAML_VERSION_MINOR=2 YAML_VERSION_PATCH=0
        YAML_VERSION_STRING="0.2" CFLAGS -DYAML_DECLARE_STATIC)

write_header(expat/expat_config.h "")
library(expat expat FILES expat/lib/xmlparse.c expat/lib/xmlrole.c expat/lib/xmltok.c
        HEADERS expat/lib/expat.h expat/lib/expat_external.h CFLAGS -DXML_STATIC
        DEFINE XML_STATIC XML_DTD=1 XML_GE=1 XML_NS=1 XML_CONTEXT_BYTES=1024 BYTEORDER=1234
        XML_DEV_URANDOM)

# Debian's patches bring security fixes, and a header for module paths, which the game never uses.
write_header(lua5.4/lua5.4-deb-multiarch.h "#define DEB_HOST_MULTIARCH \"\"")
install(FILES ${generated}/lua5.4/lua5.4-deb-multiarch.h DESTINATION include)
library(lua5.4 lua5.4 FILES src/*.c EXCEPT "lua|luac|linit|liolib|loslib|loadlib"
        HEADERS src/lua.h src/luaconf.h src/lualib.h src/lauxlib.h DEFINE LUA_COMPAT_5_3)

library(ogg libogg FILES src/*.c INCLUDE include HEADERS include/ogg/*.h HEADER_FOLDER ogg)
set(INCLUDE_STDINT_H 1)
set(INCLUDE_INTTYPES_H 0)
set(INCLUDE_SYS_TYPES_H 0)
foreach(bits 16 32 64)
  set(SIZE${bits} int${bits}_t)
  set(USIZE${bits} uint${bits}_t)
endforeach()
configure_file(${SOURCES}/libogg/include/ogg/config_types.h.in ${generated}/ogg/ogg/config_types.h)
install(FILES ${generated}/ogg/ogg/config_types.h DESTINATION include/ogg)
library(vorbisfile libvorbis FILES lib/*.c EXCEPT "barkmel|psytune|tone|vorbisenc" REQUIRES ogg
        INCLUDE include HEADERS include/vorbis/*.h HEADER_FOLDER vorbis)

# libzip generates a source file, so its lib/ folder is built by its own rules.
function(add_libzip)
  set(PROJECT_SOURCE_DIR ${SOURCES}/libzip)
  set(PROJECT_BINARY_DIR ${generated}/libzip)
  foreach(feature FILENO FSEEKO FTELLO LIBBZ2 SNPRINTF STDBOOL_H STRCASECMP STRDUP STRINGS_H STRTOLL
                  STRTOULL UNISTD_H)
    set(HAVE_${feature} 1)
  endforeach()
  set(SIZEOF_OFF_T 8)
  set(SIZEOF_SIZE_T ${CMAKE_SIZEOF_VOID_P})
  set(ZIP_STATIC 1)
  set(ZIP_NULLABLE_DEFINES "#define _Nullable\n#define _Nonnull")
  set(LIBZIP_TYPES_INCLUDE "#include <inttypes.h>")
  foreach(bits 8 16 32 64)
    set(ZIP_INT${bits}_T int${bits}_t)
    set(ZIP_UINT${bits}_T uint${bits}_t)
  endforeach()
  configure_file(${PROJECT_SOURCE_DIR}/cmake-config.h.in ${PROJECT_BINARY_DIR}/config.h)
  configure_file(${PROJECT_SOURCE_DIR}/cmake-zipconf.h.in ${PROJECT_BINARY_DIR}/zipconf.h)
  add_library(ZLIB::ZLIB ALIAS zlib)
  add_library(BZip2::BZip2 ALIAS bz2)
  add_subdirectory(${PROJECT_SOURCE_DIR}/lib libzip)
  target_compile_definitions(zip PRIVATE _FILE_OFFSET_BITS=64)
  install(TARGETS zip DESTINATION lib)
  install(FILES ${PROJECT_SOURCE_DIR}/lib/zip.h ${PROJECT_BINARY_DIR}/zipconf.h DESTINATION include)
  describe(libzip libzip "zlib bz2" -lzip "")
endfunction()
add_libzip()

# SDL has a ready-made configuration for each target, and a folder for it in most subsystems.
set(sdl_files *.c atomic/*.c audio/*.c audio/disk/*.c audio/dummy/*.c cpuinfo/*.c dynapi/*.c
    events/*.c file/*.c haptic/*.c hidapi/*.c joystick/*.c libm/*.c locale/*.c misc/*.c power/*.c
    render/*.c render/*/*.c sensor/*.c stdlib/*.c thread/*.c timer/*.c video/*.c video/dummy/*.c
    video/yuv2rgb/*.c)
if(WIN32)
  list(APPEND sdl_files [a-gj-ln-z]*/windows/*.c haptic/windows/*.c misc/windows/*.c
       audio/directsound/*.c audio/wasapi/*.c audio/winmm/*.c joystick/hidapi/*.c
       joystick/virtual/*.c thread/generic/SDL_syscond.c)
  set(sdl_defines HAVE_LIBC)
  # SDL takes a Windows 10 SDK to have windows.gaming.input.h, which MinGW-w64 10 lacks.
  write_header(sdl2/winsdkver.h "#define _WIN32_MAXVER 0x0603")
  set(sdl_libs "-lgdi32 -lwinmm -limm32 -lole32 -loleaut32 -lversion -luuid -lsetupapi -ldinput8")
else()
  list(APPEND sdl_files */emscripten/*.c haptic/dummy/*.c loadso/dlopen/*.c sensor/dummy/*.c
       thread/generic/*.c timer/unix/*.c)
endif()
list(TRANSFORM sdl_files PREPEND src/)
library(sdl2 libsdl2 FILES ${sdl_files} INCLUDE include DEFINE DECLSPEC= ${sdl_defines}
        HEADERS include/*.h HEADER_FOLDER SDL2 LIBS "${sdl_libs}"
        CFLAGS "-I\${prefix}/include/SDL2 -DSDL_MAIN_HANDLED")
target_include_directories(sdl2 PRIVATE ${SOURCES}/libsdl2/src/video/khronos)

set(freetype_files autofit/autofit bdf/bdf cff/cff cid/type1cid gzip/ftgzip lzw/ftlzw pcf/pcf pfr/pfr
    psaux/psaux pshinter/pshinter psnames/psnames raster/raster sdf/sdf sfnt/sfnt smooth/smooth
    svg/svg truetype/truetype type1/type1 type42/type42 winfonts/winfnt base/ftbase base/ftbbox
    base/ftbitmap base/ftdebug base/ftglyph base/ftinit base/ftmm base/ftstroke base/ftsynth
    base/ftsystem)
list(TRANSFORM freetype_files REPLACE ".+" "src/\\0.c")
library(freetype2 freetype FILES ${freetype_files} INCLUDE include REQUIRES zlib
        DEFINE FT2_BUILD_LIBRARY FT_CONFIG_OPTION_SYSTEM_ZLIB)

# Only the formats that the game reads, with the decoders that come in each library's own source.
library(SDL2_ttf libsdl2-ttf FILES SDL_ttf.c REQUIRES sdl2 freetype2 DEFINE DECLSPEC=
        HEADERS SDL_ttf.h HEADER_FOLDER SDL2)
library(SDL2_image libsdl2-image FILES IMG*.c EXCEPT "IMG_xxx" REQUIRES sdl2
        DEFINE DECLSPEC= USE_STBIMAGE LOAD_PNG LOAD_JPG SDL_IMAGE_SAVE_PNG=1 SDL_IMAGE_SAVE_JPG=0
        HEADERS SDL_image.h HEADER_FOLDER SDL2)
library(SDL2_mixer libsdl2-mixer FILES src/*.c src/codecs/*.c INCLUDE include src src/codecs
        REQUIRES sdl2 vorbisfile DEFINE DECLSPEC= MUSIC_WAV MUSIC_OGG
        HEADERS include/SDL_mixer.h HEADER_FOLDER SDL2)

# For the tests, which run under Wine.
if(WIN32)
  library(cmocka cmocka FILES src/cmocka.c INCLUDE include HEADERS include/cmocka.h
          DEFINE HAVE_MALLOC_H HAVE_INTTYPES_H HAVE_SIGNAL_H HAVE_STRINGS_H HAVE_SNPRINTF
          HAVE_VSNPRINTF HAVE_GCC_THREAD_LOCAL_STORAGE)
endif()
