# Fonts are a dependency, like SDL. This copies one from the system for each role in fonts.yaml.
set(font_folders /usr/share/fonts /usr/local/share/fonts $ENV{HOME}/.local/share/fonts
                 /Library/Fonts $ENV{HOME}/Library/Fonts $ENV{MINGW_PREFIX}/share/fonts)

# Packages carry each face with its licence, from wherever the system keeps that.
function(copy_licence role font)
  get_filename_component(folder ${font} DIRECTORY)
  get_filename_component(family ${folder} NAME)
  file(GLOB texts /usr/share/doc/fonts-${family}/copyright /usr/share/doc/fonts-${family}-core/copyright
       /usr/share/licenses/*${family}*/*)
  if(family MATCHES "open-sans" AND EXISTS /usr/share/common-licenses/Apache-2.0)
    list(APPEND texts /usr/share/common-licenses/Apache-2.0)
  endif()
  set(licence "")
  foreach(text ${texts})
    file(READ ${text} part)
    string(APPEND licence "${part}\n")
  endforeach()
  if(licence)
    file(CONFIGURE OUTPUT ${PROJECT_SOURCE_DIR}/fonts/${role}-licence.txt CONTENT "@licence@" @ONLY)
  endif()
endfunction()

function(copy_face role)
  foreach(face ${ARGN})
    foreach(folder ${font_folders})
      file(GLOB_RECURSE found ${folder}/${face})
      if(found)
        list(GET found 0 first)
        configure_file(${first} ${PROJECT_SOURCE_DIR}/fonts/${role}.ttf COPYONLY)
        copy_licence(${role} ${first})
        return()
      endif()
    endforeach()
  endforeach()
  if(NOT EXISTS ${PROJECT_SOURCE_DIR}/fonts/${role}.ttf)
    message(FATAL_ERROR "No font for '${role}'. Install one of ${ARGN}, "
                        "or copy any TrueType font to fonts/${role}.ttf.")
  endif()
endfunction()

copy_face(text OpenSans-Regular.ttf DejaVuSans.ttf)
copy_face(bold OpenSans-Bold.ttf DejaVuSans-Bold.ttf)
copy_face(heading Vollkorn-Bold.ttf DejaVuSans-Bold.ttf)
