# What a desktop needs beside the two programs, and the Debian package of it all.
set(appId org.bingodesk.BingoDesk)
install(FILES desktop/${appId}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications COMPONENT programs)
install(FILES desktop/${appId}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo COMPONENT programs)
install(FILES desktop/${appId}.mime.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages RENAME ${appId}.xml COMPONENT programs)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/bingodesk.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps RENAME ${appId}.svg COMPONENT programs)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/bingodesk RENAME copyright COMPONENT programs)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/bingodesk/manual COMPONENT programs)

function(install_compressed source destination)
    cmake_path(GET source FILENAME name)
    add_custom_command(OUTPUT ${name}.gz COMMAND gzip -9nc ${CMAKE_CURRENT_SOURCE_DIR}/${source} > ${name}.gz DEPENDS ${source})
    add_custom_target(compressed_${name} ALL DEPENDS ${name}.gz)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${name}.gz DESTINATION ${destination} COMPONENT programs)
endfunction()
install_compressed(man/bingodesk.1 ${CMAKE_INSTALL_MANDIR}/man1)
install_compressed(man/bingodesk-cli.1 ${CMAKE_INSTALL_MANDIR}/man1)
install_compressed(changelog ${CMAKE_INSTALL_DATADIR}/doc/bingodesk)

set(CPACK_PACKAGE_NAME bingodesk)
set(CPACK_PACKAGE_CONTACT "The Bingo Desk contributors <maintainers@bingodesk.example>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "plays bingo games and checks cards for equivalence")
set(CPACK_PACKAGE_DESCRIPTION "Bingo Desk draws every player's card, takes the calls, checks claims and shows\n\
a flashboard for the room. It finds cards that would always win together,\n\
and makes and prints decks that have none.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};${PROJECT_NAME};programs;/")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
# The games section is for programs in /usr/games, which scripts do not have on their path.
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Plug-ins are loaded at run time, where dpkg-shlibdeps does not see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-image-formats-plugins, qt6-qpa-plugins, qt6-translations-l10n, qt6-svg-plugins | libqt6svg6 (<< 6.5)")
# Flite speaks only English; the other languages go through Speech Dispatcher.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
    "fonts-comic-neue, fonts-noto-core, fonts-quicksand, poppler-utils, qt6-speech-flite-plugin, qt6-speech-speechd-plugin, speech-dispatcher, speech-dispatcher-espeak-ng")
include(CPack)
