# cmake --install, and the packages that CPack makes of it.
set(app_id org.sdl2tbs.wizards_vs_ghosts)
set(here ${CMAKE_CURRENT_LIST_DIR})
set(share ${CMAKE_INSTALL_DATAROOTDIR})

install(TARGETS sdl2TBS)
install(DIRECTORY data mods schemas tiled DESTINATION ${game_folder} PATTERN *.svg EXCLUDE)
install(DIRECTORY gfx sound fonts DESTINATION ${game_folder} FILES_MATCHING
        REGEX "\\.(png|ogg|ttf|yaml|txt)$")
install(FILES README.md CHANGELOG.md LICENSE TYPE DOC)
install(DIRECTORY docs TYPE DOC)

install(FILES ${here}/${app_id}.desktop DESTINATION ${share}/applications)
install(FILES ${here}/${app_id}.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES ${here}/sdl2TBS.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES ${here}/sdl2TBS.bash DESTINATION ${share}/bash-completion/completions RENAME sdl2TBS)
install(FILES gfx/icon.png DESTINATION ${share}/icons/hicolor/256x256/apps RENAME ${app_id}.png)
install(FILES gfx/icon.svg DESTINATION ${share}/icons/hicolor/scalable/apps RENAME ${app_id}.svg)

set(CPACK_GENERATOR TGZ)
if(EXISTS /etc/debian_version)
  list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_PACKAGE_CONTACT "The sdl2TBS developers")
set(CPACK_PACKAGE_VENDOR ${CPACK_PACKAGE_CONTACT})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Wizards vs Ghosts, a turn-based tactics game")
set(CPACK_PACKAGE_DESCRIPTION "Three wizards clear haunted mazes, in a campaign of twelve missions
or in generated skirmishes. Units, spells and maps can be modded.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
include(CPack)
