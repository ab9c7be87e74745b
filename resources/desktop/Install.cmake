# What `cmake --install` copies, and the Debian package made of it.
install(TARGETS hit-ufo)
install(DIRECTORY data resources DESTINATION "${CMAKE_INSTALL_DATADIR}/hit-ufo"
        PATTERN compat EXCLUDE PATTERN desktop EXCLUDE)
install(FILES resources/desktop/hit-ufo.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
install(FILES resources/art/icon.svg RENAME hit-ufo.svg
        DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")
install(FILES resources/desktop/hit-ufo.6 DESTINATION "${CMAKE_INSTALL_MANDIR}/man6")
install(FILES LICENSE RENAME copyright DESTINATION "${CMAKE_INSTALL_DOCDIR}")
install(DIRECTORY docs/ DESTINATION "${CMAKE_INSTALL_DOCDIR}")

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Hit UFO authors")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Saucers fly in rounds and collide. Click them down, and draft power-up cards.\nEvery game is a YAML preset that reloads as it is edited.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-inter, fonts-wqy-microhei")
include(CPack)
