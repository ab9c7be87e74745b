# What `cmake --install` copies, and the Debian package made of it.
install(TARGETS hit-ufo)
install(DIRECTORY data DESTINATION "${CMAKE_INSTALL_DATADIR}/hit-ufo")
install(DIRECTORY resources/art resources/strings DESTINATION "${CMAKE_INSTALL_DATADIR}/hit-ufo/resources")
install(FILES resources/starter.yaml resources/title.yaml resources/menu.yaml
        DESTINATION "${CMAKE_INSTALL_DATADIR}/hit-ufo/resources")
install(FILES resources/build/desktop/hit-ufo.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
install(FILES resources/art/icon.svg RENAME hit-ufo.svg
        DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")
install(FILES LICENSE RENAME copyright DESTINATION "${CMAKE_INSTALL_DOCDIR}")
install(DIRECTORY docs/ DESTINATION "${CMAKE_INSTALL_DOCDIR}")

# Debian wants the manual page and a changelog compressed, and a game in games/.
set(CPACK_PACKAGE_CONTACT "The Hit UFO authors <nobody@hit-ufo.invalid>")
string(TIMESTAMP today "%a, %d %b %Y 00:00:00 +0000" UTC)
file(WRITE "${PROJECT_BINARY_DIR}/changelog" "hit-ufo (${PROJECT_VERSION}) unstable; urgency=medium\n\n"
     "  * Version ${PROJECT_VERSION}.\n\n -- ${CPACK_PACKAGE_CONTACT}  ${today}\n")
configure_file(resources/build/desktop/hit-ufo.6 hit-ufo.6 COPYONLY)
execute_process(COMMAND gzip -9nkf changelog hit-ufo.6 WORKING_DIRECTORY "${PROJECT_BINARY_DIR}"
                COMMAND_ERROR_IS_FATAL ANY)
install(FILES "${PROJECT_BINARY_DIR}/changelog.gz" DESTINATION "${CMAKE_INSTALL_DOCDIR}")
install(FILES "${PROJECT_BINARY_DIR}/hit-ufo.6.gz" DESTINATION "${CMAKE_INSTALL_MANDIR}/man6")
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/games")
file(CREATE_LINK "../${CMAKE_INSTALL_BINDIR}/hit-ufo" "${PROJECT_BINARY_DIR}/games/hit-ufo" SYMBOLIC)
install(DIRECTORY "${PROJECT_BINARY_DIR}/games" DESTINATION .)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "shooting gallery with saucers and power-up cards")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Saucers fly in rounds and collide. Click them down, and draft power-up cards.\nEvery game is a YAML preset that reloads as it is edited.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-inter, fonts-symbola, fonts-wqy-microhei")
include(CPack)
