# Builds each language's folder into the window, with its catalogue compiled.
# Not Qt6::lrelease: a cross-build's Qt has none, and that of any release will do.
find_program(BINGO_LRELEASE lrelease HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} /usr/lib/qt6/bin REQUIRED)

file(GLOB catalogues CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/*/bingodesk.ts)
foreach(catalogue IN LISTS catalogues)
    cmake_path(GET catalogue PARENT_PATH folder)
    cmake_path(GET folder FILENAME code)
    set(compiled ${CMAKE_CURRENT_BINARY_DIR}/bingodesk_${code}.qm)
    add_custom_command(OUTPUT ${compiled} COMMAND ${BINGO_LRELEASE} -silent ${catalogue} -qm ${compiled} DEPENDS ${catalogue})
    set_property(SOURCE ${compiled} PROPERTY QT_RESOURCE_ALIAS bingodesk.qm)
    qt_add_resources(bingo_ui language_${code} PREFIX /languages/${code} BASE ${folder} FILES
        ${compiled} ${folder}/nicknames.txt)
endforeach()
