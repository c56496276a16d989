# Debian wants every licence in share/doc/PACKAGE/copyright, and a package's name is in lower case.
# The fonts depend on the system that builds the game, so the file is put together here.
set(own_licence ${PROJECT_SOURCE_DIR}/LICENSE)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${own_licence})
file(READ ${own_licence} copyright)
string(PREPEND copyright "The code, data, art and sound of sdl2TBS are under this licence.\n\n")
string(APPEND copyright "\nThe music was rendered with the Fluid (R3) General MIDI soundfont by Frank Wen,\n"
       "which is also under the MIT licence.\n")
string(APPEND copyright "\nScripts run on the system's Lua 5.4 library, by Lua.org and PUC-Rio, which is\n"
       "under the MIT licence too.\n")

file(READ ${PROJECT_SOURCE_DIR}/data/text/plurals-licence.txt licence)
string(APPEND copyright "\n\ndata/text/plurals.yaml is from the Unicode CLDR, under this licence.\n\n${licence}")

file(GLOB font_licences ${PROJECT_SOURCE_DIR}/fonts/*-licence.txt)
foreach(path ${font_licences})
  string(REGEX REPLACE ".*/(.*)-licence\\.txt$" "\\1" role ${path})
  file(READ ${path} licence)
  string(APPEND copyright "\n\nThe font fonts/${role}.ttf is under this licence.\n\n${licence}")
endforeach()

file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/copyright CONTENT "@copyright@" @ONLY)
string(TOLOWER ${PROJECT_NAME} package)
install(FILES ${PROJECT_BINARY_DIR}/copyright DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/${package})
